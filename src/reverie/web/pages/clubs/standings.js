/** The standings, and the rule behind them. */

import { number } from "../../text/formats.js";
import { t } from "../../text/index.js";
import { button, downloading } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @import { Standing } from "../../protocol.js" */
/** @import { Club } from "./club.js" */

/**
 * @param {Standing[]} rows
 * @param {string} [you] the member whose row is marked
 */
export function standingsSheet(rows, you) {
  if (rows.length === 0) return h("p", { class: "muted", key: "sheet" }, t("No game has been finished yet."));
  /** @param {Standing} standing */
  const row = ({ rank, member, name, has_left, games, wins, percent }) =>
    h(
      "tr",
      { key: member, "aria-current": member === you ? "true" : null },
      h("td", {}, number(rank)),
      h("th", { scope: "row" }, h("bdi", {}, name), has_left && " ", has_left && h("span", { class: "badge" }, t("Former member"))),
      h("td", {}, number(games)),
      h("td", {}, number(wins)),
      h("td", {}, h("strong", {}, number(percent / 100, { style: "percent", minimumFractionDigits: 1 }))),
    );
  const rank = h("span", { class: "visually-hidden" }, t("Place in the standings"));
  const headings = [rank, t("Name"), t("Games"), t("Wins"), t("Average")].map((label) => h("th", { scope: "col" }, label));
  return h("table", { class: "sheet standings" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows.map(row)));
}

export const ruleInBrief = () => t("Each game scores the share of your rivals that you beat, and the standings show your average.");

export function standingsRule() {
  const points = [
    t("A tie counts as half. So the average is 50% at a table of any size."),
    t("Two games at 50% are added to everyone's average. Coming often earns nothing in itself, and one lucky game does not win a season."),
    t("With the same cards for all, your rivals are those who had your seat at the other tables of your size, and the larger lead over one's own table wins. A game that was cut short, or has no such rivals, is judged at its own table."),
    t("Whoever resigns or leaves a game comes last in it. What a bot plays for you counts as yours."),
  ];
  const more = h("details", {}, h("summary", {}, t("The whole rule")), h("ul", {}, points.map((point) => h("li", {}, point))));
  return h("div", { class: "help club-rule", key: "rule" }, h("p", {}, ruleInBrief()), more);
}

/**
 * @param {Club} club
 * @param {string} query which standings
 */
export function exportButton(club, query) {
  return button(t("Export as CSV"), downloading(`${club.path}/standings.csv?${query}`), { kind: "quiet", icon: "download" });
}
