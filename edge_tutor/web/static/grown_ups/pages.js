// The little that the grown-ups' pages need beyond plain forms.

const each = (selector, event, act) =>
  document.querySelectorAll(selector).forEach((target) => target.addEventListener(event, (happening) => act(target, happening)));

const play = (address) => new Audio(address).play();

each("[data-print]", "click", () => print());
each("[data-confirm]", "click", (button, event) => confirm(button.dataset.confirm) || event.preventDefault());
each("[data-play]", "click", (button) => play(button.dataset.play));
each("[data-ticks]", "change", (all) => {
  all.form.querySelectorAll(`[name=${all.dataset.ticks}]`).forEach((box) => (box.checked = all.checked));
});
each("#hear-name", "click", ({ form: { elements } }) => {
  const name = elements.said_as.value || elements.namedItem("name").value.split(" ")[0];
  play(`/grown-ups/name.wav?${new URLSearchParams({ name })}`);
});
each("#more-questions", "click", () => {
  const rows = document.getElementById("questions");
  const row = rows.appendChild(rows.lastElementChild.cloneNode(true));
  row.querySelectorAll("input").forEach((input) => (input.value = ""));
  row.firstElementChild.focus();
});

// A page that is left alone goes back to the children, which locks it. One in use keeps its pass alive.
const CHECK_MS = 30_000;
let touchedAt = Date.now();
let isSending = false;
for (const event of ["pointerdown", "keydown", "wheel"]) addEventListener(event, () => (touchedAt = Date.now()));
each("form", "submit", (form) => {
  isSending = true;
  form.setAttribute("aria-busy", true);
});
setInterval(() => {
  const idleMs = Date.now() - touchedAt;
  if (idleMs > 1000 * document.body.dataset.lapsesAfter - CHECK_MS && !isSending) location.replace("/");
  else if (idleMs < CHECK_MS || isSending) fetch("/grown-ups/pin", { method: "HEAD" }).catch(() => {});
}, CHECK_MS);
// Back must not bring a locked page out of the browser's memory.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
