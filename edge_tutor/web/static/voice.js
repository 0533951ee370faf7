// When each word of the tutor's line is spoken.

import { changeDetector } from "./dom.js";

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

const lineChanged = changeDetector();
let spoken = [];
let arrival = 0;

const bare = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const fromNow = (ms) => arrival + ms - performance.now();

/** Says whether the line is new. One that is only sent again keeps its clock. */
export function followVoice(caption, wordMs) {
  if (!lineChanged([caption, wordMs])) return false;
  const words = caption.split(/\s+/).filter(Boolean);
  spoken =
    wordMs.length > words.length ? words.map((text, at) => ({ text, start: wordMs[at], end: wordMs[at + 1] })) : [];
  arrival = performance.now();
  return true;
}

/** If the line has these words in a run: the index of each, and the milliseconds until it starts and ends. */
export function whenRead(texts) {
  const wanted = texts.map((text, index) => ({ text: bare(text), index })).filter(({ text }) => text);
  const heard = spoken.filter(({ text }) => bare(text));
  const first = heard.findLastIndex((_, at) =>
    wanted.every(({ text }, offset) => bare(heard[at + offset]?.text ?? "") === text),
  );
  if (first < 0) return [];
  return wanted.map(({ index }, offset) => ({
    index,
    start: fromNow(heard[first + offset].start),
    end: fromNow(heard[first + offset].end),
  }));
}

/** The milliseconds until each number is said, if the line says them all in this order. */
export function whenSaid(numbers) {
  let heard = numbersSpoken();
  const moments = [];
  // From the end, as in "Count to three. One, two, three."
  for (const number of numbers.toReversed()) {
    const at = heard.findLastIndex(({ value }) => value === number);
    if (at < 0) return null;
    moments.unshift(Math.max(0, fromNow(heard[at].start)));
    heard = heard.slice(0, at);
  }
  return moments;
}

function numbersSpoken() {
  const found = [];
  let open = null;
  for (const { text, start } of spoken) {
    for (const word of text.split("-").map(bare)) {
      const value = valueOf(word);
      if (open && word === "hundred") open.value *= 100;
      else if (value === null) open = word === "and" && open?.value >= 100 ? open : null;
      else if (open?.value >= 20 && open.value % (value < 10 ? 10 : 100) === 0) open.value += value;
      else found.push((open = { value, start }));
    }
    if (/[\d,.!?;:]$/.test(text)) open = null;
  }
  return found;
}

function valueOf(word) {
  if (/^\d+$/.test(word)) return Number(word);
  if (SMALL.includes(word)) return SMALL.indexOf(word);
  return TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : null;
}
