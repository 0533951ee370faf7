// A number line, with a frog that hops along it. The work is where the frog stands.

import { clamp, times } from "./layout.js";
import {
  BLUE,
  GLOW,
  GOLD,
  INK,
  ORANGE,
  WHITE,
  circle,
  ellipse,
  group,
  line,
  numeral,
  path,
  pen,
  rect,
  square,
  text,
} from "./paint.js";
import { stroke } from "./tools.js";

const MARGIN = 34;
const LEVEL = 112;
const PERCH = LEVEL - 46;
const GREEN = "#3d7a35";

export const start = (piece) => ({ frog: piece.hops.at(-1) ?? piece.frog ?? (piece.is_task ? piece.start : null) });
export const answer = ({ parts }, { frog }) => (parts > 1 ? `${frog}/${parts}` : frog);

export function steps(piece, { frog }) {
  const to = (tick) => (tick === undefined ? undefined : { frog: tick });
  const ticks = ticksOf(piece);
  return [
    {
      label: "Hop back",
      icon: stroke("M15 0h-29M-2-13l-13 13 13 13"),
      work: to(ticks.findLast((tick) => tick < frog)),
    },
    { label: "Hop on", icon: stroke("M-15 0h29M2-13l13 13-13 13"), work: to(ticks.find((tick) => tick > frog)) },
  ];
}

const ticksOf = ({ start, end, step }) => times(Math.floor((end - start) / step) + 1, (index) => start + index * step);

export function draw(piece, { frog }, room) {
  const ticks = ticksOf(piece);
  const width = room.width / clamp(room.height / 185, 0.8, ticks.length > 11 ? 1 : clamp(room.width / 520, 1, 1.2));
  const perNumber = (width - 2 * MARGIN) / (piece.end - piece.start || 1);
  const xOf = (number) => MARGIN + (number - piece.start) * perNumber;
  const tickNear = ([x]) => ({
    frog: ticks[clamp(Math.round((x - MARGIN) / perNumber / piece.step), 0, ticks.length - 1)],
  });
  const labels = labelsOf(piece, ticks, xOf);
  const route = [piece.frog ?? [], piece.hops].flat();
  const gap = perNumber * piece.step;

  const tick = (number, index) => {
    const reach = number % (piece.parts > 1 ? piece.parts : 5 * piece.step) ? 8 : 13;
    const label = labels.find((each) => each.number === number)?.written ?? `Tick ${index + 1}`;
    return group(
      { key: `tick ${number}`, at: [xOf(number), LEVEL], label, tap: () => ({ frog: number }), slide: tickNear },
      rect(-Math.min(gap / 2, MARGIN), -40, Math.min(gap, 2 * MARGIN), 90, 8, "transparent"),
      line(`M0 ${-reach}V${reach}`, INK, 3),
    );
  };

  return {
    name: "Number line",
    width,
    height: Math.max(LEVEL + 50, ...labels.map(({ y, size }) => y + size * 1.15)),
    nodes: [
      line(`M6 ${LEVEL}H${width - 6}m-9-7l9 7-9 7M15 ${LEVEL - 7}l-9 7 9 7`, INK, 3.5),
      route.slice(1).map((to, index) => hop(xOf(route[index]), xOf(to), to, index)),
      ticks.map(tick),
      labels.map((label) => written(label, piece, xOf(label.number), frog)),
      route.length > 1 && circle(xOf(route[0]), LEVEL, 6.5, WHITE, { key: "start", ...pen(GREEN, 3.5) }),
      frog !== null && group({ key: "frog", at: [xOf(frog), PERCH], label: "Frog", slide: tickNear }, FROG),
    ],
  };
}

