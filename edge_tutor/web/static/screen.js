// Draws a whole view from the server.

import { showBoard } from "./board.js";
import { cheer } from "./cheer.js";
import { byId, setText } from "./dom.js";
import { fit, keepFitted } from "./fit.js";
import { showProgress } from "./progress.js";
import { offerTalk } from "./talk_button.js";

const FACE_LABELS = {
  resting: "The robot is resting",
  listening: "Your turn: the robot is listening",
  hearing: "The robot can hear you",
  thinking: "The robot is thinking",
  speaking: "The robot is speaking",
};
const HOLD_TO_TALK_LABELS = { ...FACE_LABELS, listening: "Your turn: hold the microphone button and talk" };

// Unknown until the first view, so joining a lesson midway doesn't cheer for old answers.
let cheersSeen = null;

keepFitted(byId("speech"));

export const currentPhase = () => document.body.dataset.phase;

export function showView(view) {
  const justFinished = view.phase === "finished" && currentPhase() !== "finished";
  showPhase(view.phase, view.face, view.phase === "lesson" && Boolean(view.hold_to_talk));
  showProgress(view.done, view.total);
  if (setText(byId("caption"), view.caption)) fit(byId("speech"));
  showBoard(view.board, view.question, { caption: view.caption, wordMs: view.word_ms });
  if (justFinished || (cheersSeen !== null && view.cheers > cheersSeen)) cheer();
  cheersSeen = view.cheers;
}

export function showOffline() {
  showPhase("offline", "resting", false);
  cheersSeen = null;
}

function showPhase(phase, face, holdToTalk) {
  Object.assign(document.body.dataset, { phase, face });
  byId("face").setAttribute("aria-label", (holdToTalk ? HOLD_TO_TALK_LABELS : FACE_LABELS)[face]);
  offerTalk(holdToTalk);
}
