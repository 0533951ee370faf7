// The page's one audio context, at the sound card's own rate.

import { clearNotice } from "./notice.js";

let context = null;

export function audioContext() {
  if (!context) {
    context = new AudioContext();
    context.addEventListener("statechange", () => {
      if (context.state === "running") clearNotice("sound");
    });
  }
  return context;
}

/** Browsers let sound start only inside a tap, and may stop it again for a call or a sleep. */
export function wakeAudio() {
  if (["suspended", "interrupted"].includes(audioContext().state)) {
    // If this is refused, the next tap tries again.
    context.resume().catch(() => {});
  }
}
