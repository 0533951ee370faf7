// The socket to the tutor program, reopened whenever it drops.

const TAKEN_OVER = 4001;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 4000;
// Several seconds of sound. Past this, late speech is worse than lost speech.
const MOST_QUEUED_BYTES = 512 * 1024;

export class Connection {
  #listener;
  #socket = null;
  #retryMs = FIRST_RETRY_MS;

  /** `listener` has message(object), clip(ArrayBuffer), lost() and takenOver(). */
  constructor(listener) {
    this.#listener = listener;
  }

  open() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.#socket = new WebSocket(`${scheme}://${location.host}/socket`);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) => {
      this.#retryMs = FIRST_RETRY_MS;
      if (typeof data === "string") this.#listener.message(JSON.parse(data));
      else this.#listener.clip(data);
    };
    this.#socket.onclose = ({ code }) => {
      // Reconnecting unasked would make two pages snatch the tutor from each other for ever.
      if (code === TAKEN_OVER) return this.#listener.takenOver();
      setTimeout(() => this.open(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
      this.#listener.lost();
    };
  }

  send(message) {
    if (this.#isOpen()) this.#socket.send(JSON.stringify(message));
  }

  sendSound(samples) {
    if (this.#isOpen() && this.#socket.bufferedAmount < MOST_QUEUED_BYTES) this.#socket.send(samples);
  }

  #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }
}
