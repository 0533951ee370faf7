// Objects to count, on trays in rows of five or in ten-frames.

import { byId, changeDetector, element, picture, setText } from "./dom.js";
import { bounce, popIn } from "./motion.js";
import { whenSaid } from "./voice.js";

const ROW = 5;
const FRAME = 10;
const TINTS = 3;

const area = byId("groups");
const arrangementChanged = changeDetector();
let thingsByGroup = [];
let touchCount = 0;

/** Draws the groups and starts the child's own count afresh. */
export function showGroups(groups, framed) {
  if (arrangementChanged([framed, groups.map((group) => [group.picture, group.count])])) {
    thingsByGroup = groups.map(thingsFor);
    area.replaceChildren(...(framed && groups.length ? tenFrames() : thingsByGroup.map(tray)));
  }
  touchCount = 0;
  const revealed = [];
  groups.forEach((group, groupIndex) => {
    thingsByGroup[groupIndex].forEach((thing, index) => {
      const crossed = index >= group.count - group.crossed;
      const number = group.numbered && !crossed ? String(group.first_number + index) : "";
      thing.classList.remove("touched");
      thing.classList.toggle("crossed", crossed);
      thing.setAttribute("aria-label", crossed ? `${group.name}, crossed out` : group.name);
      const badge = thing.querySelector(".number");
      if (setText(badge, number) && number) revealed.push(badge);
    });
  });
  const moments = whenSaid(revealed.map((badge) => Number(badge.textContent)));
  revealed.forEach((badge, index) => popIn(badge, moments?.[index] ?? 70 * index));
}

/** Points at a group; in ten-frames it has no tray, so its cells light up instead. */
export function pointAtGroup(index) {
  const cells = area.querySelectorAll(`.cell[data-group="${index}"]`);
  cells.forEach((cell) => cell.classList.add("lit"));
  (cells[0] ?? area.querySelectorAll(".group")[index])?.classList.add("pointed");
}

export function onThingTapped(report) {
  area.addEventListener("click", (event) => {
    const thing = event.target.closest(".thing");
    if (!thing) return;
    bounce(thing);
    countOnce(thing);
    report(thing.dataset.value);
  });
}

// One object gets one number, and an object that was taken away gets none.
function countOnce(thing) {
  if (thing.matches(".touched, .crossed")) return;
  thing.classList.add("touched");
  const badge = thing.querySelector(".number");
  if (!badge.textContent) badge.textContent = ++touchCount;
}

// Objects already on the board are reused, so only newcomers pop in.
function thingsFor(group, groupIndex) {
  let arrivals = 0;
  return Array.from({ length: group.count }, (_, index) => {
    const shown = thingsByGroup[groupIndex]?.[index];
    if (shown?.dataset.picture === group.picture) return shown;
    const thing = element("button", "thing");
    thing.dataset.picture = group.picture;
    thing.dataset.value = `${groupIndex}:${index}`;
    thing.append(picture(group.picture), element("span", "number"));
    popIn(thing, 25 * arrivals++);
    return thing;
  });
}

function tray(things, groupIndex) {
  const holder = element("div", "group");
  holder.dataset.tint = groupIndex % TINTS;
  holder.style.setProperty("--columns", Math.max(1, Math.min(things.length, ROW)));
  holder.append(...things);
  return holder;
}

function tenFrames() {
  const filled = thingsByGroup.flatMap((things, groupIndex) =>
    things.map((thing) => {
      const cell = element("div", "cell");
      cell.dataset.group = groupIndex;
      cell.dataset.tint = groupIndex % TINTS;
      cell.append(thing);
      return cell;
    }),
  );
  return Array.from({ length: Math.max(1, Math.ceil(filled.length / FRAME)) }, (_, frameIndex) => {
    const frame = element("div", "frame");
    for (let place = 0; place < FRAME; place++) {
      frame.append(filled[frameIndex * FRAME + place] ?? element("div", "cell"));
    }
    return frame;
  });
}
