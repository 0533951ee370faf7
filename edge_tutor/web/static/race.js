// The demo's panel: each stage of the latest turn, drawn as it ends, against one second.

import { element } from "./dom.js";

const SCALE_MS = 1250;
const TURNS_KEPT = 8;
const STAGES = {
  end_of_turn: "Have they finished?",
  recognition: "Hear the words",
  verdict: "Is it safe?",
  deeper_check: "Look again",
  eager_line: "Pick up their words",
  first_action: "Write the reply",
  synthesis: "Make the voice",
  output: "Start to speak",
};
const WHO = { actor: "A synthesised child", voice: "Heard", tap: "A tap" };

const heard = element("p", "heard", "Press the green button.");
const time = element("p", "time");
const how = element("p", "how", "Each reply is timed from the child's last sound. Every model runs on this device.");
const lanes = element("div", "lanes");
const earlier = element("ol", "earlier");
const firstSound = element("i", "first-sound");
const rows = Object.fromEntries(Object.entries(STAGES).map(([stage, label]) => [stage, lane(stage, label)]));
let latest = null;

const share = (ms) => `${Math.min(100, (100 * ms) / SCALE_MS)}%`;

function lane(stage, label) {
  const [row, ms, bar] = [element("div", `lane ${stage}`, label), element("small"), element("b")];
  row.append(ms, bar);
  lanes.append(row);
  return { row, ms, bar };
}

export function showRace(race) {
  if (race.turn !== latest?.turn && latest?.first_sound_ms != null) {
    earlier.append(element("li", "", latest.first_sound_ms));
    if (earlier.childElementCount > TURNS_KEPT) earlier.firstElementChild.remove();
  }
  latest = race;
  heard.textContent = race.heard ? `${WHO[race.by]}: “${race.heard}”` : WHO[race.by];
  time.textContent = race.first_sound_ms === null ? "…" : `${race.first_sound_ms} ms`;
  how.textContent = race.was_foreseen ? "This reply was made ahead, while the child was thinking." : "This reply was made on the spot.";
  firstSound.hidden = race.first_sound_ms === null;
  firstSound.style.left = share(race.first_sound_ms);
  const spans = Object.fromEntries(race.spans.map(([stage, ...span]) => [stage, span]));
  for (const [stage, { row, ms, bar }] of Object.entries(rows)) {
    const [start, end] = spans[stage] ?? [0, 0];
    row.classList.toggle("ran", stage in spans);
    ms.textContent = stage in spans ? `${end - start} ms` : "";
    Object.assign(bar.style, { left: share(start), right: `calc(100% - ${share(end)})` });
  }
}

const second = element("i", "second", "1 s");
second.style.left = share(1000);
firstSound.hidden = true;
lanes.append(second, firstSound);

const panel = element("aside");
panel.id = "race";
panel.append(element("h1", "", "The race inside a turn"), heard, time, lanes, how, earlier);
document.head.append(Object.assign(element("link"), { rel: "stylesheet", href: "/static/race.css" }));
document.body.append(panel);
document.body.classList.add("demo");
