/** Moving between pages. */

import { h } from "./dom.js";
import { icon } from "./icons.js";

const title = { prefix: "", page: "" };

/**
 * @param {string} path such as "/table/ID"
 * @param {{ replace?: boolean }} [how] `replace` leaves the present page out of the browser's history
 * @returns {Promise<void>} once the present page, and the button that led away from it, are gone
 */
export function go(path, { replace = false } = {}) {
  const before = location.hash;
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
  return new Promise((resolve) => {
    if (location.hash === before) resolve();
    else addEventListener("hashchange", () => resolve(), { once: true });
  });
}

/** @param {string | null} [text] */
export const setTitle = (text) => changeTitle({ page: text ?? "" });

/** @param {string | null} text for the front of the title, which is all that shows on a narrow tab */
export const setTitlePrefix = (text) => changeTitle({ prefix: text ?? "" });

/** @param {Partial<typeof title>} change */
function changeTitle(change) {
  const { prefix, page } = Object.assign(title, change);
  document.title = [prefix, page, "Reverie"].filter(Boolean).join(" · ");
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
