// A drum, with a dot for each beat. The work is the number of beats.

import { times } from "./layout.js";
import { INK, ORANGE, circle, ellipse, group, image, line, path, pen } from "./paint.js";

const MOST_BEATS = 20;
const DOT = 40;

export const start = ({ beats }) => ({ beats });
export const answer = (_, { beats }) => beats;

export function draw({ picture }, { beats }) {
  const width = picture ? 400 : 240;
  const middle = width - 120;
  const pitch = Math.min(DOT, width / beats);
  const dot = (index) =>
    group(
      { key: `beat ${index}`, at: [width / 2 + (index - (beats - 1) / 2) * pitch, 196], enter: "pop", class: "beat" },
      circle(0, 0, pitch * 0.38, ORANGE),
    );
  const tap = () => ({ beats: Math.min(beats + 1, MOST_BEATS) });
  return {
    name: "Drum",
    width,
    height: 216,
    nodes: [
      picture && image(picture, 150, 80, 96),
      group(
        { key: "drum", at: [middle, 62], label: "Beat the drum", tap },
        DRUM,
        beats > 0 && ellipse(0, 0, 46, 13, "none", { key: `ripple ${beats}`, enter: "pop", ...pen("#e8c98f", 3) }),
        stick(-1, beats),
        stick(1, beats),
      ),
      times(beats, dot),
    ],
  };
}

/** The sticks take turns to strike. */
function stick(side, beats) {
  const isDown = beats > 0 && beats % 2 === (side < 0 ? 1 : 0);
  return group(
    { key: `stick ${side}`, at: [side * 104, -44], turn: side * (isDown ? -28 : -4) },
    line(`M0 0h${-side * 76}`, "#a9713a", 7),
    circle(-side * 80, 0, 10, "#f6dfb2", pen("#a9713a", 2.5)),
  );
}

const DRUM = [
  path("M-88 0v74a88 28 0 0 0 176 0V0z", "#e2604f", pen(INK, 3)),
  line("M-86 18l20 68 22-52 22 62 22-58 22 58 22-62 22 52 20-68", "#fff3dc", 3.5),
  path("M-88 66v10a88 28 0 0 0 176 0V66a88 28 0 0 1-176 0zM-88 0v11a88 28 0 0 0 176 0V0z", "#ffcb3d", pen(INK, 3)),
  ellipse(0, 0, 88, 28, "#fff8e8", pen(INK, 3)),
];
