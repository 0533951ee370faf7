// Hundreds, tens and ones, on a mat with a column for each. The work is the first pile.

import { roomiest, sum, times } from "./layout.js";
import { GLOW, GOLD, INK, badge, cross, group, line, pen, rect, text } from "./paint.js";

const CUBE = 13;
const ROD = 10 * CUBE;
const PAD = 10;
const HEADING = 28;
const PLACES = [
  {
    name: "hundreds",
    one: "hundred",
    worth: 100,
    across: 10,
    down: 10,
    most: 10,
    fill: "#9bd6a8",
    edge: "#3c8a55",
    mat: "#eef8f0",
  },
  {
    name: "tens",
    one: "ten",
    worth: 10,
    across: 1,
    down: 10,
    most: 19,
    fill: "#8fbdf5",
    edge: "#2f66b3",
    mat: "#edf4fe",
  },
  {
    name: "ones",
    one: "one",
    worth: 1,
    across: 1,
    down: 1,
    most: 19,
    fill: "#ffc46b",
    edge: "#b8690f",
    mat: "#fff5e8",
  },
];

export const start = ({ piles: [pile] }) => PLACES.map(({ name }) => pile?.[name] ?? 0);

export const answer = ({ piles: [pile] }, counts) =>
  sum(PLACES.map(({ worth }, place) => worth * Math.max(0, counts[place] - (pile?.crossed[place] ?? 0))));

export const steps = (piece, counts) =>
  PLACES.map((kind, place) => ({
    label: `Add a ${kind.one}`,
    icon: [group({ at: [10, 0], scale: [0.3, 0.4, 1.1][place] }, block(kind)), line("M-30 0h13m-6.5-6.5v13", INK, 3.5)],
    work: counts[place] < kind.most ? counts.with(place, counts[place] + 1) : undefined,
  })).slice(piece.with_hundreds ? 0 : 1);

export function draw(piece, counts, room) {
  const piles = [counts, ...piece.piles.slice(1).map((pile) => PLACES.map(({ name }) => pile[name]))];
  const { width, height, mats } = roomiest(
    room,
    [1, 2, 3].flatMap((rows) => arrangements(piece, piles, rows)),
  );
  return { name: "Number blocks", width, height, nodes: mats.map((mat, index) => pileNode(piece, mat, index, counts)) };
}

function arrangements(piece, piles, rows) {
  const hasHundreds = piece.with_hundreds || piles.some(([hundreds]) => hundreds);
  const height = rows * (ROD + PAD) + PAD + HEADING + (piece.counted ? 12 : 0);
  const columnsOf = (counts) =>
    counts.map((count, place) => column(piece, count, place, rows)).slice(hasHundreds ? 0 : 1);
  const columns = piles.map(columnsOf);
  const widths = columns.map((each) => sum(each.map(({ width }) => width + 4)));
  // Stacked piles line their columns up, as a written sum does.
  const widest = columns[0].map((_, index) => Math.max(...columns.map((each) => each[index].width)));
  const aligned = columns.map((each) => each.map((one, index) => ({ ...one, width: widest[index] })));
  return [
    {
      width: sum(widths) + 36 * (piles.length - 1),
      height,
      mats: columns.map((each, index) => ({ at: [index * (widths[0] + 36), 0], height, columns: each })),
    },
    {
      width: sum(widest) + 4 * widest.length,
      height: piles.length * (height + 18) - 18,
      mats: aligned.map((each, index) => ({ at: [0, index * (height + 18)], height, columns: each })),
    },
  ];
}

/** Rods and cubes stand in fives, to be seen at a glance. */
function column({ counted, is_task: isTask }, count, place, rows) {
  const pitch = [ROD + PAD, counted ? 40 : 22, counted ? 58 : 26][place];
  const across = place === 2 ? Math.ceil(count / 5) : Math.max(Math.ceil(count / rows), place ? Math.min(count, 5) : 0);
  const xOf = (index) => (index + 0.5) * pitch + (place === 1 ? 8 * Math.floor(index / 5) : 0);
  const used = across ? xOf(across - 1) + pitch / 2 : 0;
  const at = (index) =>
    place === 2
      ? [xOf(Math.floor(index / 5)) - used / 2 - (counted ? 18 : 0), PAD + 12 + (index % 5) * 26.5]
      : [xOf(index % across) - used / 2, PAD + ROD / 2 + Math.floor(index / across) * (ROD + PAD)];
  return { place, count, at, width: Math.max(used + 2 * PAD, (isTask ? [160, 150, 110] : [110, 76, 76])[place]) };
}

function pileNode(piece, { at, height, columns }, pile, counts) {
  let [left, total, seen] = [0, 0, 0];
  const columnNode = ({ place, count, at: placeOf, width }) => {
    const kind = PLACES[place];
    const isLit = piece.lit === kind.name;
    const standing = count - (piece.piles[pile]?.crossed[place] ?? 0);
    const totals = times(standing, (index) => {
      total += kind.worth;
      const [x, y] = placeOf(index);
      const where = [
        [x, y],
        [x, y + ROD / 2],
        [x + 30, y],
      ][place];
      return !pile && seen++ < piece.counted && badge(total, where, place ? 16 : 30);
    });
    const tap = piece.is_task && !pile ? () => counts.with(place, count - 1) : undefined;
    const blockNode = (index) =>
      group(
        {
          key: `block ${index}`,
          at: placeOf(index),
          enter: "pop",
          label: `${tap ? "Take away a" : "A"} ${kind.one}`,
          tap,
        },
        group({ opacity: index < standing ? 1 : place === 2 ? 0.7 : 0.4 }, block(kind)),
        index >= standing && cross(Math.max(16, kind.across * CUBE * 0.8), Math.max(16, kind.down * CUBE * 0.8)),
      );
    left += width + 4;
    return group(
      { key: kind.name, at: [left - 2 - width / 2, 0] },
      rect(-width / 2, 2, width, height - 4, 14, isLit ? GLOW : kind.mat, isLit ? pen(GOLD, 4) : {}),
      text(kind.name, 0, height - 19, 19, kind.edge),
      times(count, blockNode),
      totals,
    );
  };
  return group({ key: `pile ${pile}`, at }, columns.map(columnNode));
}

function block({ across, down, fill, edge }) {
  const [width, height] = [across * CUBE, down * CUBE];
  const cuts = [
    ...times(across - 1, (index) => `M${(index + 1) * CUBE - width / 2} ${-height / 2}v${height}`),
    ...times(down - 1, (index) => `M${-width / 2} ${(index + 1) * CUBE - height / 2}h${width}`),
  ];
  return [
    rect(-width / 2, -height / 2, width, height, 2, fill, pen(edge, 2)),
    down > 1 && line(cuts.join(""), edge, 1),
  ];
}
