// A picture with its feet at the origin. One that is only a face is given a body to stand on.

import { outlineOf } from "./outlines.js";
import { circle, ellipse, group, image, line, nameOf, path, pen } from "./paint.js";

const SKIN = "#fcea2b";
const OUTLINE = pen("#000", 2);
const CLOTHES = {
  "👦": "#61b2e4",
  "👧": "#e67a94",
  "👨": "#5c9e31",
  "👩": "#b399c8",
  "👴": "#a57939",
  "👵": "#8967aa",
  "👶": "#92d3f5",
  "🤴": "#d22f27",
  "👸": "#8967aa",
};
const IN_SKIRTS = "👧👩👵👸🤴";
const ANIMAL_FACES = "🐻🦊🐸🦁🐶🐱🐼🐨🐺🤖👽🐔";

export const isAmong = (hex, symbols) => symbols.includes(nameOf(hex));

/** Its width and height, the height of its back, and its drawing, for a picture of this size. */
export function figure(hex, size) {
  const { left, right, top, bottom, back, colour } = outlineOf(hex);
  const symbol = nameOf(hex);
  const body =
    symbol in CLOTHES ? person(symbol) : isAmong(hex, ANIMAL_FACES) && (symbol === "🐔" ? HEN : animal(colour));
  const side = body ? size * body.head : size;
  const lift = body ? (size * body.neck) / 100 : 0;
  return {
    width: Math.max((right - left) * side, body ? size * (body.width ?? 0.54) : 0),
    height: lift + (bottom - top) * side,
    back: lift + (bottom - back) * side,
    nodes: [
      body && group({ transform: `scale(${size / 100})` }, body.nodes),
      image(hex, side, (0.5 - (left + right) / 2) * side + (body?.lean ?? 0) * size, (0.5 - bottom) * side - lift),
    ],
  };
}

export const standing = (hex, size) => figure(hex, size).nodes;

const limb = (d, colour, width) => [line(d, "#000", width + 4), line(d, colour, width)];

function person(symbol) {
  const clothes = CLOTHES[symbol];
  const hasSkirt = IN_SKIRTS.includes(symbol);
  const nodes = [
    [-1, 1].map((side) => [
      limb(`M${side * 7} -24V-5`, hasSkirt ? SKIN : "#1e50a0", hasSkirt ? 5 : 8),
      ellipse(side * 9, -4, 7.5, 4, "#6a462f", OUTLINE),
      limb(`M${side * 12} -50L${side * 22} -32`, clothes, 6),
      circle(side * 23.5, -28, 4.5, SKIN, OUTLINE),
    ]),
    path(hasSkirt ? "M-11-56h22l9 39q-20 5-40 0z" : "M-9-57h18q5 1 5 8v26h-28v-26q0-7 5-8z", clothes, OUTLINE),
  ];
  return { head: 0.72, neck: hasSkirt ? 48 : 52, nodes };
}

const HEN = {
  head: 0.52,
  lean: -0.1,
  neck: 36,
  width: 0.7,
  nodes: [
    line("M-3-14V-1h-6M11-14V-1H5", "#e27022", 3),
    path("M-20-46q-10 34 22 35 32 0 36-42-8 1-11 7-2-6-8-6-3 12-19 6z", "#fff", OUTLINE),
    line("M0-30q8 12 20-2", "#000", 2),
  ],
};

function animal(fur) {
  const nodes = [
    [-1, 1].map((side) => ellipse(side * 17, -12, 9, 11, fur, OUTLINE)),
    path("M-12-42q-12 20-6 36 18 7 36 0 6-16-6-36z", fur, OUTLINE),
    ellipse(0, -17, 9, 12, "#ffffff80"),
    [-1, 1].map((side) => ellipse(side * 12, -4, 8.5, 4.5, fur, OUTLINE)),
  ];
  return { head: 0.76, neck: 31, nodes };
}
