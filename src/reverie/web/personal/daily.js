/** #/daily and #/daily/DAY: a day's three deals, and the streak. */

import { dailyOffer } from "../games/index.js";
import { api } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { fill, h, one } from "../lib/dom.js";
import { fanOfBacks } from "../lib/fan.js";
import { icon } from "../lib/icons.js";
import { go } from "../lib/navigation.js";
import { announce, toastError } from "../lib/notices.js";
import { yourName } from "../lib/profile.js";
import { capitalised, counted, listed } from "../lib/words.js";
import { dayOf, spokenDay } from "./dates.js";
import { parAt, parText } from "./par.js";
import { linkButton, practise, shareField } from "./parts.js";

/** @import { DailyLevel, DailyOverview } from "../protocol.js" */
/** @import { Route } from "../types.js" */

/** @type {Record<DailyLevel["status"], string>} */
const STATUSES = { new: "Not played", playing: "In progress", won: "Won", lost: "Lost", given_up: "Given up", deleted: "Deleted" };
const MIDNIGHT_CHECK_MS = 30_000;
const WHAT_COUNTS =
  "You have one attempt at each level. A win at any level keeps the streak going. " +
  "Hints and undo are allowed, and the line that you share says how many you used.";

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function renderDaily(main, { path: [asked], signal }) {
  let shown = "";
  const draw = async () => {
    const day = await api(`/daily/${encodeURIComponent(asked ?? dayOf())}`);
    shown = day.date;
    fill(main, dailyPage(day, draw));
    const awaited = /** @type {DailyOverview} */ (day).levels.find(({ par }) => par === null)?.table;
    if (awaited) parAt(awaited).then(() => (signal.aborted ? undefined : draw())).catch(() => {});
  };
  await draw();
  if (asked || signal.aborted) return;
  // A tab that is left open overnight must offer the new day's deals.
  const showNewDay = () => shown !== dayOf() && draw().catch(() => {});
  const watching = setInterval(showNewDay, MIDNIGHT_CHECK_MS);
  document.addEventListener("visibilitychange", showNewDay, { signal });
  signal.addEventListener("abort", () => clearInterval(watching));
}

/**
 * @param {DailyOverview} day
 * @param {() => Promise<void>} redraw
 */
function dailyPage(day, redraw) {
  const isToday = day.date === dayOf();
  const pitch = isToday && !day.open
    ? "This device's date is more than a day from the server's, so no deal can be started. Check both clocks."
    : "The same cards for everyone, and each deal can be won.";
  return h(
    "div",
    { class: "page daily" },
    h(
      "header",
      { class: "daily-head" },
      h("p", { class: "eyebrow" }, spokenDay(day.date)),
      h("h1", {}, dailyOffer().daily.title),
      h("p", { class: "muted" }, isToday ? pitch : h("a", { href: "#/daily" }, "Go to today's deals")),
    ),
    h("div", { class: "daily-levels" }, day.levels.map((level) => levelCard(day, level, redraw))),
    streakPanel(day),
    h(
      "p",
      { class: "cluster daily-foot" },
      linkButton("Open a deal code", "#/deal", { kind: "quiet", icon: "plus" }),
      linkButton("Learn to play", "#/learn", { kind: "quiet", icon: "book" }),
    ),
  );
}

/**
 * @param {DailyOverview} day
 * @param {DailyLevel} level
 * @param {() => Promise<void>} redraw
 */
function levelCard(day, level, redraw) {
  const { status, total } = level;
  const name = capitalised(level.level);
  const badge = status !== "new" && h("span", { class: "badge", "data-outcome": status }, status === "won" && icon("check"), STATUSES[status]);
  return h(
    "section",
    { class: "panel daily-level", "aria-label": name, "data-status": status, "data-level": level.level },
    h("div", { class: "daily-sky", "aria-hidden": true }, fanOfBacks(total / 2)),
    h(
      "div",
      { class: "daily-text" },
      h("div", { class: "cluster" }, h("h2", {}, name), badge),
      pips(level),
      h("p", { class: "help" }, progressOf(level)),
    ),
    h("div", { class: "daily-actions" }, actionsOf(day, level, redraw)),
  );
}

/** @param {DailyLevel} level */
function pips({ total, saved = 0 }) {
  const each = Array.from({ length: total }, (_, index) => h("span", { "data-saved": index < saved }));
  return h("div", { class: "pips", "aria-hidden": true }, each);
}

