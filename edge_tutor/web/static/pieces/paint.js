// The colours and marks that all the pieces are drawn with.

import { pictureUrl } from "../dom.js";
import { node } from "./svg.js";

export const INK = "#2b3556";
export const SOFT = "#8493b5";
export const BLUE = "#2f73d0";
export const ORANGE = "#d9600f";
export const GOLD = "#e0a100";
export const GLOW = "#fff0b0";
export const SKY = "#e6f2ff";
export const PEACH = "#ffeedd";
export const WHITE = "#fff";

export const pen = (stroke, width = 3) => ({ stroke, "stroke-width": width });
export const dashed = (stroke = SOFT, width = 2.5) => ({ ...pen(stroke, width), "stroke-dasharray": "7 7" });

export const group = (properties, ...children) => node("g", properties, ...children);
export const path = (d, fill, more) => node("path", { d, fill, ...more });
export const line = (d, stroke, width, more) => path(d, "none", { ...pen(stroke, width), ...more });
export const circle = (cx, cy, r, fill, more) => node("circle", { cx, cy, r, fill, ...more });
export const ellipse = (cx, cy, rx, ry, fill, more) => node("ellipse", { cx, cy, rx, ry, fill, ...more });
export const rect = (x, y, width, height, rx, fill, more) => node("rect", { x, y, width, height, rx, fill, ...more });
export const square = (side, rx, fill, more) => rect(-side / 2, -side / 2, side, side, rx, fill, more);

export const text = (words, x, y, size, fill = INK, more = {}) =>
  node("text", { words: String(words), x, y, dy: "0.35em", "font-size": size, fill, ...more });

export const image = (hex, size, x = 0, y = 0, more = {}) =>
  node("image", { href: pictureUrl(hex), x: x - size / 2, y: y - size / 2, width: size, height: size, ...more });

/** A whole number, a word, or a fraction stacked as on paper. */
export function numeral(written, x, y, size, fill = INK) {
  const [, above, below] = /^(\d+)\/(\d+)$/.exec(written) ?? [];
  if (!below) return text(written, x, y, size, fill);
  const reach = size * (0.15 + 0.22 * Math.max(above.length, below.length));
  return [
    text(above, x, y - size * 0.52, size * 0.85, fill),
    line(`M${x - reach} ${y}h${2 * reach}`, fill, size / 12),
    text(below, x, y + size * 0.54, size * 0.85, fill),
  ];
}

/** A number in a count, which appears as it is said. */
export function badge(number, at, size = 16, key = `count ${number}`) {
  const [width, height] = [size * (0.85 + 0.56 * String(number).length), size * 1.4];
  return group(
    { key, at, enter: "pop", said: number, class: "count" },
    rect(-width / 2, -height / 2, width, height, height / 2, BLUE, pen(WHITE, 1.5)),
    text(number, 0, 0, size, WHITE),
  );
}

export function cross(width, height = width) {
  const d = `M${-width / 2} ${-height / 2}l${width} ${height}m0 ${-height}l${-width} ${height}`;
  const weight = Math.min(5, 1 + height / 12);
  return group({ key: "cross", enter: "pop" }, height > 20 && line(d, WHITE, weight + 2.5), line(d, INK, weight));
}

/** Something to count, which the child rings with a tap to keep their place. */
export function countable(key, hex, at, size, ringed) {
  const isRinged = ringed.includes(key);
  return group(
    { key, at, enter: "pop", label: nameOf(hex), "aria-pressed": isRinged, tap: () => toggled(ringed, key) },
    circle(0, 0, size / 2, isRinged ? WHITE : "transparent", isRinged ? pen(BLUE, 2.5) : {}),
    image(hex, size),
  );
}

/** A screen reader knows each emoji's name. */
export const nameOf = (hex) => String.fromCodePoint(...hex.split("-").map((part) => parseInt(part, 16)));

export const toggled = (list, item) => (list.includes(item) ? list.filter((each) => each !== item) : [...list, item]);
