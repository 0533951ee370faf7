// Things to move in and out of baskets. The work lists what each basket holds, and what is in the hand.

import { standing } from "./figure.js";
import { clamp, holds, packed, sum, times } from "./layout.js";
import { GLOW, GOLD, SKY, badge, circle, group, image, line, nameOf, path, pen, rect } from "./paint.js";

const THING = 76;
const GAP = 12;

/** Dealt in turn, so that a thing keeps its identity as the tutor shares more out. */
export function start({ inside }) {
  const baskets = inside.map(() => []);
  let thing = 0;
  times(Math.max(...inside), (round) =>
    inside.forEach((count, basket) => round < count && baskets[basket].push(thing++)),
  );
  return { baskets, held: null };
}

export function answer(_, { baskets }) {
  const counts = baskets.map((basket) => basket.length);
  return new Set(counts).size === 1 ? counts[0] : counts.join(" ");
}

export function draw(piece, { baskets, held }, room) {
  const total = piece.loose + sum(piece.inside);
  const basketOf = (thing) => baskets.findIndex((basket) => basket.includes(thing));
  const loose = times(total, (thing) => thing).filter((thing) => basketOf(thing) < 0);
  const { width, height, tray, boxes } = arranged(piece, room, piece.is_task || piece.loose > 0 || loose.length > 0);
  const moved = (thing, to) => ({
    baskets: baskets.map((basket, index) => [
      ...basket.filter((each) => each !== thing),
      ...(index === to ? [thing] : []),
    ]),
    held: null,
  });
  const onTray = tray && packed(total, inset(tray, 6, 6), THING);
  const capacity = Math.max(Math.ceil(total / baskets.length), ...baskets.map((basket) => basket.length));
  const inBaskets = boxes.map((box) => packed(capacity, inset(box, 10, frontOf(box) - 4), THING));

  function tapped(thing) {
    const basket = basketOf(thing);
    if (basket >= 0) return held === null ? moved(thing, -1) : moved(held, basket);
    return baskets.length === 1 ? moved(thing, 0) : { baskets, held: held === thing ? null : thing };
  }

  function thingNode(thing) {
    const basket = basketOf(thing);
    const place = basket < 0 ? total - 1 - thing : baskets[basket].indexOf(thing);
    const { size, at, heaped } = basket < 0 ? onTray : inBaskets[basket];
    return group(
      {
        key: `thing ${thing}`,
        at: basket < 0 ? at(place) : heaped(place),
        scale: size / THING,
        enter: "pop",
        label: `${nameOf(piece.picture)} ${basket < 0 ? "outside" : `in basket ${basket + 1}`}`,
        tap: () => tapped(thing),
        drop: (point) =>
          moved(
            thing,
            boxes.findIndex((box) => holds(box, point, GAP / 2)),
          ),
      },
      circle(0, 0, THING / 2, held === thing ? GLOW : "transparent", held === thing ? pen(GOLD, 4) : {}),
      image(piece.picture, THING),
      piece.numbered && basket >= 0 && badge(place + 1, [22, 22], clamp((18 * THING) / size, 20, 28)),
    );
  }

  const basketNode = (box, index) =>
    group(
      {
        key: `basket ${index}`,
        label: `Basket ${index + 1}`,
        tap: () => (loose.length ? moved(held ?? loose[0], index) : undefined),
      },
      wicker(box),
      piece.owner && owner(piece.owner, box, boxes.length === 1),
    );

  const mat = tray && rect(tray.x, tray.y, tray.width, tray.height, 18, SKY, { key: "tray" });
  return { name: "Baskets", width, height, nodes: [mat, boxes.map(basketNode), times(total, thingNode)] };
}

const frontOf = ({ height }) => clamp(height * 0.3, 44, 76);
const inset = ({ x, y, width, height }, by, below) => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - by - below,
});

function arranged({ inside, owner }, room, hasTray) {
  const zoom = Math.min(1, room.height / 210);
  const [width, height] = [room.width / zoom, Math.min(room.height / zoom, hasTray ? 400 : 230)];
  const isBeside = inside.length === 1 && width > 1.5 * height;
  const forOwner = owner && inside.length === 1 ? 92 : 0;
  const tray = isBeside
    ? { x: 0, y: 0, width: (width - forOwner - GAP) / 2, height }
    : { x: 0, y: 0, width, height: height * (inside.length === 1 ? 0.42 : 0.38) };
  const left = hasTray && isBeside ? tray.width + GAP : 0;
  const y = hasTray && !isBeside ? tray.height + GAP : 0;
  const pitch = Math.min(380, (width - left - forOwner + GAP) / inside.length);
  const x = (left + width - forOwner + GAP - pitch * inside.length) / 2;
  const tall = Math.min(height - y, 250);
  const boxes = inside.map((_, index) => ({
    x: x + index * pitch,
    y: height - tall,
    width: pitch - GAP,
    height: tall,
  }));
  return { width, height, tray: hasTray && tray, boxes };
}

function wicker({ x, y, width, height }) {
  const front = frontOf({ height });
  const rim = y + height - front;
  const [taper, course] = [front / 5, (front - 12) / 2];
  const stakes = Math.round(width / 22);
  const weave = times(
    stakes - 1,
    (index) =>
      `M${x + taper + ((index + 1) * (width - 2 * taper)) / stakes} ${rim + 11 + (index % 2) * course}v${course - 1}`,
  );
  const bend = Math.min(width / 2 - 5, (height - front) * 0.55);
  return [
    path(
      `M${x + 5} ${rim}V${y + 3 + bend}q0 ${-bend} ${bend} ${-bend}h${width - 10 - 2 * bend}q${bend} 0 ${bend} ${bend}V${rim}`,
      "transparent",
      pen("#e3bd86", 6),
    ),
    path(
      `M${x + 3} ${rim + 4}h${width - 6}l${-taper} ${front - 15}q-2 9-12 9H${x + 15 + taper}q-10 0-12-9z`,
      "#e6b672",
      pen("#b57e3c", 2.5),
    ),
    line(`${weave.join("")}M${x + taper} ${rim + 11 + course}h${width - 2 * taper}`, "#c48f4a", 2.5),
    rect(x + 1, rim - 1, width - 2, 12, 6, "#cf9850", pen("#b57e3c", 2.5)),
  ];
}

function owner(hex, { x, y, width, height }, isAlone) {
  if (isAlone) return group({ at: [x + width + 46, y + height - 2] }, standing(hex, 84));
  const middle = [x + width / 2, y + height - frontOf({ height }) / 2];
  return [circle(...middle, 23, "#fff", pen("#b57e3c", 2.5)), image(hex, 44, ...middle)];
}
