// Sound boxes and letter tiles. The work is what each box holds, and the box or tile that is picked.

import { distance, roomiest } from "./layout.js";
import { BLUE, GLOW, GOLD, INK, SKY, SOFT, WHITE, dashed, group, image, pen, rect, square, text } from "./paint.js";

const [BOX, TILE, PICTURE] = [84, 72, 104];

export const start = ({ boxes }) => ({ boxes, box: null, tile: null });
export const answer = (_, { boxes }) => (boxes.every(Boolean) ? boxes.join("") : null);

export function draw(piece, { boxes, box, tile }, room) {
  const layouts = [1, 2].flatMap((rows) => [true, false].map((isBeside) => arranged(piece, rows, isBeside)));
  const { width, height, pictureAt, boxAt, tileAt } = roomiest(room, layouts);
  const isOpen = piece.tray.length > 0;
  const put = (index, letters) => ({ boxes: boxes.with(index, letters), box: null, tile: null });
  const boxNear = (point) => boxes.findIndex((_, index) => distance(boxAt(index), point) < BOX * 0.6);
  const next = box ?? (boxes.includes("") ? boxes.indexOf("") : piece.lit);

  // A tile is never used up, as a word may need it twice.
  const tileNode = (letters, index) =>
    group(
      {
        key: `tile ${index} ${letters}`,
        at: tileAt(index),
        enter: "pop",
        label: `Tile ${letters}`,
        tap: () => (next === null ? { boxes, box, tile: tile === index ? null : index } : put(next, letters)),
        drop: (point) => (boxNear(point) < 0 ? undefined : put(boxNear(point), letters)),
      },
      face(letters, tile === index ? GLOW : "#fff3dc", tile === index ? BLUE : "#d9ae66", tile === index ? 5 : 2),
    );

  function tapped(index) {
    if (tile !== null) return put(index, piece.tray[tile]);
    if (boxes[index] !== piece.boxes[index]) return put(index, piece.boxes[index]);
    return { boxes, box: box === index ? null : index, tile };
  }

  function boxNode(letters, index) {
    const isLit = index === piece.lit;
    const isNext = isOpen && index === next;
    const source = letters !== piece.boxes[index] ? piece.tray.indexOf(letters) : -1;
    const from = source < 0 ? undefined : tileAt(source).map((each, axis) => each - boxAt(index)[axis]);
    const edge = isLit ? pen(GOLD, 5) : isNext ? pen(BLUE, 4) : letters ? pen("#9cc2ee", 2.5) : dashed(SOFT);
    return group(
      {
        key: `box ${index}`,
        at: boxAt(index),
        label: `Box ${index + 1}, ${letters || "empty"}`,
        tap: isOpen ? () => tapped(index) : undefined,
      },
      square(BOX - 7, 14, isLit ? GLOW : letters ? SKY : WHITE, edge),
      letters &&
        group(
          { key: `letters ${letters}`, enter: "pop", from },
          from ? face(letters, "#fff3dc", "#d9ae66", 2) : written(letters),
        ),
    );
  }

  const nodes = [
    piece.picture && image(piece.picture, PICTURE, ...pictureAt),
    boxes.map(boxNode),
    piece.tray.map(tileNode),
  ];
  return { name: "Sound boxes", width, height, nodes };
}

function arranged({ boxes, tray, picture }, rows, isBeside) {
  const columns = Math.ceil(tray.length / rows);
  const [beside, above] = [picture && isBeside ? PICTURE + 8 : 0, picture && !isBeside ? PICTURE + 4 : 0];
  const upper = beside + boxes.length * BOX;
  const width = Math.max(upper, columns * TILE);
  const band = beside ? PICTURE : BOX;
  const left = (width - upper) / 2;
  return {
    width,
    height: above + band + (tray.length ? 14 + rows * (TILE + 2) : 0),
    pictureAt: above ? [width / 2, PICTURE / 2] : [left + PICTURE / 2, band / 2],
    boxAt: (index) => [left + beside + (index + 0.5) * BOX, above + band / 2],
    tileAt(index) {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, tray.length - row * columns);
      return [width / 2 + ((index % columns) - (inRow - 1) / 2) * TILE, above + band + 12 + (row + 0.5) * (TILE + 2)];
    },
  };
}

const written = (letters) => text(letters, 0, -3, Math.min(46, 104 / (letters.length + 0.6)), INK);
const face = (letters, fill, edge, weight) => [
  rect(-32, -29, 64, 64, 12, edge),
  square(64, 12, fill, pen(edge, weight)),
  written(letters),
];
