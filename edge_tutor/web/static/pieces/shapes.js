// One shape to study, or a pattern of them.

import { polar, times } from "./layout.js";
import { GLOW, GOLD, INK, ORANGE, SOFT, badge, dashed, group, line, path, pen, rect, square, text } from "./paint.js";
import { texture } from "./textures.js";

const PITCH = 100;

const regular = (sides, radius, drop = 0, turn = 0) =>
  times(sides, (index) => polar(radius, turn + (index * 360) / sides)).map(([x, y]) => [x, y + drop]);

const CORNERS = {
  triangle: regular(3, 45, 8),
  square: [
    [-33, -33],
    [33, -33],
    [33, 33],
    [-33, 33],
  ],
  rectangle: [
    [-43, -23],
    [43, -23],
    [43, 23],
    [-43, 23],
  ],
  rhombus: [
    [0, -45],
    [29, 0],
    [0, 45],
    [-29, 0],
  ],
  trapezoid: [
    [-22, -25],
    [22, -25],
    [43, 25],
    [-43, 25],
  ],
  pentagon: regular(5, 42, 3),
  hexagon: regular(6, 43, 0, -30),
  star: times(10, (index) => polar(index % 2 ? 20 : 45, index * 36)).map(([x, y]) => [x, y + 3]),
};
const CURVES = {
  circle: "M0-39a39 39 0 0 1 0 78 39 39 0 0 1 0-78z",
  oval: "M0-28a44 28 0 0 1 0 56 44 28 0 0 1 0-56z",
  heart: "M0-20c10-26 42-18 41 7C40 8 16 24 0 39-16 24-40 8-41-13c-1-25 31-33 41-7z",
};

/** Fits a square of 100 units about the origin. */
export const shapeNode = ({ name, colour, turn }) =>
  path(CURVES[name] ?? `M${CORNERS[name].join("L")}z`, texture(colour), {
    transform: `rotate(${turn})`,
    ...pen(INK, 2.5),
  });

export function draw({ shapes, blank, unit, traced }) {
  const places = shapes.length + (blank ? 1 : 0);
  const scale = places === 1 ? 1.8 : 1;
  const margin = places === 1 || traced ? 18 * scale : 6;
  const at = (index) => [margin + (index + 0.5) * PITCH * scale, margin + (PITCH * scale) / 2];
  const shape = (each, index) =>
    group(
      {
        key: `${index} ${each.name} ${each.colour}`,
        at: at(index),
        scale,
        enter: "pop",
        label: `${each.colour} ${each.name}`,
      },
      shapeNode(each),
      !index && traced > 0 && tracing(each, traced),
    );
  const ring = (index) =>
    rect(margin + index * unit * PITCH + 2, margin - 4, unit * PITCH - 4, PITCH + 8, 26, "#f6f8fc", {
      key: `ring ${index}`,
      enter: "fade",
      ...pen(SOFT, 3),
    });
  return {
    name: "Shapes",
    width: places * PITCH * scale + 2 * margin,
    height: PITCH * scale + 2 * margin,
    nodes: [
      unit > 0 && times(Math.floor(shapes.length / unit), ring),
      shapes.map(shape),
      blank &&
        group({ key: "blank", at: at(shapes.length) }, square(80, 16, GLOW, dashed(GOLD, 3.5)), text("?", 0, 0, 50)),
    ],
  };
}

function tracing({ name, turn }, count) {
  const drawn = { enter: "draw", pathLength: 1 };
  if (name in CURVES) return line(CURVES[name], ORANGE, 6, { key: "rim", transform: `rotate(${turn})`, ...drawn });
  const corners = CORNERS[name].map(([x, y]) => polar(Math.hypot(x, y), turn + (Math.atan2(x, -y) * 180) / Math.PI));
  return corners.slice(0, count).map(([x, y], index) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    const out = 13 / Math.hypot(toX - x, toY - y);
    return [
      line(`M${x} ${y}L${toX} ${toY}`, ORANGE, 6, { key: `side ${index}`, said: index + 1, ...drawn }),
      badge(index + 1, [(x + toX) / 2 + (toY - y) * out, (y + toY) / 2 - (toX - x) * out], name === "star" ? 8 : 11),
    ];
  });
}
