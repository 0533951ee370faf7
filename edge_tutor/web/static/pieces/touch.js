// Turns taps, drags and keys on a drawing into the child's work. A near miss goes to the nearest target.

import { wantsStillness } from "../motion.js";
import { distance } from "./layout.js";
import { nodeOf, transformOf } from "./svg.js";

const DRAG_PX = 10;
const TARGET = '[role="button"]';
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** `preview` shows work in mid-drag. `commit` ends every touch, with no work if it changed nothing. */
export function listenForTouch(stage, { preview, commit }) {
  let grip = null;
  let dragged = false;

  function pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(stage.getScreenCTM().inverse());
    return [x, y];
  }

  function tap(target, point) {
    if (target && !nodeOf(target).tap) nod(target);
    commit(target && nodeOf(target).tap?.(point));
  }

  stage.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    dragged = false;
    const target = targetOf(stage, event);
    const { drop, slide } = nodeOf(target) ?? {};
    grip = drop || slide ? { target, start: [event.clientX, event.clientY], origin: pointOf(event) } : null;
  });

  stage.addEventListener("pointermove", (event) => {
    if (!grip?.target.isConnected || !event.isPrimary || !event.buttons) return;
    if (!dragged && distance(grip.start, [event.clientX, event.clientY]) < DRAG_PX) return;
    dragged = true;
    stage.setPointerCapture(event.pointerId);
    grip.target.classList.add("dragged");
    const held = nodeOf(grip.target);
    if (held.slide) preview(held.slide(pointOf(event), grip.origin));
    else grip.target.style.transform = transformOf({ ...held, at: pointOf(event) });
  });

  for (const ending of ["pointerup", "pointercancel"]) {
    stage.addEventListener(ending, (event) => {
      if (!grip || !event.isPrimary) return;
      const { target, origin } = grip;
      grip = null;
      if (!dragged || !target.isConnected) return;
      target.classList.remove("dragged");
      const { drop, slide } = nodeOf(target);
      commit(ending === "pointerup" ? (drop ?? slide)(pointOf(event), origin) : undefined);
    });
  }

  stage.addEventListener("click", (event) => {
    // A screen reader's click has no place.
    if (!event.detail) tap(event.target.closest(TARGET));
    else if (!dragged) tap(targetOf(stage, event), pointOf(event));
  });

  stage.addEventListener("keydown", (event) => {
    const targets = [...stage.querySelectorAll(TARGET)];
    const index = targets.indexOf(event.target);
    if (index < 0 || !(event.key in ARROWS || ["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key in ARROWS) return targets[index + ARROWS[event.key]]?.focus();
    if (event.repeat) return;
    tap(event.target);
    if (!event.target.isConnected) targets[index - 1]?.focus();
  });
}

const targetOf = (stage, event) => event.target.closest(TARGET) ?? nearest(stage.querySelectorAll(TARGET), event);

export function nearest(targets, { clientX: x, clientY: y }) {
  function gapTo(target) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  }
  return [...targets].sort((one, other) => gapTo(one) - gapTo(other))[0];
}

function nod(target) {
  if (!wantsStillness()) target.animate({ translate: ["0 0", "0 -7px", "0 0"] }, 260);
}
