// Sound boxes for phonics.

import { byId, element, picture } from "./dom.js";
import { popIn } from "./motion.js";

const row = byId("tiles");

export function showTiles(tiles) {
  const shown = [...row.children];
  shown.slice(tiles.length).forEach((extra) => extra.remove());
  tiles.forEach((tile, index) => {
    const key = `${tile.letters}/${tile.picture}`;
    if (shown[index]?.dataset.key === key) return;
    const box = element("div", "tile");
    box.dataset.key = key;
    box.append(element("span", "letters", tile.letters));
    if (tile.picture) box.append(picture(tile.picture));
    if (shown[index]) shown[index].replaceWith(box);
    else row.append(box);
    popIn(box, index * 60);
  });
}
