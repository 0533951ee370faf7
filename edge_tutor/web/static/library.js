// The library's own buttons: shelves, grades and arrows. It says which lessons are on the open page.

import { SHELVES, shelfSign } from "./cards.js";
import { byId, element } from "./dom.js";
import { redrawKeepingFocus } from "./focus.js";
import { sayName } from "./names.js";
import { onShelf, pagesOf } from "./pages.js";

const upright = matchMedia("(orientation: portrait)");
const cardsPerPage = () => (upright.matches ? 9 : 8); // as library.css lays them out

let lessons = [];
let suggested = [];
let shelf = null;
// The open page is kept as a lesson on it, which outlasts a turn of the screen and a fresh list.
let bookmark = null;
let turned = () => {};

const shelves = () => Object.keys(SHELVES).filter((name) => onShelf(lessons, name).length);
const pages = () => pagesOf(lessons, shelf, cardsPerPage());
const openPage = () => Math.max(0, pages().findIndex((page) => page.lessons.some(({ id }) => id === bookmark)));

export function onPageTurned(listener) {
  turned = listener;
  upright.addEventListener("change", listener);
}

export function stockLibrary(all, next) {
  [lessons, suggested] = [all, next];
  if (!shelves().includes(shelf)) goToShelf(shelves()[0]);
}

/** At the teacher's own lessons if there are any, and otherwise where the given lesson is. */
export function openLibraryNear(lesson) {
  goToShelf(shelves().includes("own") ? "own" : lesson.shelf);
}

/** Returns the lessons of the open page. */
export function drawLibrary() {
  const [all, at] = [pages(), openPage()];
  const grades = shelf === "own" ? [] : [...new Set(all.map(({ grade }) => grade))];
  redrawKeepingFocus(byId("shelves"), "shelf", shelves().map(shelfButton));
  redrawKeepingFocus(byId("grades"), "grade", grades.map((grade) => gradeButton(grade, grade === all[at].grade)));
  byId("earlier").setAttribute("aria-disabled", at === 0);
  byId("later").setAttribute("aria-disabled", at >= all.length - 1);
  byId("pages").setAttribute("aria-label", `Page ${at + 1} of ${all.length}`);
  byId("pages").replaceChildren(...all.map((_, page) => element("span", page === at ? "open" : "")));
  byId("lessons").dataset.open = shelf;
  return all[at]?.lessons ?? [];
}

/** Says whether there was a page that way. */
export const turnPage = (by) => goToPage(pages()[openPage() + by]);

function goToPage(page) {
  if (!page) return false;
  bookmark = page.lessons[0].id;
  turned();
  return true;
}

function goToShelf(name) {
  shelf = name;
  bookmark = name === "own" ? null : suggested.find((lesson) => lesson.shelf === name)?.id;
}

function shelfButton(name) {
  const button = element("button");
  button.dataset.shelf = name;
  if (name !== "own") button.dataset.name = name;
  button.setAttribute("aria-pressed", name === shelf);
  button.append(shelfSign(name));
  button.addEventListener("click", () => {
    goToShelf(name);
    turned();
    if (button.dataset.name) sayName({ button: name });
  });
  return button;
}

function gradeButton(grade, isOpen) {
  const button = element("button", "", grade ?? "Any");
  button.dataset.grade = grade ?? "any";
  button.setAttribute("aria-label", grade ? `Grade ${grade}` : "Any grade");
  button.setAttribute("aria-pressed", isOpen);
  button.addEventListener("click", () => goToPage(pages().find((page) => page.grade === grade)));
  return button;
}

for (const [id, by] of [["earlier", -1], ["later", 1]]) {
  byId(id).addEventListener("click", () => turnPage(by) && sayName({ button: byId(id).dataset.name }));
}
