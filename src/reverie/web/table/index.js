/** #/table/ID, and the way for other pages to mount a table. */

import { loadBoard } from "../games/index.js";
import { api, catalogue } from "../lib/api.js";
import { fill, loadStylesheet } from "../ui/dom.js";
import { followClubAt } from "../pages/clubs/seated.js";
import { tableHooks } from "../pages/result/index.js";
import { TablePage } from "./page.js";

/** @import { TableInfo } from "../protocol.js" */
/** @import { Route, TableHooks } from "../types.js" */

const ID_LENGTH = 12;

export const loadTableStyles = () =>
  Promise.all(["table.css", "people.css"].map((name) => loadStylesheet(new URL(name, import.meta.url))));

/**
 * Fill `main` with a live table.
 * @param {HTMLElement} main
 * @param {TableInfo} info
 * @param {TableHooks} hooks
 */
export async function mountTable(main, info, hooks) {
  const [boardModule, known] = await Promise.all([loadBoard(info.game), catalogue(), loadTableStyles()]);
  const page = new TablePage(info, { boardModule, catalogue: known }, hooks);
  fill(main, page.element);
  return page;
}

/**
 * @param {string | undefined} id perhaps with a dash or an underscore stuck on, as from a chat message
 * @returns {Promise<TableInfo>}
 */
export const findTable = (id = "none") => api(`/tables/${encodeURIComponent(id.slice(0, ID_LENGTH))}`);

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { path: [id], signal }) {
  const info = await findTable(id);
  await mountTable(main, info, { ...tableHooks(info, signal), ...followClubAt(info, signal) });
}
