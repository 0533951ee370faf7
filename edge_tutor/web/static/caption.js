// What the tutor is saying, in writing.

import { byId, element } from "./dom.js";
import { fit, keepFitted } from "./fit.js";

// "/m/", but not the middle of "red/blue/green".
const LONE_SOUND = /((?<!\w)\/[a-z_]+\/(?!\w))/;

const box = byId("speech");
const caption = byId("caption");
keepFitted(box);

export function showCaption(text) {
  // Equal text is left alone, so a screen reader doesn't repeat it.
  if (caption.textContent === text) return;
  caption.replaceChildren(...text.split(LONE_SOUND).map((part, at) => (at % 2 ? element("span", "lone-sound", part) : part)));
  fit(box);
}
