// The buttons of a task, where the choices would be: undo, the piece's own steps, and the tick.

import { byId, changeDetector, element } from "../dom.js";
import { bounce } from "../motion.js";
import { line } from "./paint.js";
import { svgOf } from "./svg.js";

const row = element("div");
row.id = "tools";
const labelsChanged = changeDetector();
let shown = [];

export const stroke = (d, width = 5) => line(d, "currentColor", width);
export const UNDO = { name: "undo", label: "Undo", icon: stroke("M-7-15l-8 8 8 8M-14-7H4a10.5 10.5 0 0 1 0 21H-5") };
export const TICK = { name: "tick", label: "I have finished", icon: stroke("M-16 1l11 11 21-24", 8) };

/** A tool has a label, an icon 48 units square, what to do when `pressed`, and perhaps `isOff`. */
export function showTools(tools) {
  shown = tools;
  if (labelsChanged(tools.map((tool) => tool.label))) row.replaceChildren(...tools.map(button));
  // Not `disabled`, which would throw the keyboard's place away.
  tools.forEach((tool, index) => row.children[index].setAttribute("aria-disabled", Boolean(tool.isOff)));
  if (!tools.length) row.remove();
  else if (!row.isConnected) byId("choices").append(row);
}

function button({ name = "step", label, icon }, index) {
  const made = element("button", `tool ${name}`);
  made.setAttribute("aria-label", label);
  made.append(svgOf("-24 -24 48 48", icon));
  made.addEventListener("click", () => {
    if (shown[index].isOff) return;
    bounce(made);
    shown[index].pressed();
  });
  return made;
}
