// The lesson cards on show, which are the suggested ones or a page of the library, and which is selected.

import { card, showPicture } from "./cards.js";
import { byId, changeDetector } from "./dom.js";
import { focusQuietly, redrawKeepingFocus, usesKeyboard } from "./focus.js";
import { drawLibrary, onPageTurned, openLibraryNear, stockLibrary, turnPage } from "./library.js";
import { sayName } from "./names.js";

const MOST_SUGGESTED = 3;
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const row = byId("lessons");
const cardsChanged = changeDetector();
let suggested = [];
let shown = [];
let tapped = null;
let selectionShown = true;

const isBrowsing = () => document.body.classList.contains("browsing");

// Always a card on show, so the start button never begins something that the child cannot see.
function selected() {
  const wanted = [tapped, ...suggested.map(({ id }) => id)].map((id) => shown.find((lesson) => lesson.id === id));
  return wanted.find(Boolean) ?? shown.find((lesson) => !lesson.finished) ?? shown[0];
}

export const selectedLesson = () => selected()?.id ?? null;

export function showLessons(lessons, suggestedIds = []) {
  const known = suggestedIds.flatMap((id) => lessons.filter((lesson) => lesson.id === id));
  suggested = (known.length ? known : lessons).slice(0, MOST_SUGGESTED);
  stockLibrary(lessons, suggested);
  for (const id of ["start", "open-library"]) byId(id).setAttribute("aria-disabled", !lessons.length);
  draw();
}

export function resetMenu() {
  tapped = null;
  browse(false);
}

export function closeLibrary() {
  if (!isBrowsing()) return;
  browse(false);
  if (usesKeyboard()) focusQuietly(byId("open-library"));
  sayName({ button: "home" });
}

/** Where one tap starts a lesson, no card may look chosen before that tap. */
export function showSelection(isShown) {
  selectionShown = isShown;
  markSelection();
}

export function select(id) {
  tapped = id;
  markSelection();
}

export function onLessonTapped(report) {
  row.addEventListener("click", (event) => {
    const button = event.target.closest(".lesson");
    if (button) report(button.dataset.lesson);
  });
}

function openLibrary() {
  if (!selected()) return;
  openLibraryNear(selected());
  browse(true);
  if (usesKeyboard()) focusQuietly(row.children[shown.indexOf(selected())]);
  sayName({ button: "library" });
}

function browse(isOpen) {
  document.body.classList.toggle("browsing", isOpen);
  draw();
}

function draw() {
  shown = isBrowsing() ? drawLibrary() : suggested;
  if (cardsChanged(shown)) redrawKeepingFocus(row, "lesson", shown.map(card));
  markSelection();
}

function markSelection() {
  const lesson = selected();
  for (const button of row.children) {
    if (selectionShown) button.setAttribute("aria-pressed", button.dataset.lesson === lesson.id);
    else button.removeAttribute("aria-pressed");
  }
  showPicture(byId("start").querySelector(".tag"), lesson?.picture);
}

function stepThroughCards(event) {
  const step = STEPS[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  const next = row.children[[...row.children].indexOf(event.target) + step];
  if (next) return next.focus();
  if (!isBrowsing() || !turnPage(step)) return;
  const first = step > 0 ? row.firstElementChild : row.lastElementChild;
  focusQuietly(first);
  sayName({ lesson: first.dataset.lesson });
}

onPageTurned(draw);
row.addEventListener("keydown", stepThroughCards);
byId("open-library").addEventListener("click", openLibrary);
byId("close-library").addEventListener("click", closeLibrary);
