// The whiteboard: shares the room among its parts and redraws only those that changed.

import { onChoiceTapped, pointAtChoice, showChoices } from "./choices.js";
import { byId, changeDetector, pictureUrl } from "./dom.js";
import { fit, keepFitted } from "./fit.js";
import { onThingTapped, pointAtGroup, showGroups } from "./groups.js";
import { popIn } from "./motion.js";
import { onPieceTouched, pieceBox, showPiece } from "./pieces/stage.js";
import { showTiles } from "./tiles.js";
import { followVoice } from "./voice.js";
import { isShort, lightAsRead, onWordTapped, showWords } from "./words.js";

const MOST_WORDS_CENTRED = 12;

const whiteboard = byId("board");
const headline = byId("headline");
const illustration = byId("illustration");
const [wordsBox, groupsBox, tilesBox] = ["words", "groups", "tiles"].map((id) => byId(id).parentElement);
const boxes = [wordsBox, groupsBox, tilesBox];
boxes.forEach(keepFitted);
headline.after(pieceBox);

const boardChanged = changeDetector();
const groupsChanged = changeDetector();
const pictureChanged = changeDetector();
const textChanged = changeDetector();

/** `question` tells questions apart: the child's work must not carry over to a lookalike board. */
export function showBoard(board, question, { caption = "", wordMs = [] } = {}) {
  const isNewLine = followVoice(caption, wordMs);
  if (boardChanged([board, question])) redraw(board, question);
  const texts = board.words.map((word) => word.text);
  if (textChanged(texts) || isNewLine) lightAsRead(texts);
}

/** `report` is given a control and its value. */
export function onBoardTapped(report) {
  onChoiceTapped((value) => report("choice", value));
  onThingTapped((value) => report("thing", value));
  onWordTapped((index) => report("word", String(index)));
  onPieceTouched(report);
}

function redraw(board, question) {
  shareRoom(board);
  showWords(board.words, board.sounds_out);
  if (groupsChanged([board.groups, board.framed, question])) showGroups(board.groups, board.framed);
  showTiles(board.tiles);
  if (pictureChanged(board.picture) && board.picture) {
    illustration.src = pictureUrl(board.picture);
    popIn(illustration);
  }
  showChoices(board.choices);
  showPiece(board.piece, question);
  pointAt(board.pointed);
  boxes.forEach(fit);
}

function shareRoom({ words, groups, tiles, picture, piece, choices }) {
  wordsBox.hidden = !words.length;
  groupsBox.hidden = !groups.length;
  tilesBox.hidden = !tiles.length;
  pieceBox.hidden = !piece;
  illustration.hidden = !picture;
  illustration.classList.toggle("alone", !words.length);
  illustration.classList.toggle("slim", !isShort(words));
  headline.hidden = !words.length && !picture;
  headline.classList.toggle("roomy", Boolean(picture) || !isShort(words));
  const isStory = piece?.kind === "scene";
  const isWordy = words.length > MOST_WORDS_CENTRED;
  const isBeside = piece ? isSquarish(piece, words) || (isStory && isWordy && choices.length > 0) : !words.length;
  whiteboard.classList.toggle("story", isStory);
  whiteboard.classList.toggle("wordy", isWordy);
  whiteboard.classList.toggle("with-piece", Boolean(piece));
  whiteboard.classList.toggle("side-by-side", isBeside && !headline.hidden);
  const isEmpty = [headline, groupsBox, tilesBox, pieceBox].every((part) => part.hidden);
  whiteboard.classList.toggle("blank", isEmpty && !choices.length);
  byId("choices").classList.toggle("on-board", isEmpty && choices.length > 0);
  headline.classList.toggle("brief", words.map((word) => word.text).join("").length <= 2);
}

/** Such a piece needs all the height of a wide board, and leaves room at its side. */
function isSquarish({ kind, rows, shapes, blank, bars, picture }, words) {
  if (kind === "grid") return rows > 4 && words.length <= 5;
  if (kind === "shapes") return shapes.length === 1 && !blank;
  if (kind === "bars") return bars.length === 1 && bars[0].is_round;
  return kind === "clock" || (kind === "drum" && !picture);
}

function pointAt(pointed) {
  for (const old of document.querySelectorAll(":is(#board, #choices) :is(.pointed, .lit)"))
    old.classList.remove("pointed", "lit");
  const [kind, index] = (pointed ?? "").split(":");
  if (kind === "words" || kind === "piece") byId(kind).classList.add("pointed");
  if (kind === "group") pointAtGroup(Number(index));
  if (kind === "choice") pointAtChoice(Number(index));
  if (kind === "tile") byId("tiles").children[Number(index)]?.classList.add("pointed");
}
