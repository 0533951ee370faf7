// The big answer buttons.

import { byId, changeDetector, element, picture } from "./dom.js";
import { keepFitted, stopFitting } from "./fit.js";
import { bounce, popIn } from "./motion.js";

const row = byId("choices");
const choicesChanged = changeDetector();

export function showChoices(choices) {
  if (!choicesChanged(choices)) return;
  row.querySelectorAll(".part").forEach(stopFitting);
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
    box.append(element("span", "", choice.value));
    button.append(box);
    keepFitted(box);
  }
  popIn(button, index * 60);
  return button;
}
