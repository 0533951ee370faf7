// Five, ten or twenty cells with counters. The work is the cells that the child has filled.

import { roomiest, times } from "./layout.js";
import { BLUE, INK, ORANGE, SOFT, WHITE, circle, cross, group, pen, rect, square, text, toggled } from "./paint.js";

const CELL = 68;
const GAP = 20;

export const answer = (_, filled) => filled.length;

export function draw(piece, filled, room) {
  const [frameWidth, frameHeight] = [5 * CELL + 8, (piece.cells > 5 ? 2 : 1) * CELL + 8];
  const frames = Math.ceil(piece.cells / 10);
  const { width, height, shift } = roomiest(room, [
    { width: frameWidth, height: frames * (frameHeight + GAP) - GAP, shift: [0, frameHeight + GAP] },
    { width: frames * (frameWidth + GAP) - GAP, height: frameHeight, shift: [frameWidth + GAP, 0] },
  ]);
  const given = piece.filled + piece.added;

  function cell(index) {
    const frame = Math.floor(index / 10);
    const at = [index % 5, Math.floor((index % 10) / 5)].map(
      (place, axis) => frame * shift[axis] + 4 + (place + 0.5) * CELL,
    );
    const isFull = index < given || filled.includes(index);
    const isCrossed = index < given && index >= given - piece.crossed;
    const number = !isCrossed && numberOf(piece, filled, index);
    const label = `Cell ${index + 1}, ${isCrossed ? "crossed out" : isFull ? "full" : "empty"}`;
    return group(
      { key: `cell ${index}`, at, label, tap: index < given ? undefined : () => toggled(filled, index) },
      square(CELL, 0, "transparent"),
      square(CELL - 3, 7, WHITE),
      isFull && counter(index >= piece.filled, isCrossed),
      isCrossed && cross(40),
      number > 0 &&
        text(number, 0, 0, 28, isFull ? WHITE : INK, {
          key: `count ${number}`,
          enter: "pop",
          said: number,
          class: "count",
        }),
    );
  }

  const backs = times(frames, (frame) => rect(frame * shift[0], frame * shift[1], frameWidth, frameHeight, 12, SOFT));
  return { name: "Ten frame", width, height, nodes: [backs, times(piece.cells, cell)] };
}

/** The child's own counters carry the count on, in the order in which they were put in. */
function numberOf({ numbered, filled, added }, own, index) {
  const given = filled + added;
  if (numbered === "empty") return index >= given && index - given + 1;
  if (index >= given) return numbered && own.includes(index) && given + own.indexOf(index) + 1;
  return (numbered === "all" || (numbered === "added" && index >= filled)) && index + 1;
}

// The two kinds differ in shape as well as in colour.
const counter = (isSecond, isCrossed) =>
  group(
    { key: `counter ${isSecond}`, enter: "pop", opacity: isCrossed ? 0.35 : 1 },
    isSecond
      ? [square(47, 11, ORANGE), square(38, 7, "none", pen("#f2a064", 2))]
      : [circle(0, 0, 26, BLUE), circle(0, 0, 21, "none", pen("#7fb0ee", 2))],
  );
