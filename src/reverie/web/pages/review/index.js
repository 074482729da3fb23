/** #/review takes a record, and #/review/ID/MOVE shows a review. */

import { loadStylesheet } from "../../ui/dom.js";
import { showReview } from "./page.js";
import { showUploads } from "./uploads.js";

/** @import { Route } from "../../types.js" */

/** An upload's or a table's, without any dash or underscore that a chat message has stuck on. */
const ID = /^[\da-f]{16}|^.{12}/;

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { path: [id, move], signal }) {
  await Promise.all(["page.css", "parts.css"].map((name) => loadStylesheet(new URL(name, import.meta.url))));
  await (id ? showReview(main, id.match(ID)?.[0] ?? id, Number(move) - 1 || 0, signal) : showUploads(main, signal));
}
