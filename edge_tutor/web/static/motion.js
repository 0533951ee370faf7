// One-off animations. Unlike CSS ones, they don't replay when an element is moved or shown again.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const wantsStillness = () => reducedMotion.matches;

export function popIn(target, delay = 0) {
  if (wantsStillness()) return;
  target.animate(
    { transform: ["scale(0.4)", "scale(1.08)", "scale(1)"], opacity: [0, 1, 1] },
    { duration: 280, delay, fill: "backwards", easing: "ease-out" },
  );
}

export function bounce(target) {
  if (wantsStillness()) return;
  target.animate({ transform: ["scale(1)", "scale(1.15)", "scale(1)"] }, 240);
}
