// The lesson cards.

import { byId, changeDetector, element, picture } from "./dom.js";

const shelf = byId("lessons");
const lessonsChanged = changeDetector();
let selected = null;

export const selectedLesson = () => selected;

export function showLessons(lessons) {
  if (!lessonsChanged(lessons)) return;
  shelf.replaceChildren(...lessons.map(card));
  select(lessons.some((lesson) => lesson.id === selected) ? selected : (lessons[0]?.id ?? null));
}

function card(lesson) {
  const button = element("button", "lesson");
  button.dataset.lesson = lesson.id;
  if (lesson.picture) button.append(picture(lesson.picture));
  button.append(element("span", "", lesson.title));
  button.addEventListener("click", () => select(lesson.id));
  return button;
}

function select(id) {
  selected = id;
  for (const button of shelf.children) button.setAttribute("aria-pressed", button.dataset.lesson === id);
}
