/** What there is to do today besides one's turns: the daily deal, puzzles that are due, and the next rung. */

import { allOffers, offerOfKind } from "../../games/index.js";
import { api } from "../../lib/api.js";
import { yourRatings } from "../../lib/ladder.js";
import { poll } from "../../lib/poll.js";
import { number } from "../../text/formats.js";
import { t, tn } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";
import { dayOf } from "../daily/dates.js";
import { nextStep, rungButton } from "../history/standing.js";

/** @import { DailyOverview, GameRating } from "../../protocol.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Home } from "./index.js" */

const MIDNIGHT_CHECK_MS = 30_000;

const offerWithDaily = () => allOffers().find(({ daily }) => daily);

/**
 * Fetch what waits today, and again when the day changes.
 * @param {Home} home
 * @param {AbortSignal} signal
 */
export async function followToday(home, signal) {
  let loadedOn = dayOf();
  await loadToday(home);
  poll(MIDNIGHT_CHECK_MS, signal, async () => {
    if (loadedOn === dayOf()) return;
    loadedOn = dayOf();
    await loadToday(home);
  });
}

/** Fetch what waits today. A part that cannot be had is left out. @param {Home} home */
export async function loadToday(home) {
  await Promise.allSettled([
    yourRatings().then((ratings) => (home.ratings = ratings)),
    api("/puzzles/due").then(({ due }) => (home.puzzlesDue = due)),
    offerWithDaily() && api(`/daily/${dayOf()}`).then((daily) => (home.daily = daily)),
  ]);
  redraw();
}

/** @param {Home} home */
export function todayTiles(home) {
  const tiles = [dailyTile(home.daily), home.puzzlesDue > 0 && puzzlesTile(home.puzzlesDue), ...home.ratings.map((own) => rungTile(own, home))];
  return h("section", { class: "today", key: "today", "aria-label": t("Today") }, h("ul", { class: "tiles" }, tiles));
}

/** @param {DailyOverview | null} day */
function dailyTile(day) {
  const title = offerWithDaily()?.daily?.title;
  if (!title) return null;
  const days = day?.streak.current ?? 0;
  const streak = days > 0 && h("span", { class: "streak-count" }, h("b", {}, number(days)), " ", tn("day in a row", "days in a row", days));
  const isWon = day?.levels.some(({ status }) => status === "won");
  return tile("daily", "#/daily", { emblem: icon(isWon ? "check" : "moon"), title, note: day && dailyNote(day), end: streak || icon("next") });
}

/** @param {DailyOverview} day */
function dailyNote({ levels, streak }) {
  const count = (/** @type {string} */ wanted) => levels.filter(({ status }) => status === wanted).length;
  if (count("playing") > 0) return t("Today's deal is under way.");
  if (count("won") > 0) return t("{won} of {levels} won today.", { won: count("won"), levels: levels.length });
  if (count("new") === 0) return t("New deals come tomorrow.");
  return streak.current > 0 ? t("Win today to keep your streak.") : t("Today's deals are waiting.");
}

/** @param {number} due */
function puzzlesTile(due) {
  const title = tn("{count} puzzle is due", "{count} puzzles are due", due);
  return tile("puzzles", "#/puzzles", { emblem: icon("puzzle"), title, note: t("Another try at what you missed."), end: icon("next") });
}

/**
 * @param {GameRating} own
 * @param {Home} home
 */
function rungTile(own, { catalogue }) {
  const offer = offerOfKind(own.game);
  if (!offer) return null;
  const title = t("{game}: rung {rung}", { game: offer.shortTitle ?? offer.title, rung: own.rung });
  const parts = { emblem: icon("ladder"), title, note: nextStep(own), action: rungButton(own, catalogue, { isCompact: true }) };
  return tile(`rung ${own.game}`, `#/history?kind=${own.game}`, parts);
}

/**
 * @param {string} key
 * @param {string} href
 * @param {{ emblem: Child, title: string, note: Child, end?: Child, action?: Child }} parts `end` is part of the link, and `action` is not
 */
function tile(key, href, { emblem, title, note, end, action }) {
  const text = h("span", { class: "tile-text" }, h("strong", {}, title), h("span", { class: "help" }, note));
  return h("li", { key }, h("a", { href }, h("span", { class: "emblem" }, emblem), text, end), action);
}