/** A label that would touch its neighbour drops to a second row. One between ticks goes above, if no frog does. */
function labelsOf({ labels, marks, mystery, parts, frog, hops, is_task: isTask }, ticks, xOf) {
  const numbers = [...new Set([...(labels ?? ticks), ...marks, mystery ?? []].flat())].sort((a, b) => a - b);
  const named = (number) => (number % parts ? `${number}/${parts}` : String(number / parts));
  const digits = Math.max(
    1,
    ...numbers.flatMap((number) =>
      named(number)
        .split("/")
        .map((part) => part.length),
    ),
  );
  const regular = numbers.filter((number) => ticks.includes(number));
  const closest = Math.min(...regular.slice(1).map((number, index) => xOf(number) - xOf(regular[index])));
  const fitting = (closest - 7) / (0.6 * digits);
  const size = fitting < 15 ? 19 : Math.min(fitting, 28);
  const rowHeight = size * (parts > 1 ? 2.2 : 1.35);
  const upper = [];
  return [...regular, ...numbers.filter((number) => !regular.includes(number))].map((number) => {
    if (!regular.includes(number) && frog === null && !hops.length && !isTask) {
      return { number, size, y: LEVEL - 16 - rowHeight / 2, written: number === mystery ? "?" : named(number) };
    }
    const isLow = upper.some((other) => Math.abs(xOf(other) - xOf(number)) < 0.6 * digits * size + 4);
    if (!isLow) upper.push(number);
    const y = LEVEL + 18 + rowHeight * (isLow ? 1.5 : 0.5);
    return { number, size, y, isLow, written: number === mystery ? "?" : named(number) };
  });
}

function written({ number, size, y, isLow, written }, { marks, mystery }, x, frog) {
  const isMarked = marks.includes(number);
  const colour = isMarked ? ORANGE : number === frog ? BLUE : INK;
  return group(
    { key: `label ${number} ${written}`, enter: "fade", class: "inert" },
    isLow && line(`M${x} ${LEVEL + 16}V${y - size * 0.8}`, isMarked ? ORANGE : "#d5dbe8", 1.5),
    isMarked && group({ key: "mark", at: [x, LEVEL], enter: "pop" }, circle(0, 0, 8, ORANGE, pen(WHITE, 2))),
    number === mystery
      ? group({ at: [x, y] }, square(size * 1.2, 7, GLOW, pen(GOLD, 2.5)), text("?", 0, 0, size))
      : numeral(written, x, y, size, colour),
  );
}

function hop(from, to, said, index) {
  const rise = clamp(Math.abs(to - from) * 0.75, 17, 44);
  const lean = (to - from) * 0.15;
  const carries = { key: "frog", from: [from, PERCH], to: [to, PERCH] };
  const key = `hop ${index} ${said}`;
  const arc = `M${from} ${LEVEL - 5}c${lean} ${-rise} ${to - from - lean} ${-rise} ${to - from} 0`;
  const turn = (-Math.atan2(lean * 1.9, rise) * 180) / Math.PI;
  return [
    line(arc, GREEN, 3.5, { key, enter: "draw", pathLength: 1, said, carries, class: "hop" }),
    path("M0 2l-6-11h12z", GREEN, { key: `${key} tip`, at: [to, LEVEL - 6], turn, enter: "fade", said }),
  ];
}

// It sits above the hops, on a lily pad whose stalk points to its number.
const skin = pen("#2f5d2a", 2);
const FROG = [
  rect(-32, -58, 64, 72, 12, "transparent"),
  line("M0 4V42", "#59a66b", 3),
  circle(0, 46, 6.5, GREEN, pen(WHITE, 2)),
  ellipse(0, 2, 30, 7, "#59a66b"),
  [-1, 1].map((side) => ellipse(side * 16, -9, 9, 10, "#8fc23f", skin)),
  ellipse(0, -15, 15, 16, "#a9d24f", skin),
  ellipse(0, -11, 8, 10, "#eef6c8"),
  [-1, 1].map((side) => ellipse(side * 12, 0, 8, 3.5, "#a9d24f", skin)),
  path("M-19-42a9 9 0 1 1 16-5h6a9 9 0 1 1 16 5c9 12-3 20-19 20s-28-8-19-20z", "#a9d24f", skin),
  [-1, 1].map((side) => [circle(side * 12, -47, 5.5, WHITE), circle(side * 11.5, -47, 3, INK)]),
  line("M-10-34q10 8 20 0", "#2f5d2a", 2),
];
