// Opens and releases the microphone, reopens it when it is plugged back in, and tells the adult what to do when there is none.

import { audioContext } from "./audio_context.js";
import { clearNotice, showNotice } from "./notice.js";

// Noise suppression is off because it removes quiet speech sounds such as "s" and "f".
const CONSTRAINTS = {
  audio: { channelCount: 1, echoCancellation: true, noiseSuppression: false, autoGainControl: true },
};

// One plug makes several events, and a device is listed a moment before it can be opened.
const SETTLE_MS = 500;
const MOST_REOPENINGS = 3;
const UNPLUGGED = "Unplugged";

export class Microphone {
  #onRate;
  #onChunk;
  #attempt = null;
  #reopening;
  #unpluggedLabel = null;
  #meanwhile;

  /** `onRate` gets the sample rate before the first chunk, or null if there will be no sound. */
  constructor({ onRate, onChunk, meanwhile = "Until then, the lesson works by tapping." }) {
    this.#meanwhile = meanwhile;
    this.#onRate = onRate;
    this.#onChunk = onChunk;
    navigator.mediaDevices?.addEventListener("devicechange", () => this.#reopenSoon(MOST_REOPENINGS));
  }

  get failed() {
    return Boolean(this.#attempt?.failure);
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
    this.#attempt = this.#unpluggedLabel = null;
    // Nothing is watching for the microphone now, so the notice would never go.
    clearNotice("microphone");
  }

  retryIfFailed() {
    if (this.failed) this.#reopen();
  }

  #reopen() {
    stop(this.#attempt);
    this.#attempt = null;
    return this.open();
  }

  #reopenSoon(tries) {
    clearTimeout(this.#reopening);
    this.#reopening = setTimeout(async () => {
      const attempt = this.#attempt;
      await attempt?.settled;
      // A refusal is the adult's decision, and no plug changes it.
      if (!attempt || attempt !== this.#attempt || attempt.failure === "NotAllowedError") return;
      // A built-in microphone may be standing in for the one that was unplugged.
      if (!attempt.failure && this.#unpluggedLabel === null) return;
      await this.#reopen();
      if (this.failed && this.#attempt.failure !== "NotFoundError" && tries > 1) this.#reopenSoon(tries - 1);
    }, SETTLE_MS);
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
      const [track] = attempt.stream.getAudioTracks();
      const { label } = track;
      if (label === this.#unpluggedLabel) this.#unpluggedLabel = null;
      track.onended = () => {
        this.#unpluggedLabel ??= label;
        this.#fail(attempt, UNPLUGGED);
      };
      clearNotice("microphone");
      this.#onRate(context.sampleRate);
    } catch (error) {
      this.#fail(attempt, error.name);
    }
  }

  #fail(attempt, errorName) {
    stop(attempt);
    if (attempt !== this.#attempt) return;
    attempt.failure = errorName;
    showNotice("microphone", `${remedy(errorName)} ${this.#meanwhile}`);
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
  if (errorName === UNPLUGGED) return "The microphone was unplugged. Plug it back in and it will start again by itself.";
  if (errorName === "NotFoundError") return "No microphone was found. Plug one in and it will start by itself.";
  return "The microphone would not start. Close other programs that use it, then pause and carry on.";
}
