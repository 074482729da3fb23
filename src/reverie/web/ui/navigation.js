/**
 * Moving between pages, and what the browser's Back button does.
 *
 * Back closes whatever is open over the page. For that, the first dialog or sheet doubles the page's entry in the
 * browser's history, and Back then only steps from the upper entry of the pair to the lower one. Closing a dialog in
 * any other way leaves the pair in place: the browser takes its time to go back, and would race with a `go` that
 * follows. Instead, a step within the pair that has nothing to close is repeated, so the pair feels like one entry.
 */

import { t } from "../text/index.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { redraw } from "./redraw.js";

/** @type {(() => void)[]} how to close each thing that is open over the page, the topmost last */
const closers = [];
/** @type {{ pair: number, isUpper: boolean } | null} the present entry's place in a pair, if it is in one */
let entry = history.state;
/** The hash of the page that is being shown. */
let shown = location.hash;
const title = { prefix: "", page: "" };

/**
 * Open another page.
 * @param {string} path such as "/table/ID"
 * @param {{ replace?: boolean }} [how] `replace` leaves the present page out of the browser's history
 * @returns {Promise<void>} once the present page, and the button that led away from it, are gone
 */
export function go(path, { replace = false } = {}) {
  const before = location.hash;
  if (replace) replacePage(path);
  else location.hash = path;
  return new Promise((resolve) => {
    if (location.hash === before) resolve();
    else addEventListener("hashchange", () => resolve(), { once: true });
  });
}

/** The new page takes over the old one's place in a pair, so that Back skips the lower entry too. @param {string} path */
function replacePage(path) {
  const replaced = entry;
  location.replace(`#${path}`);
  entry = replaced;
  history.replaceState(entry, "");
}

/** Change the address without opening a page, as a filter or a step through a review does. @param {string} path */
export function replaceAddress(path) {
  // The address already names the next page, which the browser has yet to announce. That must not be undone.
  if (location.hash !== shown) return;
  history.replaceState(entry, "", `#${path}`);
  shown = location.hash;
}

/**
 * Have Back call `close` instead of leaving the page. Going to another page calls it too.
 * @param {() => void} close
 * @returns {() => void} to be called when the thing has closed; calling it again does no harm
 */
export function closeOnBack(close) {
  const closer = () => close();
  closers.push(closer);
  doubleEntry();
  return () => {
    if (closers.includes(closer)) closers.splice(closers.indexOf(closer), 1);
  };
}

/** Call `showPage` whenever the address names another page. @param {() => void} showPage */
export function followAddress(showPage) {
  addEventListener("popstate", onStep);
  addEventListener("hashchange", () => {
    if (location.hash === shown) return;
    shown = location.hash;
    while (closers.length > 0) closers.pop()?.();
    showPage();
  });
}

function doubleEntry() {
  if (entry?.isUpper) return;
  const pair = Math.random();
  history.replaceState({ pair, isUpper: false }, "");
  entry = { pair, isUpper: true };
  history.pushState(entry, "");
}

function onStep() {
  const left = entry;
  entry = history.state;
  if (!left || !entry || left.pair !== entry.pair) return;
  // The address may have been replaced since the pair was made.
  history.replaceState(entry, "", shown || location.pathname + location.search);
  if (entry.isUpper) return history.forward();
  if (closers.length === 0) return history.back();
  closers.pop()?.();
  if (closers.length > 0) doubleEntry();
  redraw();
}

/** Name the page in its tab. @param {string | null} [text] */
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
  const home = h("a", { class: "button primary", href: "#/" }, t("Choose a game"));
  return h(
    "div",
    { class: "page message-page" },
    icon("moon"),
    h("h1", {}, title),
    h("p", { class: "muted" }, text),
    home,
  );
}
