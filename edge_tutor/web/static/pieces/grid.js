// An array of things, or a rectangle of unit squares. The work is the rows that the child has lit.

import { times } from "./layout.js";
import { BLUE, GLOW, GOLD, INK, ORANGE, SKY, badge, group, image, line, pen, rect, text, toggled } from "./paint.js";

const CELL = 46;

export function draw({ rows, columns, picture, ringed, totals, sides, traced }, lit) {
  const pitch = picture ? CELL + 7 : CELL;
  const [wide, tall] = [columns * CELL, rows * pitch];
  const size = Math.max(24, 2.3 * Math.max(rows * 1.3, columns));
  const [margin, top] = [sides || totals ? size * 2.3 : 10, sides ? size * 1.6 : 8];

  function row(index) {
    const isLit = lit.includes(index);
    const y = (pitch - CELL) / 2;
    const cell = (column) =>
      picture
        ? image(picture, CELL - 2, (column + 0.5) * CELL, pitch / 2)
        : rect(column * CELL, 0, CELL, CELL, 0, isLit ? GLOW : index < ringed ? "#c9e0fb" : SKY, pen("#6f9bd6", 2));
    return group(
      {
        key: `row ${index}`,
        at: [margin, top + index * pitch],
        label: `Row ${index + 1}`,
        "aria-pressed": isLit,
        tap: () => toggled(lit, index),
      },
      rect(-3, y, wide + 6, CELL, 16, isLit && picture ? GLOW : "transparent"),
      times(columns, cell),
      isLit &&
        rect(2, y + 3, wide - 4, CELL - 6, 12, "none", { key: "lit", ...pen(GOLD, 3), "stroke-dasharray": "2 7" }),
    );
  }

  const middleOf = (index) => top + (index + 0.5) * pitch;
  const inset = picture ? 0 : 3;
  const ring = (index) =>
    rect(margin - 5, middleOf(index) - CELL / 2 + inset, wide + 10, CELL - 2 * inset, picture ? 20 : 6, "none", {
      key: `ring ${index}`,
      enter: "fade",
      said: (index + 1) * columns,
      ...pen(BLUE, 3),
    });
  const corners = [
    [margin, top],
    [margin + wide, top],
    [margin + wide, top + tall],
    [margin, top + tall],
  ];
  const side = (index) =>
    line(`M${corners[index]}L${corners[(index + 1) % 4]}`, ORANGE, 8, {
      key: `side ${index}`,
      enter: "draw",
      pathLength: 1,
    });

  return {
    name: "Grid",
    width: wide + 2 * margin,
    height: top + tall + 8,
    nodes: [
      times(rows, row),
      group({ key: "marks", class: "inert" }, times(Math.min(ringed, rows), ring), times(Math.min(traced, 4), side)),
      times(Math.min(totals, rows), (index) =>
        badge((index + 1) * columns, [margin + wide + size * 1.3, middleOf(index)], size * 0.8),
      ),
      sides && [
        text(columns, margin + wide / 2, top - size * 0.9, size * 1.2, INK),
        text(rows, margin - size * 1.1, top + tall / 2, size * 1.2, INK),
      ],
    ],
  };
}
