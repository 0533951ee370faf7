// The big answer buttons.

import { byId, changeDetector, element, picture } from "./dom.js";
import { keepFitted, stopFitting } from "./fit.js";
import { setStackedText } from "./fractions.js";
import { bounce, popIn } from "./motion.js";

const MOST_MATCHED_CHARACTERS = 6;

const row = byId("choices");
const choicesChanged = changeDetector();

export function showChoices(choices) {
  if (!choicesChanged(choices)) return;
  row.querySelectorAll(".part").forEach(stopFitting);
  // Short answers get the same room and so the same size: "10" must not outshine "1000".
  const longest = Math.max(0, ...choices.flatMap(({ value }) => value.split("/").map((line) => line.length)));
  row.style.setProperty("--characters", longest <= MOST_MATCHED_CHARACTERS ? longest : 0);
  row.replaceChildren(...choices.map(choiceButton));
}

export function onChoiceTapped(report) {
  row.addEventListener("click", (event) => {
    const button = event.target.closest(".choice");
    if (!button) return;
    bounce(button);
    report(button.dataset.value);
  });
}

function choiceButton(choice, index) {
  const button = element("button", "choice");
  button.dataset.value = choice.value;
  button.setAttribute("aria-label", choice.value);
  if (choice.picture) {
    button.append(picture(choice.picture));
  } else {
    const box = element("span", "part");
    const label = element("span");
    setStackedText(label, choice.value);
    box.append(label);
    button.append(box);
    keepFitted(box);
  }
  popIn(button, index * 60);
  return button;
}
