// The big answer buttons.

import { byId, changeDetector, element, picture } from "./dom.js";
import { keepFitted, stopFitting } from "./fit.js";
import { setStackedText } from "./fractions.js";
import { bounce, popIn } from "./motion.js";
import { shapeNode } from "./pieces/shapes.js";
import { svgOf } from "./pieces/svg.js";

const MOST_SHORT_CHARACTERS = 5;

const row = byId("choices");
const choicesChanged = changeDetector();

const textOf = ({ value, label, picture, shape }) => label ?? (picture || shape ? "" : value);

export function showChoices(choices) {
  if (!choicesChanged(choices)) return;
  row.querySelectorAll(".part").forEach(stopFitting);
  // Answers get the same room and so the same size: "10" must not outshine "1000".
  const longest = Math.max(
    0,
    ...choices.flatMap((choice) =>
      textOf(choice)
        .split(/[/ ]/)
        .map((word) => word.length),
    ),
  );
  row.style.setProperty("--characters", longest);
  row.classList.toggle(
    "long",
    choices.some((choice) => textOf(choice).length > MOST_SHORT_CHARACTERS),
  );
  row.replaceChildren(...choices.map(choiceButton));
}

export const pointAtChoice = (index) => row.querySelectorAll(".choice")[index]?.classList.add("pointed");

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
  if (choice.shape) button.append(svgOf("-48 -48 96 96", shapeNode(choice.shape)));
  else if (choice.picture) button.append(picture(choice.picture));
  if (textOf(choice)) {
    const box = button.appendChild(element("span", "part"));
    setStackedText(box.appendChild(element("span")), textOf(choice));
    keepFitted(box);
  }
  popIn(button, index * 60);
  return button;
}
