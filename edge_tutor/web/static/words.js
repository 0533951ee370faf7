// The words or the sum on the whiteboard.

import { byId, element } from "./dom.js";
import { ARROW, setStackedText } from "./fractions.js";
import { bounce, popIn } from "./motion.js";
import { nearest } from "./pieces/touch.js";
import { whenRead } from "./voice.js";

const ONE_LINE_CHARACTERS = 18;
const line = byId("words");
let timers = [];

/** A sum or short phrase is never broken across lines. */
export const isShort = (words) => words.map((word) => word.text).join(" ").length <= ONE_LINE_CHARACTERS;

export function showWords(words, soundsOut) {
  if (line.children.length !== words.length) {
    const spans = words.map((_, index) => line.children[index] ?? element("span", "word"));
    line.replaceChildren(...spans.flatMap((span) => [" ", span]).slice(1));
  }
  words.forEach(({ text, mark }, index) => {
    const span = line.children[index];
    if (setStackedText(span, text)) popIn(span);
    span.dataset.mark = mark;
    span.role = soundsOut ? "button" : null;
    if (soundsOut) span.tabIndex = 0;
    else span.removeAttribute("tabindex");
  });
  line.classList.toggle("one-line", isShort(words));
  line.classList.toggle("pairs", words.length > 1 && words.every(({ text }) => text.includes(ARROW)));
}

export function lightAsRead(texts) {
  timers.forEach(clearTimeout);
  for (const span of line.children) span.classList.remove("spoken");
  const light = (index, isLit, ms) => setTimeout(() => line.children[index].classList.toggle("spoken", isLit), ms);
  timers = whenRead(texts).flatMap(({ index, start, end }) =>
    end > 0 ? [light(index, true, start), light(index, false, end)] : [],
  );
}

/** A word is smaller than a finger, so a tap goes to the nearest. */
export function onWordTapped(report) {
  const tappable = () => [...line.querySelectorAll('[role="button"]')];
  function tap(word) {
    if (!word) return;
    bounce(word);
    report(tappable().indexOf(word));
  }
  line.parentElement.addEventListener("click", (event) =>
    tap(event.target.closest('[role="button"]') ?? nearest(tappable(), event)),
  );
  line.addEventListener("keydown", (event) => {
    if (!["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) tap(event.target);
  });
}
