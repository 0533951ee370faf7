// Goes to the children's screen once the tutor is back.

const EVERY_MS = 3000;

setInterval(() => fetch("/", { method: "HEAD" }).then(() => location.replace("/"), () => {}), EVERY_MS);
