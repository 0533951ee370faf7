// The backdrops of the open air, each painted to any width and a height of 300.

import { times } from "./layout.js";
import { WHITE, circle, ellipse, line, path, pen, rect } from "./paint.js";
import {
  band,
  bloom,
  building,
  bush,
  cloud,
  daylight,
  every,
  fir,
  put,
  ripples,
  rolling,
  sprinkled,
  stars,
  tree,
  tufts,
} from "./props.js";

const GRASS = "#bfe29c";

export const garden = (width) => [
  daylight(width),
  tree(width - 46, 210, 1.35),
  every(width, 130, (x) => bush(x + 20, 196, 1.2, "#a9d8a0")),
  band(width, 172, "#fffaf0", 7),
  every(width, 28, (x) => path(`M${x} 214v-54l9-11 9 11v54z`, "#fffdf7")),
  rolling(width, 210, 8, 200, GRASS),
  every(width, 58, (x, index) => bloom(x + 14, 200 + (index % 3) * 4, ["#f5a9b8", "#cdb6ea", "#f8bf86"][index % 3])),
  tufts(width, 240),
];

export const farm = (width) => [
  daylight(width),
  rolling(width, 160, 50, 300, "#cfe8b4", 40),
  rolling(width, 186, -30, 260, "#f3e2a0", 130),
  put(
    84,
    208,
    1,
    rect(44, -104, 32, 104, 0, "#d5dde6"),
    path("M44-104a16 16 0 0 1 32 0z", "#aebccb"),
    path("M-52 0v-68l18-32L0-116l34 16 18 32V0z", "#e58f82"),
    line("M-56-64l21-37L0-118l35 17 21 37", "#fffaf0", 6),
    line("M-22 0v-48h44V0l-44-48m44 0L-22 0", "#fffaf0", 4),
    circle(0, -78, 9, "#fffaf0"),
  ),
  rolling(width, 208, 6, 240, GRASS),
  put(
    width * 0.56,
    0,
    1,
    line(`M0 192H${width}M0 206H${width}`, "#d9b588", 5),
    every(width / 2, 42, (x) => rect(x, 180, 8, 40, 3, "#c9a273")),
  ),
  tufts(width, 240),
];

export const woods = (width) => [
  band(width, 0, "#e4f3e2"),
  every(width, 62, (x, index) => fir(x + 10, 206, 1.15 + (index % 3) * 0.2, "#c2e0c3")),
  rolling(width, 200, 14, 170, "#b2d9a0"),
  [
    [96, 0.95],
    [width - 104, 1.1],
  ].map(([x, scale]) => fir(x, 220, scale, "#8fc39b")),
  rolling(width, 236, -14, 230, "#c6e2a4"),
  [16, width - 16].map((x) => [
    path(`M${x - 15} 0h30v226l10 20h-50l10-20z`, "#bd9872"),
    circle(x, 0, 66, "#7dba85"),
    circle(x + (x < 99 ? 70 : -70), -16, 50, "#8fc790"),
    bush(x, 254, 0.9),
  ]),
  tufts(width, 250),
];

export const pond = (width) => [
  daylight(width),
  rolling(width, 146, 36, 260, "#cfe8b4", 60),
  tree(50, 166, 0.85),
  bush(width - 60, 164, 0.9, "#a9d8a0"),
  band(width, 158, GRASS),
  ellipse(width / 2, 214, width * 0.52, 48, "#9fd4ee", pen("#dcefc2", 6)),
  ripples(width * 0.8, 190, 236),
  [0.3, 0.74].map((share, index) => ellipse(width * share, 184 + index * 8, 16, 5, "#86c48a")),
  [12, 24, 36, width - 30, width - 16].map((x, index) => [
    line(`M${x} 256v${-52 - (index % 3) * 10}`, "#7db56f", 3),
    rect(x - 4, 190 - (index % 3) * 10, 8, 24, 4, "#b08a63"),
  ]),
  tufts(width, 280),
];

export const beach = (width) => [
  daylight(width),
  band(width, 136, "#86cbe8"),
  rolling(width, 172, 8, 60, "#a6dcee"),
  ripples(width, 144, 196),
  rolling(width, 210, 14, 130, "#f6fcfd"),
  rolling(width, 220, 12, 130, "#fae8bb", 14),
  sprinkled(Math.round(width / 20), width, 234, 298, (x, y) => circle(x, y, 1.6, "#e6cb8f")),
  put(
    26,
    244,
    1,
    line("M0 0q0-80 22-136", "#cfa877", 11),
    [-60, -15, 30, 150, 200].map((turn) =>
      path("M0 0q32-26 64 4Q32-6 0 0z", "#7fc48b", {
        transform: `translate(22 -138) rotate(${turn}) scale(1 ${turn > 90 ? -1 : 1})`,
        ...pen("#7fc48b", 5),
      }),
    ),
  ),
];

const weed = (x, height, colour) => line(`M${x} 268q-12-14 0-28${"t0-28".repeat(height)}`, colour, 7);

