// One quiet message for the adult, below the child's screen.

import { byId } from "./dom.js";

const notice = byId("notice");
let shownTopic = null;

notice.querySelector("button").addEventListener("click", () => clearNotice(shownTopic));

export function showNotice(topic, text) {
  shownTopic = topic;
  notice.hidden = false;
  notice.querySelector("span").textContent = text;
}

/** Withdraws a message whose cause has gone, but not a later one about something else. */
export function clearNotice(topic) {
  if (topic === shownTopic) notice.hidden = true;
}
