// Picture buttons speak: asks the server to say a lesson's or a button's name.

import { onReachedByKeyboard } from "./focus.js";

const QUIET_MS = 300;

let report = () => {};
let waiting = null;
let quiet = false;

export function onName(listener) {
  report = listener;
}

/** `name` is {lesson} or {button}. It goes at once, or after a moment if no later one takes its place. */
export function sayName(name) {
  waiting = name;
  if (!quiet) sendWaiting();
}

/** A name that is still waiting must not be said over whatever comes next. */
export function forgetName() {
  waiting = null;
}

function sendWaiting() {
  quiet = waiting !== null;
  if (!quiet) return;
  report(waiting);
  waiting = null;
  setTimeout(sendWaiting, QUIET_MS);
}

onReachedByKeyboard(({ dataset: { lesson, name } }) => {
  if (lesson !== undefined) sayName({ lesson });
  else if (name) sayName({ button: name });
});
