/** The table of every round's scores. Each score is a button that opens its hand again. */

import { number } from "../../text/formats.js";
import { t } from "../../text/index.js";
import { h, one } from "../../ui/dom.js";
import { redrawNow } from "../../ui/redraw.js";
import { roundsBegun, scoreOf, totals, winners } from "./pad.js";

/** @import { Change } from "./index.js" */
/** @import { Pad } from "./pad.js" */

/**
 * @param {Pad} pad
 * @param {Change} change
 */
export function scoreSheet(pad, change) {
  // While a game of one round is being entered, the panel shows every score already.
  if (pad.hands.length === 1 && pad.open) return null;
  const won = winners(pad);
  const names = pad.names.map((name) => h("th", { scope: "col" }, h("bdi", {}, name)));
  const rows = roundsBegun(pad).map((round) => {
    const scores = pad.names.map((_, seat) => h("td", {}, scoreButton(pad, round, seat, change)));
    return h("tr", {}, h("th", { scope: "row" }, number(round + 1)), scores);
  });
  const sums = totals(pad).map((total, seat) => h("td", { class: "total", "data-won": won.includes(seat) }, number(total)));
  const table = h(
    "table",
    { class: "sheet", "aria-label": t("Scores") },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("Round")), names)),
    h("tbody", {}, rows),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, t("Total")), sums)),
  );
  return h("section", { class: "panel stack pad-sheet", key: "sheet" }, table, h("p", { class: "help" }, t("Tap a score to correct it.")));
}

/**
 * @param {Pad} pad
 * @param {number} round
 * @param {number} seat
 * @param {Change} change
 */
function scoreButton(pad, round, seat, change) {
  const score = scoreOf(pad, round, seat);
  const onclick = () => {
    change(() => void (pad.open = { round, seat }));
    redrawNow();
    one(document, ".pad-entry")?.scrollIntoView({ block: "nearest" });
  };
  const label = t("{name}, round {round}: {score}", { name: pad.names[seat], round: round + 1, score });
  const isOpen = pad.open?.round === round && pad.open.seat === seat;
  return h("button", { type: "button", "aria-label": label, "aria-pressed": isOpen, onclick }, number(score));
}
