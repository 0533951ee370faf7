// Lines that the page says by itself, while the tutor is away or with another child.

import { playClip } from "./speaker.js";

let backSoon = null;
let latest = null;

// Before any tap the browser would hold the line back, and play it at the wrong moment.
const say = (bytes) => bytes?.byteLength && navigator.userActivation?.hasBeenActive !== false && playClip(bytes, () => {});

export function keepBackSoon(address) {
  backSoon ??= fetch(address).then((response) => response.arrayBuffer(), () => (backSoon = null));
}

export const sayBackSoon = () => backSoon?.then(say);

export const keepAndSay = (bytes) => say((latest = bytes));

export const sayAgain = () => say(latest);
