// A story's illustration: figures that stand in a setting, or on, in or under each other.

import { composed, usualSize } from "./company.js";
import { isAmong } from "./figure.js";
import * as indoors from "./indoors.js";
import { clamp, sum } from "./layout.js";
import * as outdoors from "./outdoors.js";
import { ellipse, group, nameOf, rect } from "./paint.js";
import { node } from "./svg.js";

const BACKDROPS = { ...indoors, ...outdoors };
// Where a swimmer lies, and where a boat does if that differs.
const WATERS = { pond: [238], beach: [200], sea: [236, 100] };
const HEIGHT = 300;
const GROUND = 274;
const SWIMMERS = "🐟🦈🐋🐬🐙🦆🦢🦦🦭";
const BOATS = "⛵🚢";

export function draw({ setting, figures }, _, room) {
  const width = Math.round(clamp((HEIGHT * room.width) / room.height, 320, 780));
  const [water, surface = water] = WATERS[setting] ?? [];
  const roots = treesOf(figures);
  const grounded = roots.filter((root) => root.place !== "sky");
  const flying = roots.filter((root) => root.place === "sky");
  const levelOf = ({ picture }) => (isAmong(picture, BOATS) ? surface : isAmong(picture, SWIMMERS) && water) || GROUND;
  const onGround = inRow(grounded, width, (root) => levelOf(root) - (flying.length ? 70 : 12));
  const inSky = inRow(flying, width, () => (grounded.length ? 112 : 170));
  const aside = inSky.length === 1 ? clearOf(onGround, inSky[0], width) : 0;
  const nodes = [
    inSky.map((each) => placed(each, each.x + aside, (grounded.length ? 70 : 120) + each.height / 2)),
    onGround.map((each) =>
      placed(each, each.x, levelOf(each.root), levelOf(each.root) === GROUND ? "#0000001c" : "#ffffff55"),
    ),
  ];
  const frame = node("clipPath", { id: "scene-frame" }, rect(0, 0, width, HEIGHT, 18));
  const backdrop = group({ key: `${setting} ${width}` }, BACKDROPS[setting](width));
  return {
    name: `A picture: ${setting}`,
    width,
    height: HEIGHT,
    nodes: [frame, group({ "clip-path": "url(#scene-frame)" }, backdrop, nodes)],
  };
}

/** How far a lone flier moves from the middle, to keep clear of tall figures. */
function clearOf(figures, flier, width) {
  const reach = Math.max(0, (width - flier.width) / 2 - 10);
  const overlap = (each, shift) => Math.max(0, (each.width + flier.width) / 2 - Math.abs(each.x - flier.x - shift));
  const crowding = (shift) => sum(figures.map((each) => overlap(each, shift) * Math.max(0, each.height - 120)));
  const shifts = [0, 0.3, -0.3, 0.6, -0.6, 1, -1].map((share) => share * reach);
  return shifts.reduce((best, shift) => (crowding(shift) < crowding(best) ? shift : best));
}

/** Gives each guest to its host, adding a host that was not listed. */
function treesOf(figures) {
  const all = figures.map((each) => ({ ...each, guests: [] }));
  const contains = (tree, other) => tree === other || tree.guests.some((guest) => contains(guest, other));
  const added = [];
  return all.flatMap((each) => {
    if (!each.host || ["ground", "sky"].includes(each.place)) return [each];
    const host = [...all, ...added].find((other) => other.picture === each.host && !contains(each, other));
    if (host) {
      host.guests.push(each);
      return [];
    }
    added.push({ picture: each.host, count: 1, size: "usual", place: "ground", guests: [each] });
    return [added.at(-1)];
  });
}

function inRow(roots, width, headroom) {
  const drawn = roots.map((root) => ({ root, ...composed(root, usualSize(root)) }));
  const fit = Math.min(1, (width - 16 - 8 * drawn.length) / sum(drawn.map((each) => each.width)));
  const scales = drawn.map((each) => Math.min(fit, headroom(each.root) / each.height));
  const gap = (width - sum(drawn.map((each, index) => each.width * scales[index]))) / (drawn.length + 1);
  let right = 0;
  return drawn.map((each, index) => {
    const [wide, height] = [each.width * scales[index], each.height * scales[index]];
    right += gap + wide;
    return { ...each, width: wide, height, scale: scales[index], x: right - wide / 2 };
  });
}

const described = ({ picture, count, place, guests }) =>
  [...guests.map(described), count > 1 ? count : "", nameOf(picture), place === "ground" ? "" : place].join(" ").trim();

const placed = ({ root, nodes, width, scale }, x, y, shadow) =>
  group(
    { key: described(root), at: [x, y], enter: "fade", label: described(root) },
    shadow && ellipse(0, -1, width * 0.52, 7, shadow),
    group({ transform: `scale(${scale})` }, nodes),
  );
