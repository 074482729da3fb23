/** The frame of any game's score sheet. */

import { t, tc } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import { Scene } from "../../types.js" */
/** @typedef {[heading: string, bySeat: (number | string)[]]} Column */

/**
 * A score sheet with a row per player, by seat but with anyone who resigned at the foot. The last column is the total.
 * @param {Scene} scene
 * @param {Column[]} columns
 * @param {HTMLElement[]} [details] by seat, to go under its row
 */
export function sheet({ players, winners = [] }, columns, details = []) {
  const headings = [t("Player"), ...columns.map(([heading]) => heading)].map((text) => h("th", { scope: "col" }, text));
  const seats = [...players.keys()].sort((a, b) => Number(players[a].resigned ?? false) - Number(players[b].resigned ?? false));
  const rows = seats.flatMap((seat) => {
    const { name, resigned } = players[seat];
    const star = winners.includes(seat) && [icon("star"), h("span", { class: "visually-hidden" }, " ", t("(winner)"))];
    const note = resigned && [" ", h("span", { class: "badge" }, tc("under a name", "resigned"))];
    const cells = columns.map(([, values], index) => h("td", { class: index === columns.length - 1 && "total" }, values[seat]));
    const row = h("tr", { "data-has-detail": seat in details }, h("th", { scope: "row" }, h("bdi", {}, name), star, note), cells);
    return seat in details ? [row, h("tr", {}, h("td", { class: "detail", colspan: headings.length }, details[seat]))] : row;
  });
  return h("table", { class: "sheet", "aria-label": t("Scores") }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
}
