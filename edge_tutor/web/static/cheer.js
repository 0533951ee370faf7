// A short burst of stars and a happy face.

import { byId, element } from "./dom.js";
import { wantsStillness } from "./motion.js";

const PIECES = 18;
const CHEER_MS = 1500;
const COLOURS = ["#6fd0d3", "#ff9aa8", "#b59ceb", "#6fd49a"];

const confetti = byId("confetti");
let ending;

export function cheer() {
  document.body.classList.add("cheering");
  if (!wantsStillness()) confetti.replaceChildren(...Array.from({ length: PIECES }, (_, index) => thrownPiece(index)));
  clearTimeout(ending);
  ending = setTimeout(() => {
    document.body.classList.remove("cheering");
    confetti.replaceChildren();
  }, CHEER_MS);
}

function thrownPiece(index) {
  const piece = element("span", index % 3 ? "paper" : "star");
  piece.style.setProperty("--colour", COLOURS[index % COLOURS.length]);
  const angle = (2 * Math.PI * index) / PIECES;
  const reach = 25 + 20 * Math.random();
  const x = reach * Math.cos(angle);
  const y = reach * Math.sin(angle) - 10;
  const spin = 400 * (Math.random() - 0.5);
  piece.animate(
    [
      { transform: "translate(0, 0) rotate(0) scale(0.3)", opacity: 1, easing: "ease-out" },
      { transform: `translate(${x}vw, ${y}vh) rotate(${spin}deg) scale(1)`, opacity: 1, offset: 0.55, easing: "ease-in" },
      { transform: `translate(${x}vw, ${y + 14}vh) rotate(${spin * 1.4}deg) scale(1)`, opacity: 0 },
    ],
    1200,
  );
  return piece;
}
