// @ts-check
// Shows and sounds a call for a grown-up that begins while this page is open.

const EVERY_MS = 3000;
const banner = /** @type {HTMLElement} */ (document.getElementById("call"));
const chime = Object.assign(new Audio(), { preload: "none", src: "/grown-ups/check/notes.wav" });
let shown = banner.innerHTML.trim();

async function look() {
  const response = await fetch("/grown-ups/call", { redirect: "error" });
  if (!response.ok) return;
  const latest = (await response.text()).trim();
  if (latest !== shown) banner.innerHTML = shown = latest;
  if (latest) await chime.play();
}

// The tutor may be restarting, and a browser plays nothing on a page that has not been touched.
setInterval(() => look().catch(() => {}), EVERY_MS);
