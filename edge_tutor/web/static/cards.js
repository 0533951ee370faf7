// A lesson's card, and the sign of its shelf.

import { element, picture, pictureUrl } from "./dom.js";

// In the library's order. "own" is no subject: it gathers the lessons that the teacher wrote.
export const SHELVES = {
  own: { label: "Our own", image: pictureUrl("270F") },
  maths: { label: "Maths", letters: "123" },
  reading: { label: "Reading", letters: "abc" },
  stories: { label: "Stories", image: "/static/book.svg" },
};

export function shelfSign(shelf) {
  const { label, letters, image } = SHELVES[shelf];
  const emblem = image ? Object.assign(element("img"), { src: image, alt: "" }) : element("b", "", letters);
  emblem.setAttribute("aria-hidden", true);
  const sign = element("span", "shelf-sign");
  sign.append(emblem, element("span", "", label));
  return sign;
}

export function card(lesson) {
  const button = element("button", "lesson");
  Object.assign(button.dataset, { lesson: lesson.id, shelf: lesson.shelf });
  const notes = [SHELVES[lesson.shelf].label, lesson.own && SHELVES.own.label, lesson.finished && "Finished"];
  button.setAttribute("aria-label", [lesson.title, ...notes].filter(Boolean).join(". "));
  const cover = element("span", "lesson-cover");
  if (lesson.picture) cover.append(picture(lesson.picture));
  button.append(shelfSign(lesson.shelf), cover, element("span", "lesson-title", lesson.title));
  if (lesson.own) button.append(element("span", "own-mark"));
  if (lesson.finished) button.append(element("span", "star finished-mark"));
  return button;
}

export function showPicture(image, hex) {
  image.hidden = !hex;
  if (hex && image.getAttribute("src") !== pictureUrl(hex)) image.src = pictureUrl(hex);
}
