// Joins the socket, the sound and the screen.

import { wakeAudio } from "./audio_context.js";
import { onBoardTapped } from "./board.js";
import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { focusQuietly, usesKeyboard } from "./focus.js";
import { onHeld } from "./hold_button.js";
import { closeLibrary, onLessonTapped, resetMenu, select, selectedLesson, showLessons, showSelection } from "./menu.js";
import { Microphone } from "./microphone.js";
import { forgetName, onName, sayName } from "./names.js";
import { clearNotice, showNotice } from "./notice.js";
import { currentPhase, isListening, onPhaseChanged, showOffline, showView, showWaiting } from "./screen.js";
import { keepAndSay, keepBackSoon, sayAgain, sayBackSoon } from "./set_lines.js";
import { hush, playClip } from "./speaker.js";
import { onTalk } from "./talk_button.js";
import { onSignIn, showChildren } from "./who.js";

const PERMISSION_WAIT_MS = 2000;
const START_WAIT_MS = 5000;
const ABSENCE_NOTICE_MS = 4000;
const NOT_RUNNING = "The tutor program is not running. If it is not back in a minute, start it again. This page will wake by itself.";
const TABLET_CUT_OFF = "This tablet cannot reach the tutor. Check the Wi-Fi, and that the tutor is running. If it is, reload this page.";

let pageHasAudio = false;
let usesMicrophone = false;
const isTablet = location.protocol === "https:";
let demo = null;
let startTimer = null;
let absenceTimer = null;
// A button that was pressed, and the phase that it opens: it can be named only once the tutor is quiet.
let opening = null;

const connection = new Connection({
  message: receive,
  clip(bytes) {
    if (currentPhase() === "waiting") keepAndSay(bytes);
    else if (pageHasAudio) playClip(bytes, (clip) => connection.send({ type: "played", clip }));
  },
  lost() {
    const wasTeaching = currentPhase() === "lesson";
    // Each failed try comes here too, and must not cut that line short.
    if (currentPhase() !== "offline") rest();
    if (wasTeaching) sayBackSoon();
    absenceTimer ??= setTimeout(
      () => showNotice("connection", isTablet ? TABLET_CUT_OFF : NOT_RUNNING),
      ABSENCE_NOTICE_MS,
    );
  },
  takenOver() {
    rest();
    forgetAbsence();
    byId("wake").hidden = false;
    document.body.classList.add("taken-over");
    showNotice("connection", "The tutor is open on another page. Tap this screen to use it here.");
  },
});

const microphone = new Microphone({
  onRate(rate) {
    connection.send({ type: "microphone", rate });
    if (demo) clearNotice("microphone"); // a synthesised child stands in
  },
  onChunk(samples) {
    if (isListening()) connection.sendSound(samples);
  },
});

function receive(message) {
  switch (message.type) {
    case "hello":
      forgetAbsence();
      pageHasAudio = message.audio === "browser";
      usesMicrophone = pageHasAudio && !message.demo?.synthesised;
      if (message.back_soon) keepBackSoon(message.back_soon);
      if (message.demo) demo ??= import("./race.js");
      showLessons(message.lessons, message.suggested);
      if (message.children) showChildren(message.children, message.child);
      document.body.classList.toggle("no-captions", message.captions === false);
      break;
    case "view":
      showView(message.view);
      // The tutor talks on while a card is tapped, and those views are no answer to the tap.
      if (!["menu", "choosing"].includes(currentPhase())) stopStarting();
      matchSelectionToPhase();
      matchMicrophoneToPhase();
      break;
    case "notice":
      // The page's own notice knows why the sound stopped, and goes when it is back.
      if (!(microphone.failed && /\bmicrophone\b/.test(message.text))) showNotice("server", message.text);
      break;
    case "wait":
      forgetAbsence();
      showWaiting(message.text);
      break;
    case "race":
      demo?.then(({ showRace }) => showRace(message));
      break;
    case "hush":
      hush();
      break;
  }
}

