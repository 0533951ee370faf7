// Plays the tutor's voice, one clip at a time.

import { audioContext, wakeAudio } from "./audio_context.js";
import { showNotice } from "./notice.js";

const HEADER_BYTES = 8;
const GRACE_MS = 1500;

let playing = null;

export function playClip(bytes, onPlayed) {
  hush();
  const clip = new DataView(bytes);
  const id = clip.getUint32(0, true);
  const length = Math.floor((bytes.byteLength - HEADER_BYTES) / 2);
  if (!length) return onPlayed(id);

  wakeAudio();
  const context = audioContext();
  const buffer = context.createBuffer(1, length, clip.getUint32(4, true));
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < length; index++) {
    samples[index] = clip.getInt16(HEADER_BYTES + 2 * index, true) / 32768;
  }

  function finish() {
    if (context.state !== "running") showNotice("sound", "The browser has stopped the sound. Tap the screen to turn it on.");
    hush();
    onPlayed(id);
  }

  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.onended = finish;
  source.start();
  // A suspended context never ends a clip, and the lesson would wait on it for ever.
  playing = { source, deadline: setTimeout(finish, 1000 * buffer.duration + GRACE_MS) };
}

export function hush() {
  if (!playing) return;
  clearTimeout(playing.deadline);
  playing.source.onended = null;
  playing.source.stop();
  playing.source.disconnect();
  playing = null;
}
