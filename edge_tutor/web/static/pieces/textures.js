// Each colour has a texture of its own, so that no child has to tell them apart by hue.

import { circle, line, rect } from "./paint.js";
import { node, svgOf } from "./svg.js";

const TEXTURES = {
  red: ["#ea6a5e", [circle(3, 3, 2, "#ffd9d4"), circle(9, 9, 2, "#ffd9d4")]],
  blue: ["#5c9bea", line("M-3 3l6-6M0 12L12 0M9 15l6-6", "#a9cbf7", 2.5)],
  yellow: ["#ffd24d", []],
  green: ["#4fb277", line("M0 6h12M6 0v12", "#b4e5c6", 1.6)],
};

const patterns = Object.entries(TEXTURES).map(([colour, [fill, marks]]) =>
  node(
    "pattern",
    { id: `texture-${colour}`, width: 12, height: 12, patternUnits: "userSpaceOnUse" },
    rect(0, 0, 12, 12, 0, fill),
    marks,
  ),
);
document.body.appendChild(svgOf("0 0 1 1", patterns)).id = "textures";

export const texture = (colour) => `url(#texture-${colour})`;
