// Small helpers for building and updating elements.

export const byId = (id) => document.getElementById(id);

export function element(tag, className = "", text = "") {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.textContent = text;
  return made;
}

export const pictureUrl = (hex) => `/pictures/${encodeURIComponent(hex)}.svg`;

export function picture(hex) {
  const image = element("img");
  image.alt = "";
  image.src = pictureUrl(hex);
  return image;
}

/** Leaves equal text alone, so a screen reader doesn't repeat it. Says whether it changed. */
export function setText(target, text) {
  if (target.textContent === text) return false;
  target.textContent = text;
  return true;
}

/** Makes a function that says whether its argument differs from the previous call's. */
export function changeDetector() {
  let previous;
  return (value) => {
    const current = JSON.stringify(value);
    const changed = current !== previous;
    previous = current;
    return changed;
  };
}
