/** #/table/ID, and the way for other pages to mount a table. */

import { loadGame } from "../games/index.js";
import { api, ApiError } from "../lib/api.js";
import { fill, loadStylesheet } from "../lib/dom.js";
import { messagePage } from "../lib/navigation.js";
import { tableHooks } from "../personal/result.js";
import { TablePage } from "./page.js";

/** @import { Route, TableHooks, TableInfo } from "../types.js" */

/**
 * Fill `main` with a live table.
 * @param {HTMLElement} main
 * @param {TableInfo} info
 * @param {TableHooks} hooks
 */
export async function mountTable(main, info, hooks) {
  const [game] = await Promise.all([loadGame(info.game), loadStylesheet(new URL("table.css", import.meta.url))]);
  const page = new TablePage(info, game, hooks);
  fill(main, page.element);
  return page;
}

/**
 * A table's info; or null, once `main` says that the game is gone.
 * @param {HTMLElement} main
 * @param {string | undefined} id
 * @returns {Promise<TableInfo | null>}
 */
export async function findTable(main, id = "none") {
  try {
    return await api(`/tables/${encodeURIComponent(id)}`);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "gone")) throw error;
    fill(main, messagePage("This game is gone", "It was deleted, or the link is incomplete."));
    return null;
  }
}

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { path: [id], signal }) {
  const info = await findTable(main, id);
  if (info) await mountTable(main, info, { signal, ...tableHooks(info) });
}
