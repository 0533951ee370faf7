// @ts-check
// A word problem's amounts as bars: parts under a whole, two bars to compare, or equal groups.

import { clamp, sum, times } from "./layout.js";
import { BLUE, GLOW, INK, ORANGE, PEACH, SKY, SOFT, WHITE, dashed, group, line, pen, rect, text } from "./paint.js";

/** @typedef {{ number: number | null, label: string, is_gone: boolean }} BarPart */
/** @typedef {{ form: "parts" | "comparison" | "groups", whole: BarPart, parts: BarPart[] }} BarModel */

const [THICKNESS, NUMERAL, LABEL] = [64, 38, 24];
const BAR_TOP = 66;
const LABEL_Y = BAR_TOP + THICKNESS + 22;
const MOST_GROUPS = 10;

/** @param {BarPart} amount */
const written = ({ number }) => String(number ?? "?");
/** @param {BarPart} amount */
const inkOf = ({ number }) => (number === null ? ORANGE : INK);
/** @type {(words: string, size: number) => number} */
const widthOf = (words, size) => 0.58 * size * words.length;
/** @param {BarPart} amount */
const leastWidth = (amount) => Math.max(64, widthOf(written(amount), NUMERAL) + 22, widthOf(amount.label, LABEL) + 12);
/** @param {BarPart} amount */
const unlabelled = (amount) => ({ ...amount, label: "" });

/** @type {(model: BarModel, work: unknown, room: { width: number }) => object} */
export function draw(model, _work, room) {
  const layout = { parts, comparison, groups }[model.form];
  return { name: "Bar model", ...layout(model, clamp(room.width - 24, 300, 620)) };
}

/**
 * In proportion, as far as each one's number and label still fit.
 * @type {(whole: BarPart, amounts: BarPart[], length: number) => number[]}
 */
function widthsOf(whole, amounts, length) {
  const known = sum(amounts.map(({ number }) => number ?? 0));
  const unknown = Math.max(0, (whole.number ?? 2 * known) - known);
  // A second unknown is a remainder.
  const first = amounts.findIndex(({ number }) => number === null);
  const sizes = amounts.map(({ number }, index) => number ?? (index === first ? unknown : 0));
  const widths = amounts.map((amount, index) => Math.max(leastWidth(amount), (length * sizes[index]) / (sum(sizes) || 1)));
  const spare = widths.map((width, index) => width - leastWidth(amounts[index]));
  const squeeze = clamp((sum(widths) - length) / (sum(spare) || 1), 0, 1);
  return widths.map((width, index) => width - squeeze * spare[index]);
}

/** @type {(key: string, amount: BarPart, x: number, y: number, width: number, fill: string, size?: number) => object} */
function box(key, amount, x, y, width, fill, size = NUMERAL) {
  const isUnknown = amount.number === null;
  return group(
    { key, enter: "fade" },
    rect(x, y, width, THICKNESS, 8, isUnknown ? GLOW : fill, fill === WHITE ? dashed(INK) : pen(INK, 3)),
    amount.is_gone && line(`M${x + 5} ${y + THICKNESS - 5}L${x + width - 5} ${y + 5}`, SOFT, 3),
    text(written(amount), x + width / 2, y + THICKNESS / 2, size, inkOf(amount), {
      ...pen(isUnknown ? GLOW : fill, 8),
      "paint-order": "stroke",
    }),
  );
}

/**
 * A bracket over the whole bar, under its number and label.
 * @type {(whole: BarPart, width: number) => object}
 */
function total(whole, width) {
  const [number, label] = [widthOf(written(whole), NUMERAL), whole.label ? widthOf(whole.label, LABEL) + 16 : 0];
  const left = (width - number - label) / 2;
  return group(
    { key: "whole", enter: "fade" },
    line(`M2 ${BAR_TOP - 7}q0-10 10-10H${width / 2 - 10}l10-7l10 7H${width - 12}q10 0 10 10`, BLUE, 3),
    text(written(whole), left + number / 2, 20, NUMERAL, inkOf(whole)),
    whole.label && text(whole.label, left + number + label / 2 + 8, 23, LABEL, BLUE),
  );
}

/** @type {(model: BarModel, length: number) => object} */
function parts({ whole, parts: labelled }, length) {
  // Labels that would shrink the numbers are left off.
  const amounts = sum(labelled.map(leastWidth)) > 1.2 * length ? labelled.map(unlabelled) : labelled;
  const widths = widthsOf(whole, amounts, length);
  const width = sum(widths);
  const nodes = amounts.map((amount, index) => {
    const x = sum(widths.slice(0, index));
    return [
      box(`part ${index}`, amount, x, BAR_TOP, widths[index], amount.is_gone ? WHITE : [SKY, PEACH][index % 2]),
      amount.label && text(amount.label, x + widths[index] / 2, LABEL_Y, LABEL, BLUE),
    ];
  });
  return { width, height: LABEL_Y + 18, nodes: [total(whole, width), nodes] };
}

/** @type {(model: BarModel, length: number) => object} */
function comparison({ whole, parts: [smaller, gap] }, length) {
  const names = Math.max(...[whole, smaller].map(({ label }) => (label ? widthOf(label, LABEL) + 16 : 0)));
  const [short, rest] = widthsOf(whole, [unlabelled(smaller), gap], length - names);
  const lower = THICKNESS + 12;
  return {
    width: names + short + rest,
    height: lower + THICKNESS + 40,
    nodes: [
      box("larger", whole, names, 2, short + rest, SKY),
      box("smaller", smaller, names, lower, short, PEACH),
      box("gap", gap, names + short + 5, lower, rest - 5, WHITE),
      whole.label && text(whole.label, names / 2 - 5, 2 + THICKNESS / 2, LABEL, BLUE),
      smaller.label && text(smaller.label, names / 2 - 5, lower + THICKNESS / 2, LABEL, BLUE),
      gap.label && text(gap.label, names + short + rest / 2, lower + THICKNESS + 22, LABEL, BLUE),
    ],
  };
}

/**
 * Where the groups are many, or their number is to be found, dots stand for those in the middle.
 * @type {(model: BarModel, length: number) => object}
 */
function groups({ whole, parts: [count, size] }, length) {
  const least = widthOf(written(size), NUMERAL - 6) + 16;
  const isWhole = count.number !== null && count.number <= Math.min(MOST_GROUPS, length / least);
  const places = isWhole ? Math.max(1, count.number ?? 1) : 4;
  const pitch = Math.max(least, Math.min(160, length / places));
  const drawn = isWhole ? times(places, (/** @type {number} */ place) => place) : [0, 3];
  const caption = `${written(count)} ${count.label || (count.number === 1 ? "group" : "groups")}`;
  return {
    width: places * pitch,
    height: LABEL_Y + 20,
    nodes: [
      total(whole, places * pitch),
      !isWhole && [
        rect(pitch, BAR_TOP, 2 * pitch, THICKNESS, 8, WHITE, dashed()),
        text("• • •", 2 * pitch, BAR_TOP + THICKNESS / 2, NUMERAL, SOFT),
      ],
      drawn.map((place) => box(`group ${place}`, size, place * pitch, BAR_TOP, pitch, SKY, NUMERAL - 6)),
      text(caption, (places * pitch) / 2, LABEL_Y + 2, LABEL + 4, count.number === null ? ORANGE : BLUE),
    ],
  };
}
