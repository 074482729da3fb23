/** The entry point. A page is a module that exports `render(main, route)`, chosen by the first word of the hash. */

import { loadGames } from "./games/index.js";
import { ApiError } from "./lib/api.js";
import { callFor } from "./lib/attention.js";
import { iconButton } from "./lib/controls.js";
import { closeDialogs } from "./lib/dialog.js";
import { all, fill, h, one, set } from "./lib/dom.js";
import { icon } from "./lib/icons.js";
import { guardAgainstDoubleTaps } from "./lib/input.js";
import { messagePage, setTitle } from "./lib/navigation.js";
import { messageOf } from "./lib/notices.js";
import { openPreferences } from "./lib/preferences.js";
import { loadProfile } from "./lib/profile.js";
import { applyTheme } from "./lib/settings.js";

/** @import { Route } from "./types.js" */

const PAGES = new Map([
  ["", "./home/index.js"],
  ["table", "./table/index.js"],
  ["join", "./table/join.js"],
  ["learn", "./tutorial/index.js"],
  ["review", "./review/index.js"],
  ["puzzles", "./puzzles/index.js"],
  ["print", "./print/index.js"],
  ["daily", "./personal/index.js"],
  ["deal", "./personal/index.js"],
  ["history", "./personal/index.js"],
  ["profile", "./personal/index.js"],
  ["link", "./personal/index.js"],
]);

let visit = new AbortController();

const markFullScreen = () => set(document.body, { "data-full-screen": one(document, ".full-screen") !== null });

/** @param {boolean} moveFocus */
async function showPage(moveFocus) {
  visit.abort();
  visit = new AbortController();
  closeDialogs();
  callFor(null);
  const route = readHash(visit.signal);
  // Each visit has its own <main>, so a slow page that was left cannot draw over the next one.
  const main = h("main", { tabindex: -1 });
  one(document, "main")?.replaceWith(main);
  markFullScreen();
  new MutationObserver(markFullScreen).observe(main, { childList: true });
  for (const link of all(document, ".site-header a:not(.brand)")) {
    set(link, { "aria-current": link.getAttribute("href") === `#/${route.page}` ? "page" : null });
  }
  scrollTo(0, 0);
  if (moveFocus) main.focus({ preventScroll: true });
  await render(main, route);
  if (!route.signal.aborted) setTitle(one(main, "h1")?.textContent);
}

/**
 * @param {AbortSignal} signal
 * @returns {Route}
 */
function readHash(signal) {
  const [address, query] = location.hash.replace(/^#\/?/, "").split("?");
  // A link that was part of a sentence may end in its punctuation, bare or escaped. No page's path has any.
  const [path] = address.replaceAll("%20", " ").split(/[^\w /-]/);
  const [page = "", ...rest] = path.trim().split("/").filter(Boolean);
  return { page, path: rest, query: new URLSearchParams(query), signal };
}

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
async function render(main, route) {
  const source = PAGES.get(route.page);
  try {
    // The home page loads the profile itself, since it need not wait for it.
    const [page] = await Promise.all([source && import(source), loadGames(), route.page && loadProfile()]);
    if (page) await page.render(main, route);
    else fill(main, messagePage("There is no such page", "The link may be incomplete."));
  } catch (error) {
    const isGone = error instanceof ApiError && error.code === "gone" && route.page !== "puzzles";
    fill(main, messagePage(isGone ? "This game is gone" : "This page could not be opened", messageOf(error)));
  }
}

applyTheme();
guardAgainstDoubleTaps();
const profileLink = h("a", { class: "icon-button", href: "#/profile", title: "Profile", "aria-label": "Profile" }, icon("person"));
one(document, ".site-header")?.append(profileLink, iconButton("sliders", "Settings", openPreferences));
addEventListener("hashchange", () => showPage(true));
showPage(false);
