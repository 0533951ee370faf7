// Tells the child's own moves with the keyboard from taps, and from moves that the page makes.

let keyboard = false;
let quiet = false;

// Space is also for talking, and a child who talks that way must not find it pressing a button next.
const isTalking = ({ key, target }) => key === " " && !target.matches("button:not(#talk)");

document.addEventListener("keydown", (event) => (keyboard = !isTalking(event)), { capture: true });
document.addEventListener("pointerdown", () => (keyboard = false), { capture: true });

export const usesKeyboard = () => keyboard;

export function focusQuietly(target) {
  quiet = true;
  target?.focus();
  quiet = false;
}

export function onReachedByKeyboard(listener) {
  // Tab from the browser's own bar presses no key in the page, but does show the ring.
  document.addEventListener("focusin", ({ target }) => !quiet && target.matches(":focus-visible") && listener(target));
}

/** Replaces a row of buttons. The focus passes to the one with the same `data-<key>`, or to the first. */
export function redrawKeepingFocus(row, key, buttons) {
  const focused = row.contains(document.activeElement) ? document.activeElement.dataset[key] : undefined;
  row.replaceChildren(...buttons);
  if (focused !== undefined) focusQuietly(buttons.find((button) => button.dataset[key] === focused) ?? buttons[0]);
}
