// Stepping stones that turn into stars, or a bar when there are too many to show.

import { byId, element } from "./dom.js";
import { popIn } from "./motion.js";

const MOST_STONES = 12;
const track = byId("progress");
let shownTotal = null;

export function showProgress(done, total) {
  track.setAttribute("aria-valuenow", done);
  track.setAttribute("aria-valuemax", total);
  if (total !== shownTotal) track.replaceChildren(...(total > MOST_STONES ? bar() : stones(total)));
  shownTotal = total;

  if (total > MOST_STONES) {
    const remaining = 100 * Math.max(0, 1 - done / total);
    track.querySelector(".bar > div").style.setProperty("transform", `translateX(-${remaining}%)`);
    return;
  }
  [...track.children].forEach((stone, index) => {
    if (index < done && stone.className !== "star") popIn(stone);
    if (index < done) stone.className = "star";
    else stone.className = index === done ? "stone current" : "stone";
  });
}

const stones = (total) => Array.from({ length: total }, () => element("span", "stone"));

function bar() {
  const groove = element("div", "bar");
  groove.append(element("div"));
  return [groove, element("span", "star")];
}
