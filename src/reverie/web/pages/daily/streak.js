/** The daily streak, with a calendar of the last two weeks. */

import { listed, number } from "../../text/formats.js";
import { t, tc } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { spokenDay } from "./dates.js";
import { levelName } from "./levels.js";

/** @import { DailyLevel, DailyOverview, PastDay } from "../../protocol.js" */

/** @type {Record<DailyLevel["status"], string>} */
export const STATUSES = {
  new: t("Not played"),
  playing: t("In progress"),
  won: tc("a game's outcome", "Won"),
  lost: tc("a game's outcome", "Lost"),
  given_up: t("Given up"),
  deleted: t("Deleted"),
};

/** @param {DailyOverview} day */
export function streakPanel({ streak, recent, levels, date }) {
  /** @type {[string, number][]} */
  const figures = [
    [t("Day streak"), streak.current],
    [tc("the longest streak", "Best"), streak.best],
    [t("Days won"), streak.days_won],
  ];
  const names = levels.map(({ level }) => level);
  const whatCounts = t(
    "You have one attempt at each level. A win at any level keeps the streak going. Hints and undo are allowed, and the line that you share says how many you used.",
  );
  return h(
    "section",
    { class: "panel streak", "aria-label": t("Your streak") },
    h("dl", { class: "figures" }, figures.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, number(value))))),
    h("ol", { class: "calendar", "aria-label": t("The last two weeks") }, recent.map((past) => calendarDay(past, names, date))),
    h("p", { class: "help" }, whatCounts),
  );
}

/**
 * @param {PastDay} past
 * @param {string[]} names of the levels
 * @param {string} shown the day of this page
 */
function calendarDay({ date, levels }, names, shown) {
  const played = Object.entries(levels).map(([level, status]) => `${levelName(level)} (${STATUSES[status]})`);
  const label = `${spokenDay(date, { weekday: "long", day: "numeric", month: "long" })}: ${listed(played) || STATUSES.new}`;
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