export const sea = (width) => [
  band(width, 0, "#e3f3fb"),
  cloud(width * 0.14, 40, 0.7),
  rolling(width, 84, 12, 44, "#a9def0"),
  rolling(width, 140, 22, 170, "#98d4ec"),
  rolling(width, 200, -22, 210, "#88c9e7"),
  [weed(22, 3, "#6fbf9f"), weed(44, 2, "#8bd0ac"), weed(width - 24, 4, "#6fbf9f")],
  line(`M${width - 62} 262v-44m0 26q-18-2-18-22m18 12q16-2 16-22`, "#f3aaa5", 8),
  rolling(width, 256, 14, 150, "#f3e2b8"),
  sprinkled(Math.round(width / 50), width, 104, 226, (x, y, index) =>
    circle(x, y, 3 + (index % 3) * 1.5, "none", pen("#ffffff90", 1.5)),
  ),
];

const WALLS = [
  ["#f6cdbd", "#dd9c8c"],
  ["#f9e6b0", "#d9b588"],
  ["#c5dcf2", "#93b1d6"],
  ["#d9cdee", "#ad9bd1"],
];

export const town = (width) => [
  daylight(width),
  every(width, 92, (x, index) => building(x - 20, 216, [96, 126, 84, 112, 124][index % 5], ...WALLS[index % 4])),
  band(width, 214, "#ebe6dc"),
  every(width, 64, (x) => line(`M${x} 216l-18 66`, "#ddd6c8", 2)),
  band(width, 282, "#d3cdc0"),
  band(width, 288, "#aab3c2"),
  put(
    width - 36,
    236,
    1,
    line("M0 0v-116", "#8493b5", 5),
    path("M-12-138h24l-4 22h-16z", "#fff0b0", pen("#8493b5", 3)),
  ),
];

export const rain = (width) => [
  band(width, 0, "#cfdbe8"),
  rolling(width, 180, 40, 260, "#b9d3bd", 50),
  tree(52, 214, 0.95, "#92bd9c", "#a8917a"),
  rolling(width, 212, 10, 220, "#aed19f"),
  every(width, 120, (x, index) => cloud(x + 20, 26 + (index % 2) * 14, 1.45, index % 2 ? "#eaf0f6" : "#aebdd0")),
  [
    [0.2, 284],
    [0.56, 238],
    [0.84, 280],
  ].map(([share, y]) => [
    ellipse(width * share, y, 46, 9, "#b5d8ee"),
    ellipse(width * share, y, 16, 3, "none", pen(WHITE, 1.5)),
  ]),
  sprinkled(Math.round(width / 9), width, 64, 262, (x, y) => line(`M${x} ${y}l-4 12`, "#86aad3", 2)),
];

export const snow = (width) => [
  band(width, 0, "#cfe1f3"),
  every(width, 210, (x) => [
    path(`M${x - 70} 200l130-126 130 126z`, "#b7cde8"),
    path(`M${x + 60} 74l40 39-24-7-16 14-16-14-24 7z`, WHITE),
  ]),
  rolling(width, 190, 30, 250, "#eaf2fb", 70),
  [
    [36, 1.1],
    [92, 0.75],
    [width - 44, 1],
  ].map(([x, scale]) => fir(x, 222, scale, "#8dbcab", WHITE)),
  rolling(width, 226, 16, 210, "#f6faff"),
  rolling(width, 292, 12, 160, "#e2ecf8"),
  sprinkled(Math.round(width / 12), width, 6, 216, (x, y, index) => circle(x, y, 2 + (index % 3) * 0.8, WHITE)),
];

export const night = (width) => [
  band(width, 0, "#4b5a9c"),
  rolling(width, 120, 26, 320, "#5868aa"),
  stars(width, 170),
  rolling(width, 192, 44, 250, "#5f7fa8", 60),
  [
    [34, 1.1],
    [84, 0.7],
  ].map(([x, scale]) => fir(x, 222, scale, "#466b8b")),
  put(width - 84, 216, 0.7, building(0, 0, 60, "#7d88bd", "#465391", "#ffe49a")),
  rolling(width, 216, 12, 220, "#7fa8ab"),
  tufts(width, 240, "#6c979d"),
];

export const space = (width) => [
  band(width, 0, "#454a8f"),
  path(`M0 150Q${width / 2} 20 ${width} 40v60Q${width / 2} 70 0 210z`, "#5256a0"),
  stars(width, 226),
  put(64, 64, 1, circle(0, 0, 24, "#f3c08f"), line("M-23-6c-44 26 20 24 56-4 10-9-2-11-12-3", "#fbe6c4", 4)),
  put(
    width - 52,
    132,
    1,
    circle(0, 0, 18, "#8cc7ee"),
    path("M-12-10q10-8 14 0t-6 10-8-10zM4 6q9-4 9 2T5 14z", "#a5d9a0"),
  ),
  path(`M0 240Q${width / 2} 196 ${width} 240V300H0z`, "#d6d3e6"),
  times(5, (index) => ellipse(width * (0.08 + index * 0.21), index % 2 ? 242 : 284, 24 - index * 2, 6, "#bfbbd6")),
];
