/** Scores in a solitaire: par, which is what master makes of the same deal, and your bests. */

import { api } from "../lib/api.js";
import { fill, h, one } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { shortDate } from "./dates.js";

/** @import { HistoryEntry, Par, PersonalBest, TablePar } from "../protocol.js" */

/**
 * The answer comes once master has played the deal.
 * @param {string} id of a finished table
 * @returns {Promise<TablePar>}
 */
export const parAt = (id) => api(`/tables/${id}/par`);

/** @param {Par} par */
export const parText = ({ points, won }) => `par ${points}${won ? "" : " (lost)"}`;

/**
 * For the result of a game.
 * @param {string} id
 * @param {Promise<TablePar>} answer
 */
export function parLine(id, answer) {
  const line = h("p", { class: "par", role: "status" }, "Working out par for this deal…");
  answer.then(
    ({ par, best }) => {
      const master = `Master ${par.won ? "wins" : "loses"} this deal with ${counted(par.points, "point")}, seeing no hidden card.`;
      const own = best && (best.table === id ? "This is your best game at this level." : `Your best here is ${bestText(best)}.`);
      fill(line, h("strong", {}, `Par ${par.points}.`), ` ${master} `, own);
    },
    () => fill(line, "Par could not be worked out just now. It will be in your history."),
  );
  return line;
}

/**
 * Put par into the rows of a history page. Any that is not known yet is asked for, one at a time.
 * @param {HTMLElement} page
 * @param {HistoryEntry[]} games
 */
export async function fillPars(page, games) {
  const solitaires = games.filter(({ names }) => names.length === 1);
  const slots = new Map(solitaires.map((game) => [game, one(page, `[data-par="${game.id}"]`)]));
  for (const [{ par }, slot] of slots) if (par && slot) fill(slot, ` · ${parText(par)}`);
  for (const [{ id, par }, slot] of slots) {
    if (par || !slot?.isConnected) continue;
    const answer = await parAt(id).catch(() => null);
    if (answer) fill(slot, ` · ${parText(answer.par)}`);
  }
}

/** @param {PersonalBest[]} bests */
export function bestsPanel(bests) {
  const head = h("tr", {}, ["Level", "Best", "Played"].map((heading) => h("th", { scope: "col" }, heading)));
  const rows = bests.map((best) => {
    const link = h("a", { href: `#/review/${best.table}` }, shortDate(best.finished));
    return h("tr", {}, h("th", { scope: "row" }, best.title), h("td", {}, bestText(best)), h("td", {}, link));
  });
  const heading = h("div", { class: "panel-head" }, h("h2", {}, "Personal bests"));
  const table = h("table", { class: "sheet" }, h("thead", {}, head), h("tbody", {}, rows));
  return bests.length > 0 && h("section", { class: "panel tally", "aria-label": "Personal bests" }, heading, table);
}

/** @param {PersonalBest} best */
const bestText = ({ points, won }) => `${counted(points, "point")}${won ? "" : " (lost)"}`;
