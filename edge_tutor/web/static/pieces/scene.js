// A story's illustration: figures that stand in a setting, or on, in or under each other.

import { BACKDROPS } from "./backdrops.js";
import { composed, usualSize } from "./company.js";
import { isAmong } from "./figure.js";
import { clamp, sum } from "./layout.js";
import { ellipse, group, nameOf, rect } from "./paint.js";
import { node } from "./svg.js";

const HEIGHT = 300;
const GROUND = 274;
const SWIMMERS = "🐟🦈🐋🐬🐙🦆🦢🦦🦭";
const BOATS = "⛵🚢";

export function draw({ setting, figures }, _, room) {
  const width = Math.round(clamp((HEIGHT * room.width) / room.height, 320, 780));
  const { paint, water, surface = water } = BACKDROPS[setting];
  const roots = treesOf(figures);
  const grounded = roots.filter((root) => root.place !== "sky");
  const flying = roots.filter((root) => root.place === "sky");
  const levelOf = ({ picture }) => (isAmong(picture, BOATS) ? surface : isAmong(picture, SWIMMERS) && water) || GROUND;
  const onGround = inRow(grounded, width, (root) => levelOf(root) - (flying.length ? 70 : 12));
  const inSky = inRow(flying, width, () => (grounded.length ? 112 : 170));
  // A lone flier keeps clear of a lone figure's head.
  const aside = flying.length === 1 && grounded.length % 2 ? Math.min(width * 0.24, (width - inSky[0].width) / 2 - 10) : 0;
  const nodes = [
    inSky.map((each) => placed(each, each.x + aside, (grounded.length ? 70 : 120) + each.height / 2)),
    onGround.map((each) => placed(each, each.x, levelOf(each.root), levelOf(each.root) === GROUND ? "#0000001c" : "#ffffff55")),
  ];
  const frame = node("clipPath", { id: "scene-frame" }, rect(0, 0, width, HEIGHT, 18));
  const backdrop = group({ key: `${setting} ${width}` }, paint(width));
  return { name: `A picture: ${setting}`, width, height: HEIGHT, nodes: [frame, group({ "clip-path": "url(#scene-frame)" }, backdrop, nodes)] };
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
