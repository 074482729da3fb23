/** Results by game, against each friend and each level, and the best scores in a solitaire. */

import { offerOfKind } from "../../games/index.js";
import { botLabel } from "../../lib/ladder.js";
import { number, percent } from "../../text/formats.js";
import { say, t, tc, tn } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { shortDate } from "../daily/dates.js";
import { pointsText } from "./par.js";

/** @import { KindSummary, PersonalBest, Tally } from "../../protocol.js" */

/** @param {KindSummary} summary */
export function tallyPanel({ kind, title_phrase, played, results, friends }) {
  const title = say(title_phrase);
  const hasTies = !offerOfKind(kind)?.solitaire;
  const headings = [
    hasTies ? t("Against") : t("Level"),
    tc("a count of games", "Won"),
    ...(hasTies ? [tc("a count of games", "Tied")] : []),
    tc("a count of games", "Lost"),
    t("Win rate"),
  ];
  /** @type {(tally: Tally, name: Node | string) => HTMLElement} */
  const row = ({ won = 0, tied = 0, lost = 0 }, name) => {
    const share = won / (won + tied + lost);
    const counts = (hasTies ? [won, tied, lost] : [won, lost]).map((count) => h("td", {}, number(count)));
    const bar = h("span", { class: "rate", "--rate": `${100 * share}%` }, percent(share));
    return h("tr", {}, h("th", { scope: "row" }, name), counts, h("td", {}, bar));
  };
  const rows = [
    ...friends.map((tally) => row(tally, h("bdi", { class: "friend" }, opponentOf(tally)))),
    ...results.map((tally) => row(tally, opponentOf(tally))),
  ];
  return h(
    "section",
    { class: "panel tally", key: kind, "aria-label": t("Results in {game}", { game: title }) },
    h("div", { class: "panel-head" }, h("h2", {}, title), h("span", { class: "help" }, tn("{count} game", "{count} games", played))),
    rows.length > 0
      ? table(headings, rows)
      : h("p", { class: "help" }, t("Games at one screen, or played on from a review, count as neither won nor lost.")),
  );
}

/** @param {Tally} tally */
function opponentOf({ against, against_phrase }) {
  if (against_phrase) return say(against_phrase);
  return against === "people" ? t("All games with people") : botLabel(against);
}

/** @param {PersonalBest[]} bests */
export function bestsPanel(bests) {
  const rows = bests.map((best) => {
    const link = h("a", { href: `#/review/${best.table}` }, shortDate(best.finished));
    return h("tr", {}, h("th", { scope: "row" }, say(best.title_phrase)), h("td", {}, pointsText(best)), h("td", {}, link));
  });
  const heading = h("div", { class: "panel-head" }, h("h2", {}, t("Personal bests")));
  const headings = [t("Level"), tc("the highest score", "Best"), t("Date")];
  return bests.length > 0 && h("section", { class: "panel tally", key: "bests", "aria-label": t("Personal bests") }, heading, table(headings, rows));
}

/**
 * @param {string[]} headings
 * @param {HTMLElement[]} rows
 */
function table(headings, rows) {
  const head = h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading)));
  return h("table", { class: "sheet" }, h("thead", {}, head), h("tbody", {}, rows));
}
