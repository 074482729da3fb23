/** #/daily and #/daily/DAY: a day's three deals, and the streak. */

import { dailyOffer } from "../../games/index.js";
import { api } from "../../lib/api.js";
import { poll } from "../../lib/poll.js";
import { yourName } from "../../lib/profile.js";
import { t, tc, tn } from "../../text/index.js";
import { button, linkButton } from "../../ui/controls.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { h, loadStylesheet, one } from "../../ui/dom.js";
import { fanOfBacks } from "../../ui/fan.js";
import { icon } from "../../ui/icons.js";
import { go } from "../../ui/navigation.js";
import { announce, toastError } from "../../ui/notices.js";
import { mount } from "../../ui/patch.js";
import { redrawNow } from "../../ui/redraw.js";
import { parAt, parText } from "../history/par.js";
import { shareField, tryAgainButton } from "./attempts.js";
import { dayOf, spokenDay } from "./dates.js";
import { levelInSentence, levelName } from "./levels.js";
import { STATUSES, streakPanel } from "./streak.js";

/** @import { DailyLevel, DailyOverview } from "../../protocol.js" */
/** @import { Route } from "../../types.js" */

/**
 * @typedef {object} Daily the page's state
 * @property {DailyOverview} day
 * @property {Set<string>} dealing the levels whose tables are being opened
 * @property {Route} route
 */

const MIDNIGHT_CHECK_MS = 30_000;

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, route) {
  const { path, signal } = route;
  await loadStylesheet(new URL("daily.css", import.meta.url));
  if (path.length > 1) return (await import("./solution.js")).renderSolution(main, route);
  /** @type {Daily} */
  const state = { day: await fetchDay(route), dealing: new Set(), route };
  mount(main, () => dailyPage(state), { signal });
  awaitPar(state);
  // A tab that is left open overnight must offer the new day's deals.
  if (path.length === 0) poll(MIDNIGHT_CHECK_MS, signal, async () => (state.day.date === dayOf() ? false : reload(state)));
}

/** @type {(route: Route) => Promise<DailyOverview>} */
const fetchDay = ({ path: [asked] }) => api(`/daily/${encodeURIComponent(asked ?? dayOf())}`);

/** @param {Daily} state */
async function reload(state) {
  state.day = await fetchDay(state.route);
  redrawNow();
  awaitPar(state);
}

/** Reload once a par that is missing has been worked out. The page does without it otherwise. @param {Daily} state */
function awaitPar(state) {
  const table = state.day.levels.find(({ par }) => par === null)?.table;
  if (table && !state.route.signal.aborted) parAt(table).then(() => reload(state)).catch(() => {});
}

/** @param {Daily} state */
function dailyPage(state) {
  const { day } = state;
  const pitch = day.open
    ? t("The same cards for everyone, and each deal can be won.")
    : t("This device's date is more than a day from the server's, so no deal can be started. Check both clocks.");
  return h(
    "div",
    { class: "page daily" },
    h(
      "header",
      { class: "daily-head" },
      h("p", { class: "eyebrow" }, spokenDay(day.date)),
      h("h1", {}, dailyOffer().daily.title),
      h("p", { class: "muted" }, day.date === dayOf() ? pitch : h("a", { href: "#/daily" }, t("Go to today's deals"))),
    ),
    h("div", { class: "daily-levels" }, day.levels.map((level) => levelCard(state, level))),
    streakPanel(day),
    h(
      "p",
      { class: "cluster daily-foot" },
      linkButton(t("Open a deal code"), "#/deal", { kind: "quiet", icon: "cards" }),
      linkButton(t("Learn to play"), "#/learn", { kind: "quiet", icon: "book" }),
    ),
  );
}

/**
 * @param {Daily} state
 * @param {DailyLevel} attempt
 */
function levelCard(state, attempt) {
  const { level, status, total, saved = 0 } = attempt;
  const badge = status !== "new" && h("span", { class: "badge", "data-outcome": status }, status === "won" && icon("check"), STATUSES[status]);
  const pips = Array.from({ length: total }, (_, index) => h("span", { "data-saved": index < saved }));
  return h(
    "section",
    { class: "panel daily-level", "aria-label": levelName(level), "data-status": status, "data-level": level },
    h("div", { class: "daily-sky", "aria-hidden": true }, fanOfBacks(total / 2)),
    h(
      "div",
      { class: "daily-text" },
      h("div", { class: "cluster" }, h("h2", {}, levelName(level)), badge),
      h("div", { class: "pips", "aria-hidden": true }, pips),
      h("p", { class: "help" }, progressOf(attempt)),
    ),
    h("div", { class: "daily-actions" }, actionsOf(state, attempt)),
  );
}

/** @param {DailyLevel} attempt */
function progressOf({ status, total, saved, points = 0, hints = 0, undos = 0, par }) {
  if (status === "deleted") return t("You played this deal and deleted the game.");
  if (saved === undefined) return dailyOffer().daily.goal(total);
  const facts = [
    t("{saved} of {total} saved", { saved, total }),
    tn("{count} point", "{count} points", points),
    par && parText(par),
    hints > 0 && tn("{count} hint", "{count} hints", hints),
    undos > 0 && tn("{count} undo", "{count} undos", undos),
    hints + undos === 0 && tc("with no hint or undo", "unaided"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/**
 * @param {Daily} state
 * @param {DailyLevel} attempt
 */
function actionsOf(state, attempt) {
  const { date, open } = state.day;
  const { level, status, table, code, share_phrases } = attempt;
  if (status === "new") {
    const label = state.dealing.has(level) ? t("Dealing…") : t("Play {level}", { level: levelInSentence(level) });
    return open && date === dayOf() && button(label, () => start(state, level), { kind: "primary", key: "play" });
  }
  if (status === "playing") {
    const quit = () => giveUp(state, attempt).catch(toastError);
    return [linkButton(t("Carry on"), `#/table/${table}`, { kind: "primary" }), button(t("Give up"), quit, { kind: "quiet" })];
  }
  const shareTitle = `${levelName(level)} · ${spokenDay(date, { dateStyle: "medium" })}`;
  return [
    share_phrases && button(t("Share"), () => openDialog(shareTitle, () => shareField(share_phrases))),
    linkButton(t("Winning line"), `#/daily/${date}/${level}`),
    code && table && linkButton(tc("to open a game's review", "Review"), `#/review/${table}`, { kind: "quiet" }),
    code && tryAgainButton(code),
  ];
}

/**
 * @param {Daily} state
 * @param {string} level
 */
async function start({ day, dealing, route }, level) {
  dealing.add(level);
  announce(t("Dealing…"));
  try {
    const { id } = await api(`/daily/${day.date}/${level}`, { name: yourName() });
    if (!route.signal.aborted) await go(`/table/${id}`);
  } catch (error) {
    toastError(error);
  } finally {
    dealing.delete(level);
  }
}

/**
 * @param {Daily} state
 * @param {DailyLevel} attempt
 */
async function giveUp(state, { table, level }) {
  const outcome = t("This ends your one attempt at this level. You can then see a winning line.");
  if (!(await confirmed(t("Give up this deal?"), outcome, t("Give up")))) return;
  await api(`/tables/${table}/leave`, {});
  await reload(state);
  one(document, `[data-level="${level}"] a`)?.focus();
}
