// Goes to the children's screen once the tutor is back.

const EVERY_MS = 1000;
const SETTINGS = "/grown-ups/settings";

// The tutor that is stopping still knows this browser's pass. The new one asks for the PIN.
const isBack = () =>
  fetch(SETTINGS, { method: "HEAD", redirect: "manual" }).then(({ type }) => type === "opaqueredirect", () => false);

const asked = await fetch(`${SETTINGS}/restart`, { method: "POST", redirect: "manual" }).catch(() => null);
if (asked && !asked.ok) location.replace(SETTINGS);
else if (!("moves" in document.getElementById("restarting").dataset)) {
  do await new Promise((resume) => setTimeout(resume, EVERY_MS));
  while (!(await isBack()));
  location.replace("/");
}