/** @param {DailyLevel} level */
function progressOf({ status, total, saved, points = 0, hints = 0, undos = 0, par }) {
  if (status === "deleted") return "You played this deal and deleted the game.";
  if (saved === undefined) return dailyOffer().daily.goal(total);
  const aids = [hints > 0 && counted(hints, "hint"), undos > 0 && counted(undos, "undo")].flatMap((aid) => aid || []);
  return `${saved} of ${total} saved · ${counted(points, "point")} · ${par ? `${parText(par)} · ` : ""}${listed(aids) || "unaided"}`;
}

/**
 * @param {DailyOverview} day
 * @param {DailyLevel} level
 * @param {() => Promise<void>} redraw
 */
function actionsOf({ date, open }, { level, status, table, code, share }, redraw) {
  if (status === "new") {
    const play = button(`Play ${level}`, () => start(date, level, play), { kind: "primary" });
    return open && date === dayOf() ? [play] : [];
  }
  if (status === "playing") {
    const quit = () => giveUp(table, level, redraw).catch(toastError);
    return [linkButton("Carry on", `#/table/${table}`, { kind: "primary" }), button("Give up", quit, { kind: "quiet" })];
  }
  return [
    share && button("Share", () => openDialog(`${capitalised(level)}, ${spokenDay(date, { dateStyle: "medium" })}`, shareField(share))),
    linkButton("Winning line", `#/daily/${date}/${level}`),
    code && linkButton("Review", `#/review/${table}`, { kind: "quiet" }),
    code && button("Try again", () => practise(code).catch(toastError), { kind: "quiet" }),
  ];
}

/**
 * @param {string} date
 * @param {string} level
 * @param {HTMLButtonElement} trigger
 */
async function start(date, level, trigger) {
  const label = trigger.textContent;
  fill(trigger, "Dealing…");
  announce("Dealing");
  try {
    const { id } = await api(`/daily/${date}/${level}`, { name: yourName() });
    if (trigger.isConnected) await go(`/table/${id}`);
  } catch (error) {
    toastError(error);
    fill(trigger, label);
  }
}

/**
 * @param {DailyLevel["table"]} table
 * @param {string} level
 * @param {() => Promise<void>} redraw
 */
async function giveUp(table, level, redraw) {
  const outcome = "This ends your one attempt at this level. You can then see a winning line.";
  if (!(await confirmed("Give up this deal?", outcome, "Give up"))) return;
  await api(`/tables/${table}/leave`, {});
  await redraw();
  one(document, `[data-level="${level}"] a`)?.focus();
}

/** @param {DailyOverview} day */
function streakPanel({ streak, recent, levels, date }) {
  /** @type {[string, number][]} */
  const figures = [["Day streak", streak.current], ["Best", streak.best], ["Days won", streak.days_won]];
  const names = levels.map(({ level }) => level);
  return h(
    "section",
    { class: "panel streak", "aria-label": "Your streak" },
    h("dl", { class: "figures" }, figures.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)))),
    h("ol", { class: "calendar", "aria-label": "The last two weeks" }, recent.map((past) => calendarDay(past, names, date))),
    h("p", { class: "help" }, WHAT_COUNTS),
  );
}

/**
 * @param {DailyOverview["recent"][number]} past
 * @param {string[]} names of the levels
 * @param {string} shown the day of this page
 */
function calendarDay({ date, levels }, names, shown) {
  const played = Object.entries(levels).map(([level, status]) => `${level} ${STATUSES[status].toLowerCase()}`);
  const label = `${spokenDay(date, { weekday: "long", day: "numeric", month: "long" })}: ${listed(played) || "not played"}`;
  const face = h(
    "span",
    { class: "calendar-face", "aria-hidden": true },
    h("small", {}, spokenDay(date, { weekday: "short" })),
    h("b", {}, Number(date.slice(-2))),
    h("span", { class: "marks" }, names.map((name) => h("i", { "data-mark": levels[name] }))),
  );
  const content = [face, h("span", { class: "visually-hidden" }, label)];
  const cell = played.length > 0 && date !== shown ? h("a", { href: `#/daily/${date}` }, content) : content;
  const isWon = Object.values(levels).includes("won");
  return h("li", { title: label, "data-won": isWon, "aria-current": date === shown ? "date" : null }, cell);
}
