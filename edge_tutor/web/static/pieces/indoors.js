// The backdrops of rooms, each painted to any width and a height of 300.

import { WHITE, circle, line, path, pen, rect } from "./paint.js";
import { band, bunting, casement, every, put, room, rug, shelf, sprinkled } from "./props.js";

export const home = (width) => [
  room(width, "#fdecd2", "#e8c79c"),
  every(width, 44, (x) => rect(x, 0, 20, 212, 0, "#ffffff38")),
  casement(92, 44, "#cfe9f9", "#f2b0a0"),
  put(
    width - 150,
    50,
    1,
    rect(0, 0, 62, 48, 4, "#e3f3fb", pen("#d2ab7e", 5)),
    path("M3 45l18-24 12 14 9-8 17 18z", "#a5d3ae"),
  ),
  put(width - 44, 230, 1, line("M0 0v-120M-16 0h32", "#bf9b74", 5), path("M-15-156h30l13 42h-56z", "#f9d889")),
  rug(width, "#bfdcd6"),
];

export const bedroom = (width) => [
  room(width, "#e6e1f7", "#dfc7ab"),
  sprinkled(Math.round(width / 22), width, 10, 200, (x, y) => circle(x, y, 3, "#ffffff90")),
  casement(width - 96, 42, "#7f8fcb", "#b8a6e3"),
  [
    [-16, 62],
    [14, 70],
    [-12, 108],
    [20, 116],
  ].map(([x, y]) => circle(width - 96 + x, y, 2, "#fff6d6")),
  shelf(24, 84, 6),
  put(
    22,
    232,
    1,
    rect(0, -68, 78, 68, 6, "#f3dcbb"),
    line("M6-34h66M35-51h8M35-17h8", "#d2ab7e", 4),
    line("M39-70v-14", "#bf9b74", 5),
    path("M28-110h22l9 26h-40z", "#f9d889"),
  ),
  rug(width, "#f6cfd6"),
];

export const kitchen = (width) => [
  room(width, "#fff5d9", "#f5ead8"),
  every(width, 52, (x) => [
    rect(x, 222, 26, 26, 0, "#e8d6bb"),
    rect(x + 26, 248, 26, 26, 0, "#e8d6bb"),
    rect(x, 274, 26, 26, 0, "#e8d6bb"),
  ]),
  casement(width / 2, 26, "#cfe9f9"),
  band(width, 152, "#bfe0d6", 72),
  every(width, 70, (x) => [rect(x + 6, 164, 58, 52, 5, "#d3ece4"), circle(x + 54, 176, 3, "#8fb9ad")]),
  band(width, 144, "#e0bd92", 10),
  shelf(18, 78, 4, 22),
  put(
    width - 88,
    228,
    1,
    rect(0, -170, 76, 170, 10, "#f4f8fb", pen("#d3dde6", 3)),
    line("M0-112h76M13-146v20M13-98v30", "#c2ceda", 4),
  ),
];

export const school = (width) => [
  room(width, "#e9f4e4", "#e8cfa6"),
  bunting(width),
  rect(width * 0.26, 48, width * 0.48, 112, 6, "#86b5a0", pen("#d9b588", 8)),
  line(`M${width * 0.26 + 18} 92l12-24 12 24zm44-24a12 12 0 1 0 1 0zm24 1h22v22h-22z`, "#ffffffb0", 2.5),
  [112, 162, 208].map((y) => shelf(6, y, 4)),
  circle(width * 0.87, 78, 23, WHITE, pen("#f2a79b", 5)),
  line(`M${width * 0.87} 64v14l9 6`, "#8493b5", 3),
];

export const shop = (width) => [
  room(width, "#fdf1e0", "#dfe5ea"),
  [102, 152, 202].map((y) => [
    shelf(10, y, Math.floor(width / 80), 24),
    shelf(width - 20 - 24 * Math.floor(width / 80), y + 1, Math.floor(width / 80), 24),
  ]),
  put(
    width / 2,
    222,
    1,
    rect(-36, -136, 72, 136, 6, "#c9e5f5", pen("#d2ab7e", 6)),
    line("M22-72v20", "#bf9b74", 5),
    line("M-20-92l22-24M-18-74l34-38", "#ffffff99", 4),
  ),
  every(width, 40, (x, index) => path(`M${x} 0h40v26a20 18 0 0 1-40 0z`, index % 2 ? WHITE : "#f19c90")),
];
