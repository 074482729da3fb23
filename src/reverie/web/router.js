/** Showing the page that the address names. A page is a module that exports `render(main, route)`, chosen by the first word of the hash. */

import { loadGames } from "./games/index.js";
import { ApiError } from "./lib/api.js";
import { callFor } from "./lib/attention.js";
import { fill, h, one, set } from "./ui/dom.js";
import { header } from "./ui/header.js";
import { guardAgainstDoubleTaps } from "./ui/input.js";
import { followAddress, messagePage, setTitle } from "./ui/navigation.js";
import { messageOf } from "./ui/notices.js";
import { mount } from "./ui/patch.js";
import { onRedraw, redraw } from "./ui/redraw.js";
import { t } from "./text/index.js";
import { loadProfile } from "./lib/profile.js";
import { applyTheme } from "./lib/settings.js";

/** @import { Route } from "./types.js" */

const PAGES = new Map([
  ["", "./pages/home/index.js"],
  ["new", "./pages/home/index.js"],
  ["table", "./table/index.js"],
  ["join", "./table/join.js"],
  ["learn", "./pages/tutorial/index.js"],
  ["review", "./pages/review/index.js"],
  ["puzzles", "./pages/puzzles/index.js"],
  ["print", "./pages/print/index.js"],
  ["pad", "./pages/pad/index.js"],
  ["daily", "./pages/daily/index.js"],
  ["deal", "./pages/deal/index.js"],
  ["clubs", "./pages/clubs/index.js"],
  ["club", "./pages/clubs/index.js"],
  ["history", "./pages/history/index.js"],
  ["profile", "./pages/profile/index.js"],
  ["link", "./pages/profile/link.js"],
]);

let visit = new AbortController();
let currentPage = "";

const markFullScreen = () => set(document.body, { "data-full-screen": one(document, ".full-screen") !== null });

/** @param {boolean} moveFocus */
async function showPage(moveFocus) {
  visit.abort();
  visit = new AbortController();
  callFor(null);
  const route = readHash(visit.signal);
  // Each visit has its own <main>, so a slow page that was left cannot draw over the next one.
  const main = h("main", { tabindex: -1 });
  one(document, "main")?.replaceWith(main);
  markFullScreen();
  new MutationObserver(markFullScreen).observe(main, { childList: true });
  currentPage = route.page;
  redraw();
  scrollTo(0, 0);
  if (moveFocus) main.focus({ preventScroll: true });
  await render(main, route);
  if (route.signal.aborted) return;
  const followHeading = () => setTitle(one(main, "h1")?.textContent);
  onRedraw(followHeading, route.signal);
  followHeading();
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
    const [page] = await Promise.all([source && import(source), loadGames(), source !== PAGES.get("") && loadProfile()]);
    if (page) await page.render(main, route);
    else fill(main, messagePage(t("There is no such page"), t("The link may be incomplete.")));
  } catch (error) {
    fill(main, messagePage(failureTitle(error, route), messageOf(error)));
  }
}

/**
 * @param {unknown} error
 * @param {Route} route
 */
function failureTitle(error, { page }) {
  const code = error instanceof ApiError && error.code;
  if (code === "elsewhere") return t("This game is not on this device");
  const isAboutAGame = !["puzzles", "pad", "new"].includes(page);
  return code === "gone" && isAboutAGame ? t("This game is gone") : t("This page could not be opened");
}

applyTheme();
guardAgainstDoubleTaps();
mount(/** @type {HTMLElement} */ (one(document, ".site-header")), () => header(currentPage), { facts: () => currentPage });
followAddress(() => showPage(true));
showPage(false);
