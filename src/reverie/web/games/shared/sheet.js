import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";

/** @import { Scene } from "../../types.js" */

/**
 * A score sheet with a row per player. The last column is the total.
 * @param {Scene} scene
 * @param {[heading: string, bySeat: (number | string)[]][]} columns
 * @param {HTMLElement[]} [details] by seat, to go under its row
 */
export function sheet({ players, winners = [] }, columns, details = []) {
  const headings = ["Player", ...columns.map(([heading]) => heading)].map((text) => h("th", { scope: "col" }, text));
  const rows = players.flatMap(({ name }, seat) => {
    const star = winners.includes(seat) && [icon("star"), h("span", { class: "visually-hidden" }, " (winner)")];
    const cells = columns.map(([, values], index) =>
      h("td", { class: index === columns.length - 1 && "total" }, values[seat]),
    );
    const row = h(
      "tr",
      { "data-has-detail": seat in details },
      h("th", { scope: "row" }, h("bdi", {}, name), star),
      cells,
    );
    return seat in details
      ? [row, h("tr", {}, h("td", { class: "detail", colspan: headings.length }, details[seat]))]
      : row;
  });
  return h(
    "table",
    { class: "sheet", "aria-label": "Scores" },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}
