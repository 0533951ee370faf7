// Opens and releases the microphone, and tells the adult what to do when there is none.

import { audioContext } from "./audio_context.js";
import { clearNotice, showNotice } from "./notice.js";

// Noise suppression is off because it removes quiet speech sounds such as "s" and "f".
const CONSTRAINTS = {
  audio: { channelCount: 1, echoCancellation: true, noiseSuppression: false, autoGainControl: true },
};

export class Microphone {
  #onRate;
  #onChunk;
  #attempt = null;

  /** `onRate` gets the sample rate before the first chunk, or null if there will be no sound. */
  constructor({ onRate, onChunk }) {
    this.#onRate = onRate;
    this.#onChunk = onChunk;
  }

  /** Settles once the rate is reported. Asks only once until released, even after a refusal. */
  open() {
    if (!this.#attempt) {
      this.#attempt = {};
      this.#attempt.settled = this.#record(this.#attempt);
    }
    return this.#attempt.settled;
  }

  release() {
    if (this.#attempt) stop(this.#attempt);
    this.#attempt = null;
  }

  retryIfFailed() {
    if (!this.#attempt?.failed) return;
    this.release();
    this.open();
  }

  async #record(attempt) {
    try {
      const context = audioContext();
      attempt.stream = await navigator.mediaDevices.getUserMedia(CONSTRAINTS);
      await context.audioWorklet.addModule("/static/microphone_worklet.js");
      // A permission prompt can outlast the lesson it was for.
      if (attempt !== this.#attempt) return stop(attempt);

      attempt.chunker = new AudioWorkletNode(context, "chunker", { channelCount: 1, channelCountMode: "explicit" });
      attempt.chunker.port.onmessage = ({ data }) => this.#onChunk(data);
      attempt.source = context.createMediaStreamSource(attempt.stream);
      // The output is silent; some browsers only run nodes that lead to the speakers.
      attempt.source.connect(attempt.chunker).connect(context.destination);
      attempt.stream.getAudioTracks()[0].onended = () => this.#fail(attempt, "NotFoundError");
      clearNotice("microphone");
      this.#onRate(context.sampleRate);
    } catch (error) {
      this.#fail(attempt, error.name);
    }
  }

  #fail(attempt, errorName) {
    stop(attempt);
    if (attempt !== this.#attempt) return;
    attempt.failed = true;
    showNotice("microphone", `${remedy(errorName)} Until then, the lesson works by tapping.`);
    this.#onRate(null);
  }
}

function stop({ stream, source, chunker }) {
  stream?.getTracks().forEach((track) => track.stop());
  source?.disconnect();
  if (!chunker) return;
  chunker.port.onmessage = null;
  chunker.port.postMessage("stop");
  chunker.disconnect();
}

function remedy(errorName) {
  if (!isSecureContext) return "The browser blocks the microphone at this address. Open the tutor at localhost on its own device.";
  if (errorName === "NotAllowedError") return "The microphone is blocked. Allow it in the browser's site settings, then pause and carry on.";
  if (errorName === "NotFoundError") return "No microphone was found. Plug one in, then pause and carry on.";
  return "The microphone would not start. Close other programs that use it, then pause and carry on.";
}
