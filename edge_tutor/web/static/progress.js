// The path through the lesson: a little robot walks along stepping stones to the lesson's picture.

import { byId } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const CLOSEST_STONES_PX = 13;
const LANDMARKS = 10; // stand in for the stones of a lesson that has too many
const SEGMENTS = 80;
const BEND_IN_WIDTHS = 1.7;

const trail = byId("trail");
let walked = { done: 0, total: 0 };

new ResizeObserver(draw).observe(trail);

export function showProgress(done, total) {
  if (done === walked.done && total === walked.total) return;
  walked = { done, total };
  byId("progress").setAttribute("aria-valuenow", Math.min(done, total));
  byId("progress").setAttribute("aria-valuemax", total);
  draw();
}

function draw() {
  const { clientWidth: width, clientHeight: height } = trail;
  if (!width || !height) return;
  const { done, total } = walked;
  const { place, length, breadth } = route(width, height);
  const share = total ? Math.min(1, done / total) : 0;
  const line = (from, to) => `M${Array.from({ length: SEGMENTS + 1 }, (_, at) => place(from + ((to - from) * at) / SEGMENTS)).join("L")}`;
  byId("trail-behind").setAttribute("d", line(0, share));
  byId("trail-ahead").setAttribute("d", line(0, 1.04)); // runs on under the picture

  const count = total * CLOSEST_STONES_PX <= length ? total : LANDMARKS;
  const radius = Math.min(0.19 * breadth, (0.3 * length) / count);
  const stones = Array.from({ length: count }, (_, at) => stone(place(at / count), radius, at / count < share));
  byId("stones").replaceChildren(...stones);
  const [x, y] = place(share);
  byId("walker").style.setProperty("translate", `${x}px ${y}px`);
}

/** `place` turns a share of the way into [x, y]. A tall path climbs, and a wide one runs to the right. */
function route(width, height) {
  const breadth = Math.min(width, height);
  const margin = 0.4 * breadth;
  const length = Math.max(width, height) - 1.5 * margin;
  const bends = Math.max(1, Math.round(length / (BEND_IN_WIDTHS * breadth)));
  function place(share) {
    const along = margin + share * length;
    const across = breadth * (0.5 + 0.15 * Math.sin(Math.PI * bends * share));
    return height > width ? [across, height - along] : [along, across];
  }
  return { place, length, breadth };
}

function stone([cx, cy], r, isPassed) {
  const circle = document.createElementNS(SVG, "circle");
  for (const [name, value] of Object.entries({ cx, cy, r })) circle.setAttribute(name, value);
  circle.classList.toggle("passed", isPassed);
  return circle;
}
