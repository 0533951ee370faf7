// The line of words or the sum on the whiteboard.

import { byId, element } from "./dom.js";
import { setStackedText } from "./fractions.js";
import { popIn } from "./motion.js";

const ONE_LINE_CHARACTERS = 18;
const line = byId("words");

/** A sum or short phrase is never broken across lines. */
export const isShort = (words) => words.map((word) => word.text).join(" ").length <= ONE_LINE_CHARACTERS;

export function showWords(words) {
  if (line.children.length !== words.length) {
    const spans = words.map((_, index) => line.children[index] ?? element("span", "word"));
    line.replaceChildren(...spans.flatMap((span) => [" ", span]).slice(1));
  }
  words.forEach(({ text, mark }, index) => {
    const span = line.children[index];
    if (setStackedText(span, text)) popIn(span);
    span.dataset.mark = mark;
  });
  line.classList.toggle("one-line", isShort(words));
}
