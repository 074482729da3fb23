/** Results by game, against each friend and each level. */

import { offerOfKind } from "../games/index.js";
import { h } from "../lib/dom.js";
import { botName } from "../lib/ladder.js";
import { capitalised, counted, ownName } from "../lib/words.js";

/** @import { KindSummary, Tally } from "../protocol.js" */

/** @param {KindSummary} tally */
export function tallyPanel({ kind, title, played, results, friends }) {
  const isSolitaire = offerOfKind(kind)?.solitaire;
  const headings = [isSolitaire ? "Level" : "Against", "Won", ...(isSolitaire ? [] : ["Tied"]), "Lost", "Win rate"];
  /** @type {(tally: Tally, name: Node | string) => HTMLElement} */
  const row = ({ won, tied, lost }, name) => {
    const rate = `${Math.round((100 * won) / (won + tied + lost))}%`;
    const counts = isSolitaire ? [won, lost] : [won, tied, lost];
    const bar = h("span", { class: "rate", "--rate": rate }, rate);
    return h("tr", {}, h("th", { scope: "row" }, name), counts.map((count) => h("td", {}, count)), h("td", {}, bar));
  };
  const rows = [
    ...friends.map((tally) => row(tally, h("bdi", { class: "friend" }, tally.against))),
    ...results.map((tally) => {
      const { against } = tally;
      if (ownName(against)) return row(tally, botName(against));
      return row(tally, against === "people" ? "All games with people" : capitalised(isSolitaire ? against : botName(against)));
    }),
  ];
  const head = h("thead", {}, h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading))));
  return h(
    "section",
    { class: "panel tally", "aria-label": `Results in ${title}` },
    h("div", { class: "panel-head" }, h("h2", {}, title), h("span", { class: "help" }, counted(played, "game"))),
    rows.length > 0
      ? h("table", { class: "sheet" }, head, h("tbody", {}, rows))
      : h("p", { class: "help" }, "Games at one screen, or played on from a review, count as neither won nor lost."),
  );
}
