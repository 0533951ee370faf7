// Records one sound from the microphone, and sends it with its form as WAV.

import { wakeAudio } from "../audio_context.js";
import { Microphone } from "../microphone.js";

const RECORDING_MS = 2500;

let rate = null;
let chunks = [];
let isRecording = false;
const microphone = new Microphone({
  onRate: (given) => (rate = given),
  onChunk: (chunk) => chunks.push(chunk),
  meanwhile: "Here, press Record again.",
});

async function record(button) {
  if (isRecording) return;
  isRecording = true;
  wakeAudio();
  microphone.release();
  await microphone.open();
  if (rate) {
    chunks = [];
    button.textContent = "Say it now";
    button.classList.add("recording");
    await new Promise((resolve) => setTimeout(resolve, RECORDING_MS));
    microphone.release();
    const files = new DataTransfer();
    files.items.add(new File([wavHeader(), ...chunks], "recording.wav"));
    button.form.elements.file.files = files.files;
    button.form.submit();
  }
  isRecording = false;
}

function wavHeader() {
  const bytes = chunks.reduce((total, chunk) => total + chunk.byteLength, 0);
  const numbers = (...values) => new Uint32Array(values);
  const [monoPcm, twoBytesOfSixteenBits] = [0x0001_0001, 0x0010_0002];
  return new Blob(["RIFF", numbers(36 + bytes), "WAVEfmt ", numbers(16, monoPcm, rate, 2 * rate, twoBytesOfSixteenBits), "data", numbers(bytes)]);
}

for (const button of document.querySelectorAll("[data-record]")) button.addEventListener("click", () => record(button));
