// Writes text with its fractions stacked, as a child meets them on paper.

import { element } from "./dom.js";

// Not part of a date or of a decimal. Either number may be the one to find.
const FRACTION = /(?<![\d/.])((?:\d+|\?)\/(?:\d+|\?))(?![\d/]|\.\d)/;

/** Like setText. The slash stays in the text, so it compares and is read aloud as it was given. */
export function setStackedText(target, text) {
  if (target.textContent === text) return false;
  target.replaceChildren(...text.split(FRACTION).map((piece, index) => (index % 2 ? stacked(piece) : piece)));
  return true;
}

function stacked(fraction) {
  const [above, below] = fraction.split("/");
  const stack = element("span", "fraction");
  stack.append(element("span", "", above), element("span", "slash", "/"), element("span", "", below));
  return stack;
}
