// A figure of a scene, with those that are on it, in it or under it. Its feet are at the origin.

import { figure, isAmong } from "./figure.js";
import { sum, times } from "./layout.js";
import { circle, group, pen } from "./paint.js";
import { node } from "./svg.js";

const USUAL = 128;
const SIZES = { small: 0.64, usual: 1, big: 1.36 };
const TALL = "🌳🏠🛖🏰⛺🌉⛰🚌🚚🚐🚗🚕🚂🚢🚜🐘🦒🦕🐋🐉🌈🛝🚪🛏🛁🐄🐎🐂🐪🚀";
const TINY =
  "🐜🐝🐛🦋🦗🐞🐌🪱🪰🕷🐁🐤🥚🍎🍌🥕🍒🪙🍪🖍🥤🧁🔑🍃🍋🥜🍊🍐🖊✏📌💍🐚🧦🍓🧅🥄🪶🍇🍑🍅🥔🍩🦷💎🫘🎲✉💧🎵🧢🎩👑⚽🦴📕☕🥛🧃👟🌼🌹🍰🍳🥣🥪🍞🧀🍯🥧🥞🍕🥫🫙📷🔔🕯🔒⌚📱🧼";
const WITH_DOORS = "🏠🛖🏰⛺🚪🕸🥅🌧☁🌊🧶";
const WITH_WINDOWS = "🚌🚚🚐🚗🚕🚂🚀🚁✈🚜🌳🫙";
const SHELTERS = "🌳☂🍄🌈🌼";

export const usualSize = ({ picture, size }) =>
  USUAL * SIZES[size] * (isAmong(picture, TALL) ? 1.65 : isAmong(picture, TINY) ? 0.66 : 1);

const moved = (x, y, nodes) => group({ transform: `translate(${x} ${y})` }, nodes);

export function composed(tree, size) {
  const carries = tree.guests.length > 0;
  // Whatever has a guest in it or under it must be big enough.
  const needed = tree.guests
    .filter((guest) => guest.place !== "on")
    .map((guest) => Math.min(usualSize(guest) * 1.25, 200));
  const one = figure(tree.picture, Math.max(size, carries ? 96 : 0, ...needed));
  const first = ["in", "on", "under"].reduce((host, place) => {
    const guests = tree.guests.filter((guest) => guest.place === place);
    return guests.length ? ARRANGE[place](host, guests, tree.picture) : host;
  }, one);
  return crowd([first, ...times(tree.count - 1, () => one)], tree.place === "sky", tree.count > 4 && !carries ? 2 : 1);
}

/** Side by side, or in two rows, with none hidden: the story may count them. */
function crowd(members, isFlying = false, rows = 1) {
  const columns = Math.ceil(members.length / rows);
  const width = sum(members.slice(0, columns).map((each) => each.width + 4)) + (rows > 1 ? members[0].width / 2 : 0);
  const rise = (index) => (index >= columns ? members[0].height * 0.9 : 0) + (isFlying && index % 2 ? 16 : 0);
  let right = 0;
  const nodes = members.map((each, index) => {
    right = (index === columns ? each.width / 2 : right) + each.width + 4;
    return moved(right - (each.width + 4 + width) / 2, -rise(index), each.nodes);
  });
  const height = Math.max(...members.map((each, index) => each.height + rise(index)));
  return { width, height, back: members[0].back, nodes: nodes.reverse() };
}

function within(guests, width, height) {
  const party = crowd(guests.map((guest) => composed(guest, usualSize(guest) * 0.85)));
  const scale = Math.min(1, width / party.width, height / party.height);
  return {
    width: party.width * scale,
    height: party.height * scale,
    nodes: group({ transform: `scale(${scale})` }, party.nodes),
  };
}

/** The top of a party, cut off at the origin. */
function peeking({ width, height, nodes }, share) {
  const [x, y, wide, tall] = [-width / 2 - 12, -height - 4, width + 24, height * share + 4];
  return node("svg", { x, y: -tall, width: wide, height: tall, viewBox: `${x} ${y} ${wide} ${tall}` }, nodes);
}

const joined = (host, party, top, nodes) => ({
  ...host,
  width: Math.max(host.width, party.width),
  height: Math.max(host.height, top),
  nodes,
});

const ARRANGE = {
  on(host, guests) {
    const party = within(guests, Math.max(host.width * 1.15, 80), 170);
    return joined(host, party, host.back + party.height, [host.nodes, moved(0, 4 - host.back, party.nodes)]);
  },

  in(host, guests, hex) {
    if (isAmong(hex, WITH_DOORS)) {
      const party = within(guests, host.width * 0.6, host.height * 0.58);
      return joined(host, party, 0, [host.nodes, moved(0, -3, party.nodes)]);
    }
    if (isAmong(hex, WITH_WINDOWS)) {
      const [radius, y] = [Math.min(host.width, host.height) * 0.33, -host.height * 0.58];
      const party = within(guests, radius * 1.5, radius * 1.6);
      const pane = circle(
        0,
        y,
        radius,
        isAmong(hex, "🌳🫙") ? "none" : "#e3f4fd",
        isAmong(hex, "🌳🫙") ? {} : pen("#000", 3),
      );
      return joined(host, party, 0, [host.nodes, pane, moved(0, y + party.height / 2, party.nodes)]);
    }
    const party = within(guests, host.width * 0.9, 150);
    const isHole = isAmong(hex, "🕳");
    const rim = isHole ? host.height * 0.3 : host.back * 0.92;
    const guest = moved(0, -rim, peeking(party, 0.8));
    return joined(host, party, rim + party.height * 0.8, isHole ? [host.nodes, guest] : [guest, host.nodes]);
  },

  under(host, guests, hex) {
    if (isAmong(hex, "🌳")) {
      const party = within(guests, host.width * 0.5, host.height * 0.42);
      return joined(host, party, 0, [host.nodes, moved(party.width / 2 + 6, 0, party.nodes)]);
    }
    const party = within(guests, host.width * 0.8, isAmong(hex, SHELTERS) ? 130 : host.height * 0.55);
    const lift = isAmong(hex, SHELTERS) ? Math.max(0, party.height - host.height * 0.42) : party.height * 0.75;
    const top = moved(0, -lift, host.nodes);
    return joined(host, party, lift + host.height, isAmong(hex, SHELTERS) ? [top, party.nodes] : [party.nodes, top]);
  },
};
