// The lesson cards.

import { byId, changeDetector, element, picture } from "./dom.js";

const shelf = byId("lessons");
const lessonsChanged = changeDetector();
let selected = null;
let selectionShown = true;

export const selectedLesson = () => selected;

export function showLessons(lessons) {
  if (!lessonsChanged(lessons)) return;
  shelf.replaceChildren(...lessons.map(card));
  select(lessons.some((lesson) => lesson.id === selected) ? selected : (lessons[0]?.id ?? null));
}

/** Where one tap starts a lesson, no card may look chosen before that tap. */
export function showSelection(shown) {
  selectionShown = shown;
  select(selected);
}

export function onLessonTapped(report) {
  shelf.addEventListener("click", (event) => {
    const button = event.target.closest(".lesson");
    if (button) report(button.dataset.lesson);
  });
}

function card(lesson) {
  const button = element("button", "lesson");
  button.dataset.lesson = lesson.id;
  if (lesson.picture) button.append(picture(lesson.picture));
  button.append(element("span", "", lesson.title));
  return button;
}

export function select(id) {
  selected = id;
  for (const button of shelf.children) {
    if (selectionShown) button.setAttribute("aria-pressed", button.dataset.lesson === id);
    else button.removeAttribute("aria-pressed");
  }
}
