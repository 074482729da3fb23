/** Moving between pages. */

import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} path such as "/table/ID"
 * @param {{ replace?: boolean }} [how] `replace` leaves the present page out of the browser's history
 */
export function go(path, { replace = false } = {}) {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

/** @param {string | null} [text] */
export function setTitle(text) {
  document.title = text ? `${text} · Reverie` : "Reverie";
}

/**
 * A page that only has something to say, and the way home.
 * @param {string} title
 * @param {string} text
 */
export function messagePage(title, text) {
  const home = h("a", { class: "button primary", href: "#/" }, "Choose a game");
  return h(
    "div",
    { class: "page message-page" },
    icon("moon"),
    h("h1", {}, title),
    h("p", { class: "muted" }, text),
    home,
  );
}
