// The whiteboard: shares the room among its parts and redraws only those that changed.

import { showChoices } from "./choices.js";
import { byId, changeDetector, pictureUrl } from "./dom.js";
import { fit, keepFitted } from "./fit.js";
import { pointAtGroup, showGroups } from "./groups.js";
import { popIn } from "./motion.js";
import { showTiles } from "./tiles.js";
import { isShort, showWords } from "./words.js";

const whiteboard = byId("board");
const headline = byId("headline");
const illustration = byId("illustration");
const [wordsBox, groupsBox, tilesBox] = ["words", "groups", "tiles"].map((id) => byId(id).parentElement);
const boxes = [wordsBox, groupsBox, tilesBox];
boxes.forEach(keepFitted);

const boardChanged = changeDetector();
const groupsChanged = changeDetector();
const pictureChanged = changeDetector();

/** `step` tells questions apart: the child's count must not carry over to a lookalike board. */
export function showBoard(board, step) {
  if (!boardChanged([board, step])) return;
  shareRoom(board);
  showWords(board.words);
  if (groupsChanged([board.groups, board.framed, step])) showGroups(board.groups, board.framed);
  showTiles(board.tiles);
  if (pictureChanged(board.picture) && board.picture) {
    illustration.src = pictureUrl(board.picture);
    popIn(illustration);
  }
  showChoices(board.choices);
  pointAt(board.pointed);
  boxes.forEach(fit);
}

function shareRoom({ words, groups, tiles, picture }) {
  wordsBox.hidden = !words.length;
  groupsBox.hidden = !groups.length;
  tilesBox.hidden = !tiles.length;
  illustration.hidden = !picture;
  illustration.classList.toggle("alone", !words.length);
  illustration.classList.toggle("slim", !isShort(words));
  headline.hidden = !words.length && !picture;
  headline.classList.toggle("roomy", Boolean(picture) || !isShort(words));
  whiteboard.classList.toggle("side-by-side", Boolean(picture) && !words.length);
  whiteboard.classList.toggle("blank", headline.hidden && groupsBox.hidden && tilesBox.hidden);
}

function pointAt(pointed) {
  whiteboard.querySelectorAll(".pointed, .lit").forEach((old) => old.classList.remove("pointed", "lit"));
  const [kind, index] = (pointed ?? "").split(":");
  if (kind === "words") byId("words").classList.add("pointed");
  if (kind === "group") pointAtGroup(Number(index));
  if (kind === "tile") byId("tiles").children[Number(index)]?.classList.add("pointed");
}
