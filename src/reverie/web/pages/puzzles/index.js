/** #/puzzles, and #/puzzles/ID. The query says which puzzles have been chosen, and is kept from one to the next. */

import { loadStylesheet } from "../../ui/dom.js";
import { showList } from "./list.js";
import { showPuzzle } from "./page.js";

/** @import { Route } from "../../types.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { path: [id], query, signal }) {
  await loadStylesheet(new URL("puzzles.css", import.meta.url));
  await (id ? showPuzzle(main, id, query, signal) : showList(main, query, signal));
}
