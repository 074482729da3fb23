/** Recall over time: a dot for each game, and a line through the recent average. */

import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { trendChart } from "./chart.js";
import { shortDate } from "./dates.js";

/** @import { GameRecall } from "../protocol.js" */

const MOST_GAMES = 100;
const AVERAGED_GAMES = 10;
const MEANING = "Recall is how often you remembered a face-down card when it mattered.";

/** @param {GameRecall[]} games taken together, so that a game with few tests weighs little */
export function recallOf(games) {
  const total = (/** @type {"remembered" | "tested"} */ key) => games.reduce((sum, game) => sum + game[key], 0);
  return Math.round((100 * total("remembered")) / total("tested"));
}

/**
 * @param {GameRecall[]} games the oldest first
 * @param {boolean} isDone false while earlier games are still being measured
 */
export function recallReport(games, isDone) {
  const progress = "Going through your earlier games…";
  if (games.length === 0) {
    return [h("h2", {}, "Recall"), h("p", { class: "muted" }, MEANING, " ", isDone ? "None of these games has tested it yet." : progress)];
  }
  const averages = games.map((_, index) => recallOf(games.slice(Math.max(0, index + 1 - AVERAGED_GAMES), index + 1)));
  const latest = games.length === 1 ? "one game" : `the last ${counted(Math.min(games.length, AVERAGED_GAMES), "game")}`;
  const figure = h("p", { class: "help" }, h("strong", { class: "figure" }, `${averages.at(-1)}%`), ` over ${latest}`);
  const legend = `Each dot is a game, and the line is the average of up to ${AVERAGED_GAMES}.`;
  return [
    h("div", { class: "panel-head" }, h("h2", {}, "Recall"), figure),
    games.length > 1 && chart(games.slice(-MOST_GAMES), averages.slice(-MOST_GAMES)),
    h("p", { class: "help" }, MEANING, " ", !isDone ? progress : games.length > 1 ? legend : "A chart appears with the next such game."),
  ];
}

/**
 * @param {GameRecall[]} games
 * @param {number[]} averages
 */
function chart(games, averages) {
  const points = games.map((game, index) => ({
    finished: game.finished,
    line: averages[index],
    band: /** @type {[number, number]} */ ([0, averages[index]]),
    dot: recallOf([game]),
    title: `${shortDate(game.finished)}: ${game.remembered} of ${game.tested}`,
  }));
  const [first, last] = [games[0], games[games.length - 1]].map(({ finished }) => shortDate(finished));
  const label = `Average recall went from ${averages[0]}% on ${first} to ${averages.at(-1)}% on ${last}, over ${games.length} games.`;
  return trendChart(label, points, [0, 50, 100].map((rate) => [rate, `${rate}%`]));
}
