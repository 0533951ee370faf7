// Two rows of things, one above the other, with lines between partners.

import { times } from "./layout.js";
import { INK, PEACH, SKY, countable, line, rect } from "./paint.js";

const PITCH = 62;
const TRAY = 72;
const BETWEEN = 34;

export function draw({ top, bottom, paired }, ringed) {
  const xOf = (index) => 6 + (index + 0.5) * PITCH;
  const width = Math.max(top.count, bottom.count, 1) * PITCH + 12;
  const row = ({ picture, count }, name, y) =>
    times(count, (index) => countable(`${name}-${index}`, picture, [xOf(index), y + TRAY / 2], PITCH - 2, ringed));
  const link = (index) =>
    line(`M${xOf(index)} ${TRAY - 5}v${BETWEEN + 10}`, INK, 4, {
      key: `pair ${index}`,
      enter: "draw",
      pathLength: 1,
      said: index + 1,
    });
  return {
    name: "Two rows",
    width,
    height: 2 * TRAY + BETWEEN,
    nodes: [
      rect(0, 0, width, TRAY, 20, SKY),
      rect(0, TRAY + BETWEEN, width, TRAY, 20, PEACH),
      times(Math.min(paired, top.count, bottom.count), link),
      row(top, "top", 0),
      row(bottom, "bottom", TRAY + BETWEEN),
    ],
  };
}
