// Some things in sight, and a cloth whose size says nothing of how many it hides.

import { packed, roomiest, times } from "./layout.js";
import { PEACH, SKY, WHITE, circle, countable, ellipse, group, line, path, pen, rect, text } from "./paint.js";

const [WIDTH, HEIGHT, GAP] = [280, 180, 16];

export function draw({ picture, seen, found }, ringed, room) {
  const { width, height, x, y } = roomiest(room, [
    { width: 2 * WIDTH + GAP, height: HEIGHT, x: WIDTH + GAP, y: 0 },
    { width: WIDTH, height: 2 * HEIGHT + GAP, x: 0, y: HEIGHT + GAP },
  ]);
  const isLifted = found !== null;
  const things = (name, count, box) => {
    const { size, at } = packed(count, box, seen > 8 || found > 8 ? 54 : 64);
    return times(count, (index) => countable(`${name}-${index}`, picture, at(index), size, ringed));
  };
  const cloth = isLifted
    ? { at: [x + WIDTH - 46, y + 50], scale: 0.3, turn: 12 }
    : { at: [x + WIDTH / 2, y + HEIGHT - 14], label: "A cloth, with something under it" };
  return {
    name: "Hiding place",
    width,
    height,
    nodes: [
      rect(0, 0, WIDTH, HEIGHT, 22, SKY),
      rect(x, y, WIDTH, HEIGHT, 22, PEACH),
      things("seen", seen, { x: 6, y: 6, width: WIDTH - 12, height: HEIGHT - 12 }),
      things("found", found ?? 0, { x: x + 6, y: y + 48, width: WIDTH - 12, height: HEIGHT - 54 }),
      group({ key: "cloth", ...cloth }, CLOTH, !isLifted && text("?", 0, -72, 70, WHITE)),
    ],
  };
}

const SPOTS = [
  [-62, -92],
  [58, -98],
  [-84, -40],
  [80, -48],
  [-40, -26],
  [42, -24],
  [-24, -126],
  [26, -128],
];
const CLOTH = [
  ellipse(0, 0, 126, 8, "#00000014"),
  path(
    "M-124-6c26-22 22-70 48-106 26-40 126-44 154-2 24 38 20 86 46 108q-18 12-41 2-21 12-42 1-20 11-41 0-21 11-41-1-21 10-42 0-22 10-41-2z",
    "#8a68cf",
    pen("#5f419f", 3),
  ),
  line("M-83-5q12-26 14-58M83-5q-12-26-14-58", "#7352b8", 3),
  SPOTS.map(([x, y]) => circle(x, y, 6, "#c9b6f2")),
];
