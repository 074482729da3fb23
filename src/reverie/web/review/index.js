/** #/review takes a record, and #/review/ID/MOVE shows a review. */

import { loadStylesheet } from "../lib/dom.js";
import { mountReview } from "./page.js";
import { showUploads } from "./uploads.js";

/** @import { Route } from "../types.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { path: [id, move], signal }) {
  await Promise.all(["page.css", "parts.css"].map((name) => loadStylesheet(new URL(name, import.meta.url))));
  await (id ? mountReview(main, id, Number(move) - 1, signal) : showUploads(main));
}
