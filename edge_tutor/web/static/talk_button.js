// Hold-to-talk: turns fingers, the mouse and the space bar into one press and one release.

import { byId } from "./dom.js";

const button = byId("talk");
// Pointer ids and key names. A second finger must neither press again nor end the first one's turn.
const holders = new Set();
let report = () => {};
// A tapped button keeps the focus too, but only one reached by keyboard has a claim to Space.
let reachedByKeyboard = null;

export function onTalk(listener) {
  report = listener;
}

export function offerTalk(offered) {
  if (!offered) letGoOfAll();
  button.hidden = !offered;
  document.body.classList.toggle("hold-to-talk", offered);
}

function hold(holder) {
  if (button.hidden) return;
  const first = !holders.size;
  holders.add(holder);
  if (first) announce(true);
}

function letGo(holder) {
  if (holders.delete(holder) && !holders.size) announce(false);
}

function letGoOfAll() {
  [...holders].forEach(letGo);
}

function announce(held) {
  button.setAttribute("aria-pressed", held);
  document.body.classList.toggle("talking", held);
  report(held);
}

function isTalkKey({ key, target, altKey, ctrlKey, metaKey }) {
  if (button.hidden || altKey || ctrlKey || metaKey) return false;
  if (target === button) return key === " " || key === "Enter";
  return key === " " && !(target === reachedByKeyboard && target.matches("button"));
}

button.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  button.setPointerCapture(event.pointerId);
  hold(event.pointerId);
});
for (const ending of ["pointerup", "pointercancel", "lostpointercapture"]) {
  button.addEventListener(ending, (event) => letGo(event.pointerId));
}

document.addEventListener("focusin", ({ target }) => {
  reachedByKeyboard = target.matches(":focus-visible") ? target : null;
});
document.addEventListener("pointerdown", () => (reachedByKeyboard = null));
document.addEventListener("keydown", (event) => {
  if (!isTalkKey(event)) return;
  event.preventDefault();
  if (event.repeat) return;
  // Taking the focus keeps the key's release from clicking the button that was tapped last.
  button.focus();
  hold(event.key);
});
document.addEventListener("keyup", (event) => letGo(event.key));
button.addEventListener("blur", () => [" ", "Enter"].forEach(letGo));

// The release would go unseen.
window.addEventListener("blur", letGoOfAll);
document.addEventListener("visibilitychange", () => document.hidden && letGoOfAll());
