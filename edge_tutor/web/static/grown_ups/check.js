// The check page: a test sound, a level meter, and the machine's findings as they arrive.

import { wakeAudio } from "../audio_context.js";
import { byId } from "../dom.js";
import { Microphone } from "../microphone.js";
import { showNotice } from "../notice.js";

const CHECK = "/grown-ups/check";
const CLIPPED = 0.99;
const WINDOW_S = 0.1;
const DEVICE_RATE = 16_000;
const { through, seconds } = byId("sound").dataset;

let meter = null;

/** Keeps the loudest tenth of a second, and none of the sound. */
class Meter {
  loudest = 0;
  #clipped = 0;
  #count = 0;
  #energy = 0;
  #window;

  constructor(rate) {
    this.#window = Math.round(rate * WINDOW_S);
  }

  get clipped() {
    return this.#clipped / Math.max(1, this.#count);
  }

  hear(pcm) {
    for (const whole of new Int16Array(pcm)) {
      const sample = whole / 32768;
      this.#energy += sample * sample;
      this.#clipped += Math.abs(sample) > CLIPPED;
      if (++this.#count % this.#window) continue;
      const level = Math.sqrt(this.#energy / this.#window);
      this.loudest = Math.max(this.loudest, level);
      this.#energy = 0;
      byId("level").value = 20 * Math.log10(level || 1e-9);
    }
  }
}

const microphone = new Microphone({
  onRate: (rate) => (meter = rate && new Meter(rate)),
  onChunk: (chunk) => meter?.hear(chunk),
  meanwhile: "Here, press Listen again.",
});

async function ask(path, fields) {
  const sending = fields && { method: "POST", body: new URLSearchParams(fields) };
  const response = await fetch(CHECK + path, { ...sending, redirect: "manual" });
  if (response.type === "opaqueredirect") {
    location.reload(); // which says what is wrong
    throw new Error("the pages are locked, or a child is in a lesson");
  }
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

// The server has escaped it.
const showFindings = async (id, response) => (byId(id).innerHTML = await response.text());

async function listenThroughBrowser() {
  wakeAudio();
  microphone.release();
  await microphone.open();
  if (!meter) return;
  await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  microphone.release();
}

async function listenThroughDevice() {
  meter = new Meter(DEVICE_RATE);
  const reader = (await ask("/listen", {})).body.getReader();
  let left = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const bytes = Uint8Array.from([...left, ...part.value]);
    left = bytes.slice(bytes.length & ~1); // a part can end in the middle of a sample
    meter.hear(bytes.buffer.slice(0, bytes.length & ~1));
  }
}

async function listen() {
  byId("heard").textContent = "Count to five now.";
  await (through === "device" ? listenThroughDevice() : listenThroughBrowser());
  byId("heard").textContent = "";
  if (!meter) return;
  byId("level").value = 20 * Math.log10(meter.loudest || 1e-9);
  await showFindings("heard", await ask("/level", { loudest: meter.loudest, clipped: meter.clipped }));
}

const complain = (error) => showNotice("check", `That check did not finish: ${error.message}. Reload the page.`);

function onPress(id, act) {
  byId(id).addEventListener("click", async () => {
    byId(id).disabled = true;
    await act().catch(complain);
    byId(id).disabled = false;
  });
}

onPress("listen", listen);
onPress("play-notes", () => (through === "device" ? ask("/notes", {}) : new Audio(`${CHECK}/notes.wav`).play()));
ask("/machine").then((response) => showFindings("machine", response), complain);
