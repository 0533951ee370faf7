// What the backdrops are made of. They are pale and have no outlines, so that the figures stand out.

import { times } from "./layout.js";
import { WHITE, circle, ellipse, group, line, path, pen, rect } from "./paint.js";

export const put = (x, y, scale, ...nodes) => group({ transform: `translate(${x} ${y}) scale(${scale})` }, nodes);
export const band = (width, y, fill, height = 300 - y) => rect(0, y, width, height, 0, fill);
export const every = (width, pitch, make) => times(Math.ceil(width / pitch) + 1, (index) => make(index * pitch, index));

/** The same sprinkling each time. */
export const sprinkled = (count, width, top, bottom, make) =>
  times(count, (index) =>
    make(((index * 0.7549 + 0.13) % 1) * width, top + ((index * 0.5698 + 0.3) % 1) * (bottom - top), index),
  );

export const rolling = (width, y, rise, length, fill, shift = 0) =>
  path(
    `M${-shift} ${y}q${length / 2} ${-rise} ${length} 0${`t${length} 0`.repeat(Math.ceil((width + shift) / length))}V300H${-shift}z`,
    fill,
  );

export const cloud = (x, y, scale, fill = WHITE) =>
  put(x, y, scale, path("M-38 14a14 14 0 0 1 2-28 22 22 0 0 1 41-8 17 17 0 0 1 27 10 13 13 0 0 1 4 26z", fill));

export const daylight = (width, fill = "#d8eefb") => [
  band(width, 0, fill),
  band(width, 120, "#ffffff40"),
  cloud(width * 0.16, 52, 0.9),
  cloud(width * 0.86, 78, 0.65),
];

export const tree = (x, y, scale, leaves = "#8cc98a", bark = "#b8926a") =>
  put(
    x,
    y,
    scale,
    rect(-7, -62, 14, 62, 4, bark),
    circle(-24, -74, 28, leaves),
    circle(24, -76, 29, leaves),
    circle(0, -104, 33, leaves),
    circle(-10, -110, 13, "#ffffff24"),
  );

export const fir = (x, y, scale, needles, cap) =>
  put(
    x,
    y,
    scale,
    rect(-5, -16, 10, 16, 2, "#9c7e62"),
    path("M0-112l24 40h-10l22 30h-12l22 30h-92l22-30h-12l22-30h-10z", needles, pen(needles, 4)),
    cap && path("M0-114l19 32-10-4-9 7-9-7-10 4z", cap, pen(cap, 4)),
  );

export const bush = (x, y, scale, fill = "#8cc98a") =>
  put(x, y, scale, path("M-44 0a20 20 0 0 1 14-30 26 26 0 0 1 48-6 22 22 0 0 1 26 36z", fill));
export const tufts = (width, top, colour = "#93c777") =>
  sprinkled(Math.round(width / 60), width, top, 296, (x, y) => line(`M${x} ${y}l-4-7m7 7v-10m3 10l4-7`, colour, 2));
export const ripples = (width, top, bottom) =>
  sprinkled(Math.round(width / 70), width, top, bottom, (x, y) =>
    line(`M${x} ${y}q7 5 14 0 7 5 14 0`, "#ffffff99", 2.5),
  );
export const stars = (width, bottom) =>
  sprinkled(Math.round(width / 14), width, 6, bottom, (x, y, index) =>
    circle(x + 9 * Math.sin(index * index), y, index % 5 ? 1.2 : 2.3, "#fff6d6"),
  );

export const bloom = (x, y, fill) => [
  line(`M${x} ${y}v22`, "#7db56f", 2.5),
  times(5, (petal) => circle(x + 6 * Math.sin(petal * 1.257), y - 6 * Math.cos(petal * 1.257), 4.5, fill)),
  circle(x, y, 3.5, "#ffe28a"),
];

export const room = (width, wall, floor) => [
  band(width, 0, wall),
  band(width, 222, floor),
  band(width, 212, "#fffaf0", 11),
  line(`M0 248H${width}M0 278H${width}`, "#0000000c", 2),
];
export const rug = (width, fill) => [
  ellipse(width / 2, 268, width * 0.4, 24, fill),
  ellipse(width / 2, 268, width * 0.4 - 14, 17, "none", pen("#ffffff70", 3)),
];

export const casement = (x, y, glass, curtain) =>
  put(
    x,
    y,
    1,
    rect(-44, 0, 88, 92, 6, glass, pen(WHITE, 7)),
    line("M0 0v92M-44 46h88", WHITE, 4),
    curtain && [
      [-1, 1].map((side) =>
        path(`M${side * 58}-8h${side * -34}q0 44 ${side * 22} 66l${side * -4} 46h${side * 16}z`, curtain),
      ),
      line("M-64-8H64", "#c9a57c", 5),
    ],
  );

const WARES = ["#f2a79b", "#f7d488", "#a5d3ae", "#a3c6ee", "#cdb6ea"];

export const shelf = (x, y, count, pitch = 15) => [
  times(count, (index) => {
    const height = 24 + ((index * 7 + y) % 13);
    return rect(x + 6 + index * pitch, y - height, pitch * 0.8, height, pitch / 6, WARES[(index + y) % 5]);
  }),
  rect(x, y, count * pitch + 10, 7, 3, "#d2ab7e"),
];

export const bunting = (width) => every(width, 38, (x, index) => path(`M${x + 3} 0h32l-16 24z`, WARES[index % 5]));

export const building = (x, y, height, wall, roof, glass = "#fffaf0") =>
  put(
    x,
    y,
    1,
    rect(0, -height, 80, height, 0, wall),
    path(`M-5 ${-height}l45-28 45 28z`, roof),
    times(Math.floor(height / 40) * 2, (index) =>
      rect(14 + (index % 2) * 34, 12 - height + 36 * (index >> 1), 18, 22, 3, glass),
    ),
  );
