// Joins the socket, the sound and the screen.

import { wakeAudio } from "./audio_context.js";
import { onChoiceTapped } from "./choices.js";
import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { onThingTapped } from "./groups.js";
import { onHeld } from "./hold_button.js";
import { selectedLesson, showLessons } from "./menu.js";
import { Microphone } from "./microphone.js";
import { clearNotice, showNotice } from "./notice.js";
import { currentPhase, showOffline, showView } from "./screen.js";
import { hush, playClip } from "./speaker.js";

const PERMISSION_WAIT_MS = 2000;
const START_WAIT_MS = 5000;
const ABSENCE_NOTICE_MS = 4000;

let pageHasAudio = false;
let startTimer = null;
let absenceTimer = null;

const connection = new Connection({
  message: receive,
  clip(bytes) {
    if (pageHasAudio) playClip(bytes, (clip) => connection.send({ type: "played", clip }));
  },
  lost() {
    rest();
    absenceTimer ??= setTimeout(
      () => showNotice("connection", "The tutor program is not running. Start it again, and this page will wake by itself."),
      ABSENCE_NOTICE_MS,
    );
  },
  takenOver() {
    rest();
    forgetAbsence();
    byId("wake").hidden = false;
    showNotice("connection", "The tutor is open on another page. Tap this screen to use it here.");
  },
});

const microphone = new Microphone({
  onRate: (rate) => connection.send({ type: "microphone", rate }),
  onChunk(samples) {
    if (currentPhase() === "lesson") connection.sendSound(samples);
  },
});

function receive(message) {
  switch (message.type) {
    case "hello":
      forgetAbsence();
      pageHasAudio = message.audio === "browser";
      showLessons(message.lessons);
      break;
    case "view":
      showView(message.view);
      if (currentPhase() !== "menu") stopStarting();
      matchMicrophoneToPhase();
      break;
    case "notice":
      showNotice("server", message.text);
      break;
    case "hush":
      hush();
      break;
  }
}

function matchMicrophoneToPhase() {
  // Opening here as well as on the start tap covers a page reloaded mid-lesson.
  if (currentPhase() === "lesson" && pageHasAudio) microphone.open();
  if (["menu", "finished"].includes(currentPhase()) && startTimer === null) microphone.release();
}

async function startLesson() {
  const lesson = selectedLesson();
  if (startTimer !== null || lesson === null) return;
  byId("start").setAttribute("aria-busy", true);
  // If the server declines, the button must work again and the microphone must not stay on.
  startTimer = setTimeout(() => {
    stopStarting();
    matchMicrophoneToPhase();
  }, START_WAIT_MS);
  if (pageHasAudio) {
    await Promise.race([microphone.open(), new Promise((resolve) => setTimeout(resolve, PERMISSION_WAIT_MS))]);
  }
  if (startTimer !== null) connection.send({ type: "start", lesson });
}

function stopStarting() {
  clearTimeout(startTimer);
  startTimer = null;
  byId("start").removeAttribute("aria-busy");
}

function rest() {
  hush();
  stopStarting();
  microphone.release();
  showOffline();
}

function forgetAbsence() {
  clearTimeout(absenceTimer);
  absenceTimer = null;
  clearNotice("connection");
}

function takeBackTutor() {
  if (byId("wake").hidden) return;
  byId("wake").hidden = true;
  connection.open();
}

const tap = (control, value = "") => connection.send({ type: "tap", control, value });

byId("start").addEventListener("click", startLesson);
for (const control of ["repeat", "help", "pause", "resume"]) {
  byId(control).addEventListener("click", () => tap(control));
}
byId("resume").addEventListener("click", () => microphone.retryIfFailed());
document.querySelector(".home").addEventListener("click", () => tap("stop"));
document.querySelector("main").addEventListener("click", takeBackTutor);
onChoiceTapped((value) => tap("choice", value));
onThingTapped((value) => tap("thing", value));
onHeld(byId("grown-up"), () => tap("grown_up"));

// Captured, so the sound is awake before any button's own handler runs.
document.addEventListener("click", () => pageHasAudio && wakeAudio(), { capture: true });
document.addEventListener("contextmenu", (event) => event.preventDefault());

connection.open();
