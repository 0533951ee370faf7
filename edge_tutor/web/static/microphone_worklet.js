// Runs on the audio thread and gathers the microphone's samples into 16-bit chunks.

const CHUNK_SAMPLES = Math.round(sampleRate * 0.02);

class Chunker extends AudioWorkletProcessor {
  #chunk = new DataView(new ArrayBuffer(2 * CHUNK_SAMPLES));
  #filled = 0;
  #wanted = true;

  constructor() {
    super();
    // The page's only message means "stop"; otherwise each lesson would leave a processor running.
    this.port.onmessage = () => (this.#wanted = false);
  }

  process([channels]) {
    for (const sample of channels[0] ?? []) {
      this.#chunk.setInt16(2 * this.#filled, Math.round(32767 * Math.max(-1, Math.min(1, sample))), true);
      if (++this.#filled === CHUNK_SAMPLES) {
        this.port.postMessage(this.#chunk.buffer);
        this.#filled = 0;
      }
    }
    return this.#wanted;
  }
}

registerProcessor("chunker", Chunker);
