// Animates what is new in a drawing, in step with the voice.

import { wantsStillness } from "../motion.js";
import { whenSaid } from "../voice.js";
import { nodeOf, transformOf } from "./svg.js";

const HOP_MS = 380;
const COUNT_MS = 160;
const LONGEST_COUNT_MS = 1600;
const RIPPLE_MS = 18;

export function welcome(arrivals, stage) {
  if (wantsStillness()) return;
  const entering = arrivals.filter((each) => nodeOf(each).enter || nodeOf(each).from);
  const numbers = [...new Set(entering.map((each) => nodeOf(each).said).filter((said) => said !== undefined))];
  const hops = entering.filter((each) => nodeOf(each).carries);
  const pace = hops.length ? HOP_MS : Math.min(COUNT_MS, LONGEST_COUNT_MS / numbers.length);
  const moments = whenSaid(numbers) ?? numbers.map((_, index) => index * pace);
  const delayOf = (target) => moments[numbers.indexOf(nodeOf(target).said)];
  entering.forEach((target, index) => {
    const delay = delayOf(target) ?? Math.min(index * RIPPLE_MS, 300);
    const duration = nodeOf(target).enter === "draw" ? HOP_MS : 260;
    target.animate(entrance(nodeOf(target)), { duration, delay, fill: "backwards", easing: "ease-out" });
  });
  // The newest animation wins, so the first hop is added last.
  hops.reverse().forEach((hop) => carry(stage, nodeOf(hop).carries, delayOf(hop)));
}

function entrance({ enter, from, at, turn, scale = 1, attributes }) {
  const settled = transformOf({ at, turn, scale });
  if (from) return { transform: [transformOf({ at: from, scale }), settled] };
  if (enter === "draw") return { strokeDasharray: ["0 1", "1 1"], opacity: [0, 1, 1, 1] };
  if (enter === "fade") return { opacity: [0, 1] };
  return { opacity: [0, attributes.opacity ?? 1], transform: [transformOf({ at, turn, scale: scale * 0.4 }), settled] };
}

function carry(stage, { key, from, to }, delay) {
  const top = [(from[0] + to[0]) / 2, from[1] - 22];
  const transform = [from, top, to].map((at) => transformOf({ at }));
  stage.querySelector(`[data-key="${key}"]`)?.animate({ transform }, { duration: HOP_MS, delay, fill: "backwards" });
}
