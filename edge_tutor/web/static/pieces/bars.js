// Bars and pies cut into parts. The work is the shaded parts of the one that the child may shade.

import { polar, roomiest, sum, times } from "./layout.js";
import { INK, WHITE, badge, group, numeral, path, pen, toggled } from "./paint.js";
import { texture } from "./textures.js";

const [LENGTH, THICKNESS, RADIUS, GAP] = [420, 68, 88, 18];
const UNEVEN = [1, 2.9, 0.7, 1.8, 0.6, 2.3];

/** The last whole with nothing shaded; any others are there to compare with. */
function ownOf({ bars }) {
  const empty = bars.findLastIndex((bar) => !bar.shaded);
  return empty < 0 ? bars.length - 1 : empty;
}

export const start = (piece) => times(piece.bars[ownOf(piece)].shaded, (part) => part);
export const answer = (piece, shaded) => `${shaded.length}/${piece.bars[ownOf(piece)].parts}`;

export function draw(piece, shaded, room) {
  const longest = Math.max(...piece.bars.map(({ label }) => (/^\d+\/\d+$/.test(label) ? 2 : label.length)));
  // Between two pies, a label could be either's.
  const below = longest && piece.bars.every((bar) => bar.is_round) ? 58 : 0;
  const forLabel = longest && !below ? 22 + 16 * longest : 0;
  const sizes = piece.bars.map((bar) => (bar.is_round ? [2 * RADIUS, 2 * RADIUS] : [LENGTH, THICKNESS]));
  const pitches = sizes.map(([width, height]) => [width + forLabel + GAP, height + below + GAP]);
  const along = (axis) => ({
    axis,
    [axis ? "height" : "width"]: sum(pitches.map((pitch) => pitch[axis])),
    [axis ? "width" : "height"]: Math.max(...pitches.map((pitch) => pitch[1 - axis])),
  });
  // Bars are compared by length, so they are always stacked.
  const { width, height, axis } = roomiest(
    room,
    piece.bars.some((bar) => bar.is_round) ? [along(0), along(1)] : [along(1)],
  );

  function whole(bar, index) {
    const before = sum(pitches.slice(0, index).map((pitch) => pitch[axis])) + pitches[index][axis] / 2;
    const [x, y] = axis ? [width / 2, before] : [before, height / 2];
    const at = [x + forLabel / 2, y - below / 2];
    const labelAt = below ? [0, RADIUS + 34] : [-(sizes[index][0] + forLabel) / 2 - 3, 0];
    const isOwn = piece.is_task && index === ownOf(piece);
    const isShaded = (part) => (isOwn ? shaded.includes(part) : part < bar.shaded);
    const parts = cuts(bar).map(bar.is_round ? slice : strip);
    const numbered = parts.filter(
      (_, part) => piece.numbered === "all" || (piece.numbered === "shaded" && isShaded(part)),
    );
    const partNode = ({ d }, part) =>
      path(d, isShaded(part) ? texture("blue") : WHITE, {
        key: `part ${part}`,
        label: `Part ${part + 1}`,
        "aria-pressed": isShaded(part),
        tap: isOwn ? () => toggled(shaded, part) : undefined,
        ...pen(INK, 3),
      });
    return group(
      { key: `whole ${index}`, at, enter: "fade" },
      parts.map(partNode),
      numbered.map(({ middle }, count) => badge(count + 1, middle, bar.parts > 8 ? 15 : 20)),
      bar.label && numeral(bar.label, ...labelAt, 28),
    );
  }

  return { name: "Parts of a whole", width, height, nodes: piece.bars.map(whole) };
}

/** Where each part begins and ends, as shares of the whole. */
function cuts({ parts, is_uneven: isUneven }) {
  const weights = times(parts, (part) => (isUneven ? UNEVEN[part % UNEVEN.length] : 1));
  const upTo = (part) => sum(weights.slice(0, part)) / sum(weights);
  return times(parts, (part) => [upTo(part), upTo(part + 1)]);
}

const strip = ([from, to]) => ({
  d: `M${(from - 0.5) * LENGTH} ${-THICKNESS / 2}H${(to - 0.5) * LENGTH}v${THICKNESS}H${(from - 0.5) * LENGTH}z`,
  middle: [((from + to) / 2 - 0.5) * LENGTH, 0],
});

function slice([from, to]) {
  const [first, half, last] = [from, (from + to) / 2, to].map((share) => polar(RADIUS, share * 360));
  const rim = `${first}A${RADIUS} ${RADIUS} 0 0 1 ${half}A${RADIUS} ${RADIUS} 0 0 1 ${last}z`;
  return to - from === 1
    ? { d: `M${rim}`, middle: [0, 0] }
    : { d: `M0 0L${rim}`, middle: half.map((each) => each * 0.68) };
}
