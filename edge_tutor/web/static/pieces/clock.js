// A clock with geared hands. The work is the minutes since twelve, and the hand that a tap will move.

import { distance, polar, times } from "./layout.js";
import { BLUE, GLOW, INK, ORANGE, SOFT, WHITE, badge, circle, group, line, path, pen, rect, text } from "./paint.js";
import { stroke } from "./tools.js";

const RADIUS = 100;
const HANDS = {
  hour: { length: 43, weight: 10, colour: ORANGE, called: "Short hand" },
  minute: { length: 68, weight: 5.5, colour: BLUE, called: "Long hand" },
};

const wrapped = (value, round) => ((value % round) + round) % round;
const angleOf = (hand, time) => (hand === "hour" ? time / 2 : time * 6);

export const start = ({ hour, minutes }) => ({ time: (hour % 12) * 60 + minutes, hand: "hour" });

export function answer(_, { time }) {
  const minutes = String(wrapped(time, 60)).padStart(2, "0");
  return `${Math.floor(wrapped(time, 720) / 60) || 12}:${minutes}`;
}

/** The hour stays as it was set, however the long hand moves. */
const withMinutes = (time, minutes) => time - wrapped(time, 60) + wrapped(minutes, 60);

export function steps({ step }, { time }) {
  const button = (hand, way) => ({
    label: `${HANDS[hand].called} ${way > 0 ? "on" : "back"}`,
    icon: group(
      { transform: `scale(${way} 1)`, color: HANDS[hand].colour },
      stroke(hand === "hour" ? "M-7 17V1" : "M-7 19V-19", hand === "hour" ? 9 : 4.5),
      stroke("M2-14q13 2 16 16m-7-4l7 5 4-8", 3.5),
    ),
    work: { hand, time: hand === "hour" ? time + 60 * way : withMinutes(time, time + step * way) },
  });
  return (step < 60 ? ["hour", "minute"] : ["hour"]).flatMap((hand) => [button(hand, -1), button(hand, 1)]);
}

export function draw(piece, { time, hand }) {
  const middle = RADIUS + (piece.fives ? 40 : 10);
  const fromMiddle = (point) => point.map((each) => each - middle);
  const movable = piece.is_task ? (piece.step < 60 ? ["hour", "minute"] : ["hour"]) : [];

  function turned(which, point) {
    const [x, y] = fromMiddle(point);
    const degrees = (Math.atan2(x, -y) * 180) / Math.PI;
    if (which === "minute")
      return { hand: which, time: withMinutes(time, Math.round(degrees / 6 / piece.step) * piece.step) };
    // Pointing at a numeral, or anywhere in the gap after it once the hour is under way, means that hour.
    const hours = Math.round(degrees / 30 - Math.min(wrapped(time, 60) / 60, 0.3) - time / 60 + wrapped(time, 60) / 60);
    return { hand: which, time: time + 60 * (wrapped(hours + 6, 12) - 6) };
  }

  // The hands can lie on each other, so a touch takes the one whose tip is nearer.
  const gapTo = (which, point) => distance(fromMiddle(point), polar(HANDS[which].length * 0.9, angleOf(which, time)));
  const handNear = (point) => movable.toSorted((one, other) => gapTo(one, point) - gapTo(other, point))[0];
  const touch = piece.is_task && {
    tap(point) {
      if (!point) return undefined;
      const near = handNear(point);
      return near !== hand && gapTo(near, point) < 15 ? { time, hand: near } : turned(hand, point);
    },
    slide(point, origin) {
      if (!grips.has(origin)) grips.set(origin, handNear(origin));
      return turned(grips.get(origin), point);
    },
  };

  function handNode(which) {
    const { length, weight, colour } = HANDS[which];
    const isLit = piece.lit === which || (movable.length > 1 && !piece.lit && hand === which);
    return group(
      { key: which, at: [0, 0], turn: angleOf(which, time), opacity: piece.lit && !isLit ? 0.55 : 1 },
      isLit &&
        rect(-weight / 2 - 6, -length - 5, weight + 12, length + 14, 10, "#ffd54d", { key: "glow", opacity: 0.6 }),
      line(`M0 8V${12 - length}`, colour, weight),
      path(`M0 ${-length}l${weight / 2 + 3} 14h${-weight - 6}z`, colour, pen(colour, 2)),
    );
  }

  const five = (index) => badge(5 * (index + 1), polar(RADIUS + 24, 30 * (index + 1)), 15);
  const face = group(
    { key: "face", at: [middle, middle], label: described(time), ...touch },
    FACE,
    ["hour", "minute"].map(handNode),
    circle(0, 0, 6, INK),
    circle(0, 0, 2, GLOW),
    times(Math.floor(Math.min(piece.fives, 60) / 5), five),
  );
  return { name: "Clock", width: 2 * middle, height: 2 * middle, nodes: [face] };
}

const grips = new WeakMap();

function described(time) {
  const near = (degrees) => {
    const numeral = Math.floor(wrapped(degrees, 360) / 30) || 12;
    return `${degrees % 30 ? "past" : "on"} the ${numeral}`;
  };
  return `The short hand is ${near(angleOf("hour", time))}, and the long hand is ${near(angleOf("minute", time))}`;
}

const marks = (count, inner) =>
  times(count, (index) => `M${polar(inner, (index * 360) / count)}L${polar(97, (index * 360) / count)}`).join("");
const FACE = [
  circle(0, 0, RADIUS + 8, "#58bfc4"),
  circle(0, 0, RADIUS, "#fffdf6", pen(WHITE, 2)),
  line(marks(60, 93), SOFT, 1.2),
  line(marks(12, 91), INK, 2.5),
  times(12, (index) => text(index + 1, ...polar(77, 30 * (index + 1)), 20)),
];
