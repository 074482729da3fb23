/** Each game's drawing is a folder of its name, loaded when it is first needed. */

import { loadStylesheet } from "../lib/dom.js";

/** @import { GameModule } from "../types.js" */

/**
 * @param {string} name
 * @returns {Promise<GameModule>}
 */
export async function loadGame(name) {
  const sheets = ["shared/board.css", `${name}/board.css`].map((path) =>
    loadStylesheet(new URL(path, import.meta.url)),
  );
  const [game] = await Promise.all([import(`./${name}/index.js`), ...sheets]);
  return game;
}
