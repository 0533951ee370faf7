// The children's pictures to sign in with, and the picture of whoever has.

import { showPicture } from "./cards.js";
import { byId, changeDetector, element, picture } from "./dom.js";
import { redrawKeepingFocus } from "./focus.js";

const grid = byId("children");
const me = byId("me");
const childrenChanged = changeDetector();
const SMALLEST_TILE_PX = 72;
const LARGEST_TILE_PX = 220;

export function showChildren(children, signedIn) {
  if (childrenChanged(children)) redrawKeepingFocus(grid, "child", children.map(tile));
  fitTiles();
  const child = children.find(({ id }) => id === signedIn);
  me.hidden = !child;
  // With a roster, the way in for adults is on the sign-in screen alone.
  document.body.classList.toggle("signed-in", Boolean(child));
  if (!child) return;
  showPicture(me.querySelector("img"), child.picture);
  me.querySelector("span").textContent = child.name;
  me.setAttribute("aria-label", `${child.name}. Let someone else have a turn`);
}

/** `report` gets a child's id, or null for signing out. */
export function onSignIn(report) {
  grid.addEventListener("click", (event) => {
    const button = event.target.closest(".child");
    if (button) report(button.dataset.child);
  });
  me.addEventListener("click", () => report(null));
}

function tile(child) {
  const button = element("button", "child");
  button.dataset.child = child.id;
  button.append(picture(child.picture), element("span", "", child.name));
  return button;
}

// As large as lets the whole class show at once. A larger class scrolls.
function fitTiles() {
  const { clientWidth: width, clientHeight: height, childElementCount: count } = grid;
  const sizes = Array.from({ length: count }, (_, at) => Math.min(width / (at + 1), height / Math.ceil(count / (at + 1))));
  const size = Math.max(SMALLEST_TILE_PX, Math.min(LARGEST_TILE_PX, Math.floor(Math.max(0, ...sizes)) - 1));
  grid.style.setProperty("--tile", `${size}px`);
}

new ResizeObserver(fitTiles).observe(grid);
