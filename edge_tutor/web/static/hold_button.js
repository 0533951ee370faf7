// A button that acts only after an unbroken hold, so a child's taps don't set it off.

const HOLD_MS = 3000;
const HOLD_KEYS = [" ", "Enter"];

export function onHeld(button, act) {
  let timer = null;
  let filling = null;

  function begin() {
    if (timer !== null) return;
    // Runs with reduced motion too: it is the only sign that holding works.
    filling = button.querySelector(".held").animate({ transform: ["scaleX(0)", "scaleX(1)"] }, HOLD_MS);
    timer = setTimeout(() => {
      letGo();
      act();
    }, HOLD_MS);
  }

  function letGo() {
    clearTimeout(timer);
    timer = null;
    filling?.cancel();
  }

  button.addEventListener("pointerdown", (event) => {
    if (event.button === 0) begin();
  });
  button.addEventListener("keydown", (event) => {
    if (HOLD_KEYS.includes(event.key) && !event.repeat) begin();
  });
  for (const ending of ["pointerup", "pointerleave", "pointercancel", "keyup", "blur"]) {
    button.addEventListener(ending, letGo);
  }
}
