// Draws a whole view from the server.

import { showBoard } from "./board.js";
import { showCaption } from "./caption.js";
import { showPicture } from "./cards.js";
import { cheer } from "./cheer.js";
import { byId } from "./dom.js";
import { focusQuietly, usesKeyboard } from "./focus.js";
import { showProgress } from "./progress.js";
import { offerTalk } from "./talk_button.js";

const FACE_LABELS = {
  resting: "The robot is resting, and is not listening",
  listening: "Your turn: the robot is listening",
  hearing: "The robot can hear you",
  thinking: "The robot is thinking",
  speaking: "The robot is speaking",
};
const HOLD_TO_TALK_LABELS = { ...FACE_LABELS, listening: "Your turn: hold the microphone button and talk" };

// Where the keyboard lands. In a lesson it lands nowhere, so that Space is free for talking.
const FIRST_BUTTONS = { who: ".child", menu: "#start", choosing: ".lesson", paused: "#resume", finished: ".home" };

// Unknown until the first view, so joining a lesson midway doesn't cheer for old answers.
let cheersSeen = null;
let phaseChanged = () => {};

export const currentPhase = () => document.body.dataset.phase;

export const isListening = () => document.body.classList.contains("listens");

export function onPhaseChanged(listener) {
  phaseChanged = listener;
}

export function showView(view) {
  showPhase(view.phase, view.face, view.phase === "lesson" && Boolean(view.hold_to_talk));
  showProgress(view.done, view.total);
  document.querySelectorAll(".lesson-picture").forEach((image) => showPicture(image, view.picture));
  showCaption(view.caption);
  showBoard(view.board, view.question, { caption: view.caption, wordMs: view.word_ms });
  if (cheersSeen !== null && view.cheers > cheersSeen) cheer();
  cheersSeen = view.cheers;
}

export function showOffline() {
  showPhase("offline", "resting", false);
  cheersSeen = null;
}

export function showWaiting(text) {
  showPhase("waiting", "resting", false);
  showCaption(text);
}

function showPhase(phase, face, holdToTalk) {
  const isNew = phase !== currentPhase();
  Object.assign(document.body.dataset, { phase, face });
  document.body.classList.toggle("listens", phase === "lesson" || (["grown_up", "finished"].includes(phase) && face !== "resting"));
  byId("face").setAttribute("aria-label", (holdToTalk ? HOLD_TO_TALK_LABELS : FACE_LABELS)[face]);
  offerTalk(holdToTalk);
  if (!isNew) return;
  phaseChanged(phase);
  if (usesKeyboard() && phase in FIRST_BUTTONS) focusQuietly(document.querySelector(FIRST_BUTTONS[phase]));
}
