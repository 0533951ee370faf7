// Shows the board's piece, and keeps what the child builds on it.
//
// Each kind of piece has `draw(piece, work, room)`, which gives a width, a height and nodes. It may have
// `start(piece)`, the work before any touch; `answer(piece, work)`, null while it is unfinished; and
// `steps(piece, work)`, buttons that each lead to other work.

import { changeDetector, element } from "../dom.js";
import { welcome } from "./arrivals.js";
import * as model from "./bar_model.js";
import * as bars from "./bars.js";
import * as baskets from "./baskets.js";
import * as blocks from "./blocks.js";
import * as builder from "./builder.js";
import * as clock from "./clock.js";
import * as coins from "./coins.js";
import * as drum from "./drum.js";
import * as grid from "./grid.js";
import * as hideout from "./hideout.js";
import { scaleIn } from "./layout.js";
import * as line from "./number_line.js";
import { onMeasured } from "./outlines.js";
import * as rows from "./rows.js";
import * as scene from "./scene.js";
import * as shapes from "./shapes.js";
import { patch, svgElement } from "./svg.js";
import * as frame from "./ten_frame.js";
import { TICK, UNDO, showTools } from "./tools.js";
import { listenForTouch } from "./touch.js";

const KINDS = {
  line, frame, baskets, rows, hideout, blocks, grid, bars, model, shapes, clock, coins, builder, drum, scene,
};
const SMALLEST_SCREEN_PX = 480;
const MOST_ENLARGED = 1.4;
const MOST_CHARACTERS = 300;

export const pieceBox = element("div");
pieceBox.id = "piece";
const stage = pieceBox.appendChild(svgElement("svg"));
stage.setAttribute("role", "group");

const pieceChanged = changeDetector();
let piece = null;
let history = [];
let report = () => {};

export function showPiece(wanted, question) {
  if (pieceChanged([wanted, question])) {
    if (wanted?.kind !== piece?.kind) stage.replaceChildren();
    piece = wanted ?? null;
    history = piece ? [KINDS[piece.kind].start?.(piece) ?? []] : [];
  }
  draw();
}

export function onPieceTouched(listener) {
  report = listener;
}

function draw(work = history.at(-1)) {
  showTools(piece?.is_task ? toolsFor(KINDS[piece.kind], work) : []);
  const { clientWidth, clientHeight } = pieceBox;
  if (!piece || !clientWidth || !clientHeight) return;
  const unit = Math.min(innerWidth, innerHeight) / SMALLEST_SCREEN_PX;
  const room = { width: clientWidth / unit, height: clientHeight / unit };
  const drawing = KINDS[piece.kind].draw(piece, work, room);
  const scale = Math.min(scaleIn(room, drawing), MOST_ENLARGED);
  const [width, height] = [room.width / scale, room.height / scale];
  stage.setAttribute("viewBox", `${(drawing.width - width) / 2} ${(drawing.height - height) / 2} ${width} ${height}`);
  stage.setAttribute("aria-label", drawing.name);
  welcome(patch(stage, drawing.nodes), stage);
}

function toolsFor(kind, work) {
  const answer = kind.answer?.(piece, work) ?? null;
  const steps = kind.steps?.(piece, work) ?? [];
  return [
    { ...UNDO, isOff: history.length < 2, pressed: undo },
    ...steps.map((step) => ({ ...step, isOff: step.work === undefined, pressed: () => commit(step.work) })),
    { ...TICK, isOff: answer === null, pressed: () => report("built", String(answer)) },
  ];
}

function undo() {
  history.pop();
  commit();
}

function commit(work = history.at(-1)) {
  if (JSON.stringify(work) !== JSON.stringify(history.at(-1))) history.push(work);
  draw();
  const state = KINDS[piece.kind].answer?.(piece, work) ?? Object.values(work).flat().join(" ");
  report("thing", `${piece.kind}:${state}`.slice(0, MOST_CHARACTERS));
}

listenForTouch(stage, { preview: draw, commit });
onMeasured(() => draw());
new ResizeObserver(() => draw()).observe(pieceBox);
