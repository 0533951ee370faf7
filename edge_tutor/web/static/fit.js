// Scales the content of a ".part" box to the largest font size that fits inside it.

const SMALLEST_PX = 6;

const resizes = new ResizeObserver((entries) => entries.forEach((entry) => fit(entry.target)));

export const keepFitted = (box) => resizes.observe(box);
export const stopFitting = (box) => resizes.unobserve(box);

export function fit(box) {
  const { clientWidth: width, clientHeight: height, firstElementChild: content } = box;
  if (!width || !height) return;

  // Offset sizes ignore transforms, so an animation in progress can't skew the result.
  const fitsAt = (size) => {
    content.style.setProperty("font-size", `${size}px`);
    return content.offsetWidth <= width && content.offsetHeight <= height;
  };

  // The stylesheet sets the ceiling in any unit; the browser turns it into pixels.
  content.style.setProperty("font-size", "var(--largest)");
  let tooBig = Math.floor(parseFloat(getComputedStyle(content).fontSize));
  if (fitsAt(tooBig)) return;

  let fitting = SMALLEST_PX;
  while (tooBig - fitting > 1) {
    const middle = Math.floor((fitting + tooBig) / 2);
    if (fitsAt(middle)) fitting = middle;
    else tooBig = middle;
  }
  fitsAt(fitting);
}