function matchMicrophoneToPhase() {
  // Opening here as well as on the start tap covers a page reloaded mid-lesson.
  if (isListening() && usesMicrophone) microphone.open();
  if (["who", "menu", "finished"].includes(currentPhase()) && !isListening() && startTimer === null) microphone.release();
}

function matchSelectionToPhase() {
  showSelection(currentPhase() !== "choosing" || startTimer !== null);
}

function tapLesson(lesson) {
  if (startTimer !== null) return;
  select(lesson);
  sayName({ lesson });
  if (currentPhase() === "choosing") startLesson();
  else if (usesKeyboard()) focusQuietly(byId("start"));
}

async function startLesson() {
  const lesson = selectedLesson();
  if (startTimer !== null || lesson === null) return;
  forgetName();
  byId("start").setAttribute("aria-busy", true);
  // If the server declines, the button must work again and the microphone must not stay on.
  const timer = setTimeout(() => {
    stopStarting();
    matchMicrophoneToPhase();
  }, START_WAIT_MS);
  startTimer = timer;
  matchSelectionToPhase();
  if (usesMicrophone) {
    microphone.retryIfFailed();
    await Promise.race([microphone.open(), new Promise((resolve) => setTimeout(resolve, PERMISSION_WAIT_MS))]);
  }
  if (startTimer === timer) connection.send({ type: "start", lesson });
}

function stopStarting() {
  clearTimeout(startTimer);
  startTimer = null;
  byId("start").removeAttribute("aria-busy");
  matchSelectionToPhase();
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

function takeBackTutor({ target }) {
  if (byId("wake").hidden || target.closest("#grown-ups")) return;
  byId("wake").hidden = true;
  document.body.classList.remove("taken-over");
  connection.open();
}

const tap = (control, value = "") => connection.send({ type: "tap", control, value });

function pause() {
  opening = { button: "pause", phase: "paused" };
  tap("pause");
}

function goHome() {
  opening = { button: "home", phase: "menu" };
  tap("stop");
}

onPhaseChanged((phase) => {
  resetMenu();
  forgetName();
  if (opening?.phase === phase) sayName({ button: opening.button });
  opening = null;
});
onName((name) => connection.send({ type: "name", ...name }));

byId("start").addEventListener("click", startLesson);
for (const control of ["repeat", "help", "resume"]) {
  byId(control).addEventListener("click", () => tap(control));
}
byId("pause").addEventListener("click", pause);
byId("resume").addEventListener("click", () => microphone.retryIfFailed());
byId("back").addEventListener("click", () => {
  stopStarting();
  tap("resume");
  microphone.retryIfFailed();
});
document.querySelector(".home").addEventListener("click", goHome);
document.querySelector("main").addEventListener("click", (event) => (currentPhase() === "waiting" ? sayAgain() : takeBackTutor(event)));
document.body.classList.toggle("tablet", isTablet);
byId("open-credits").addEventListener("click", () => byId("credits").showModal());
document.querySelector("#credits button").addEventListener("click", () => byId("credits").close());
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.repeat || event.defaultPrevented) return;
  if (currentPhase() === "lesson") pause();
  else closeLibrary();
});
onLessonTapped(tapLesson);
onSignIn((child) => {
  opening = child === null ? { button: "who", phase: "who" } : null;
  connection.send({ type: "sign_in", child });
});
onTalk((held) => {
  // A long press or a key makes no click.
  if (pageHasAudio) wakeAudio();
  connection.send({ type: "talk", held });
});
onBoardTapped((control, value) => tap(control, value));
onHeld(byId("grown-up"), () => tap("grown_up"));

// Captured, so the sound is awake before any button's own handler runs.
document.addEventListener("click", () => pageHasAudio && wakeAudio(), { capture: true });
document.addEventListener("contextmenu", (event) => event.preventDefault());

// Text is fitted by measuring it, so the font must be here before anything is drawn.
await Promise.allSettled(["400", "700"].map((weight) => document.fonts.load(`${weight} 1em Andika`)));
connection.open();
