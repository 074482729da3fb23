import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";

/** @import { Scene } from "../../types.js" */

/**
 * A score sheet with a row per player. The last column is the total.
 * @param {Scene} scene
 * @param {[heading: string, bySeat: (number | string)[]][]} columns
 */
export function sheet({ players, winners = [] }, columns) {
  const headings = ["Player", ...columns.map(([heading]) => heading)].map((text) => h("th", { scope: "col" }, text));
  const rows = players.map(({ name }, seat) => {
    const star = winners.includes(seat) && [icon("star"), h("span", { class: "visually-hidden" }, " (winner)")];
    const cells = columns.map(([, values], index) =>
      h("td", { class: index === columns.length - 1 && "total" }, values[seat]),
    );
    return h("tr", {}, h("th", { scope: "row" }, h("bdi", {}, name), star), cells);
  });
  return h(
    "table",
    { class: "sheet", "aria-label": "Scores" },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}
