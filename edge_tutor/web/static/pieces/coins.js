// US coins, true in size to each other. The work is the coins in the purse.

import { holds, roomiest, sum, times } from "./layout.js";
import {
  GLOW,
  GOLD,
  INK,
  SKY,
  WHITE,
  badge,
  circle,
  group,
  image,
  line,
  path,
  pen,
  rect,
  text,
  toggled,
} from "./paint.js";

const PER_MM = 3.6;
const CELL = 92;
const [PAD, GAP, CLASP, STALL] = [8, 14, 18, 116];
const COPPER = { face: "#e0a173", relief: "#c57f4e", edge: "#94532a" };
const SILVER = { face: "#e3e7ec", relief: "#b9c1cc", edge: "#737e8e" };
const COINS = {
  1: { name: "Penny", mm: 19.05, ...COPPER, looks: -1 },
  5: { name: "Nickel", mm: 21.21, ...SILVER, face: "#d9dad6", looks: 1 },
  10: { name: "Dime", mm: 17.91, ...SILVER, looks: 1, isReeded: true },
  25: { name: "Quarter", mm: 24.26, ...SILVER, looks: 1, isReeded: true },
};
const HEAD = "M-14 20q9-4 9-11-8 1-9-2l-1-7-4-2 4-8c-1-12 6-17 15-17 12 0 18 9 16 19-1 7-6 10-6 17 0 5 5 7 7 11z";

export const answer = ({ coins }, purse) => sum(purse.map((index) => coins[index]));

export function draw(piece, purse, room) {
  const count = Math.max(1, piece.coins.length);
  const layouts = times(count, (index) => count - index).flatMap((columns) =>
    [0, 1].map((axis) => arranged(piece, count, columns, axis)),
  );
  const { width, height, columns, stall, table, bag } = roomiest(room, layouts);
  const placeIn = ({ x, y }, index) => [
    x + PAD + ((index % columns) + 0.5) * CELL,
    y + PAD + (Math.floor(index / columns) + 0.5) * CELL,
  ];

  function coinNode(cents, index) {
    const isPaid = purse.includes(index);
    const touch = piece.is_task && {
      tap: () => toggled(purse, index),
      drop: (point) => (holds(bag, point) === isPaid ? purse : toggled(purse, index)),
    };
    return group(
      {
        key: `coin ${index} ${cents}`,
        at: isPaid ? placeIn(bag, purse.indexOf(index)) : placeIn(table, index),
        enter: "pop",
        label: `${COINS[cents].name}, ${cents}¢${isPaid ? ", in the purse" : ""}`,
        ...touch,
      },
      coin(cents),
      index < piece.counted && badge(sum(piece.coins.slice(0, index + 1)), [24, -32], 20),
    );
  }

  const nodes = [
    rect(table.x, table.y, table.width, table.height, 22, SKY),
    piece.is_task && purseNode(bag),
    piece.buying && forSale(piece, stall),
    piece.coins.map(coinNode),
  ];
  return { name: "Coins", width, height, nodes };
}

/** What is for sale, the coins and the purse follow each other along one axis. */
function arranged({ buying, is_task: isTask }, count, columns, axis) {
  const size = { width: columns * CELL + 2 * PAD, height: Math.ceil(count / columns) * CELL + 2 * PAD };
  const clasp = isTask ? CLASP : 0;
  if (axis) {
    const width = Math.max(size.width, buying ? 220 : 0);
    const table = { x: (width - size.width) / 2, y: buying ? 96 : 0, ...size };
    const bag = { ...table, y: table.y + size.height + GAP + clasp };
    const stall = [
      [width / 2 - 52, 44],
      [width / 2 + 52, 44],
    ];
    return { width, height: (isTask ? bag : table).y + size.height + 3, columns, stall, table, bag };
  }
  const height = Math.max(size.height + clasp + 3, buying ? 156 : 0);
  const table = { x: buying ? STALL : 0, y: (height + clasp - size.height) / 2, ...size };
  const bag = { ...table, x: table.x + size.width + GAP };
  const stall = [
    [52, height / 2 - 28],
    [54, height / 2 + 48],
  ];
  return { width: (isTask ? bag : table).x + size.width + 3, height, columns, stall, table, bag };
}

function coin(cents) {
  const { mm, face, relief, edge, looks, isReeded } = COINS[cents];
  const radius = (mm * PER_MM) / 2;
  return [
    circle(0, 0, radius, face, pen(edge, 2)),
    isReeded &&
      circle(0, 0, radius - 2.5, "none", { ...pen(edge, 3), "stroke-dasharray": "1.2 2.4", "stroke-linecap": "butt" }),
    circle(0, 0, radius - 5, "none", pen(relief, 1.5)),
    path(HEAD, relief, { transform: `translate(0 ${-radius * 0.2}) scale(${(looks * radius) / 46} ${radius / 46})` }),
    text(`${cents}¢`, 0, radius * 0.42, 13 + radius / 4, INK, { ...pen(face, 4), "paint-order": "stroke" }),
  ];
}

const purseNode = ({ x, y, width, height }) => [
  [-8, 8].map((side) => circle(x + width / 2 + side, y - 9, 8, "#ffd24d", pen(GOLD, 2))),
  path(
    `M${x + 8} ${y}h${width - 16}q8 20 8 ${height - 36}q0 36-36 36H${x + 36}q-36 0-36-36q0 ${56 - height} 8 ${36 - height}z`,
    "#fbe0e4",
    { ...pen("#c8607a", 4), class: "purse" },
  ),
  line(`M${x + 8} ${y}h${width - 16}`, GOLD, 7),
];

const forSale = ({ buying, price }, [thing, tag]) => [
  image(buying, 92, ...thing),
  price > 0 &&
    group(
      { key: "price", at: tag },
      path("M-50 0l18-22h74q6 0 6 6v32q0 6-6 6h-74z", GLOW, pen(GOLD, 2.5)),
      circle(-35, 0, 3.5, WHITE, pen(GOLD, 2)),
      text(`${price}¢`, 9, 0, price > 99 ? 25 : 29),
    ),
];
