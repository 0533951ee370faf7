// Measures the ink of a picture, as each has a margin of its own and would otherwise hover.

import { pictureUrl } from "../dom.js";

const SIDE = 72;
const GUESS = { left: 0.1, right: 0.9, top: 0.1, bottom: 0.9, back: 0.2, colour: "#d0cfce" };
const outlines = new Map();
let measured = () => {};

export function onMeasured(listener) {
  measured = listener;
}

/** Edges as shares of the picture's side. `back` is its top near the middle, where a rider would sit. */
export function outlineOf(hex) {
  if (!outlines.has(hex)) {
    outlines.set(hex, GUESS);
    const image = new Image();
    image.onload = () => {
      outlines.set(hex, measure(image));
      measured();
    };
    image.src = pictureUrl(hex);
  }
  return outlines.get(hex);
}

function measure(image) {
  const context = new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true });
  context.drawImage(image, 0, 0, SIDE, SIDE);
  const { data } = context.getImageData(0, 0, SIDE, SIDE);
  const [xs, ys, tops, colours] = [[], [], [], new Map()];
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const [red, green, blue, alpha] = data.subarray(4 * pixel, 4 * pixel + 4);
    if (alpha < 128) continue;
    const [x, y] = [pixel % SIDE, Math.floor(pixel / SIDE)];
    xs.push(x);
    ys.push(y);
    tops[x] ??= y;
    const colour = `rgb(${red} ${green} ${blue})`;
    if (red + green + blue > 90) colours.set(colour, (colours.get(colour) ?? 0) + 1);
  }
  if (!xs.length) return GUESS;
  const [left, right] = [Math.min(...xs), Math.max(...xs) + 1];
  const middle = Math.round((left + right) / 2);
  const near = tops
    .slice(middle - 5, middle + 6)
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const [colour] = [...colours].sort((one, other) => other[1] - one[1])[0] ?? [GUESS.colour];
  const back = near[near.length >> 1] ?? ys[0];
  return {
    left: left / SIDE,
    right: right / SIDE,
    top: ys[0] / SIDE,
    bottom: (ys.at(-1) + 1) / SIDE,
    back: back / SIDE,
    colour,
  };
}
