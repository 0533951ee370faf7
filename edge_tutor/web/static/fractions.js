// Writes text with its fractions stacked, as a child meets them on paper, and its arrows drawn.

import { element } from "./dom.js";

export const ARROW = "→";

// Not part of a date or of a decimal. Either number may be the one to find.
const FRACTION = /(?<![\d/.])((?:\d+|\?)\/(?:\d+|\?))(?![\d/]|\.\d)/;

/** Like setText. The slash stays in the text, so it compares and is read aloud as it was given. */
export function setStackedText(target, text) {
  if (target.textContent === text) return false;
  target.replaceChildren(
    ...text.split(FRACTION).flatMap((piece, index) => (index % 2 ? stacked(piece) : withArrows(piece))),
  );
  return true;
}

// The font has no arrow, and a tablet may have no other font that does.
const withArrows = (text) =>
  text.split(ARROW).flatMap((piece, index) => (index ? [element("span", "drawn-arrow", ARROW), piece] : piece));

function stacked(fraction) {
  const [above, below] = fraction.split("/");
  const stack = element("span", "fraction");
  stack.append(element("span", "", above), element("span", "slash", "/"), element("span", "", below));
  return stack;
}
