/** Recall over time: a dot for each game, and a line through the recent average. */

import { percent } from "../../text/formats.js";
import { t, tn } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { shortDate } from "../daily/dates.js";
import { trendChart } from "./chart.js";

/** @import { GameRecall } from "../../protocol.js" */

/**
 * @typedef {object} Recall
 * @property {GameRecall[]} games the oldest first
 * @property {boolean} isDone false while earlier games are still being measured
 * @property {string} [fault] why they could not be
 */

const MOST_GAMES = 100;
const AVERAGED_GAMES = 10;

/** The share of tests that were passed. @param {GameRecall[]} games taken together, so that a game with few tests weighs little */
export function recallOf(games) {
  const total = (/** @type {"remembered" | "tested"} */ key) => games.reduce((sum, game) => sum + game[key], 0);
  return total("remembered") / total("tested");
}

/** @param {Recall} recall */
export function recallPanel({ games, isDone, fault }) {
  const averages = games.map((_, index) => recallOf(games.slice(Math.max(0, index + 1 - AVERAGED_GAMES), index + 1)));
  const latest = tn("over {count} game", "over the last {count} games", Math.min(games.length, AVERAGED_GAMES));
  const figure = h("strong", { class: "figure" }, percent(averages.at(-1) ?? 0));
  const meaning = t("Recall is how often you remembered a face-down card when it mattered.");
  return h(
    "section",
    { class: "panel stack trend-panel", key: "recall", "aria-label": t("Recall") },
    h("div", { class: "panel-head" }, h("h2", {}, t("Recall")), games.length > 0 && h("p", { class: "help" }, figure, " ", latest)),
    games.length > 1 && chart(games.slice(-MOST_GAMES), averages.slice(-MOST_GAMES)),
    fault ? h("p", { class: "error" }, fault) : h("p", { class: "help" }, meaning, " ", legend(games.length, isDone)),
  );
}

/**
 * @param {number} count of games
 * @param {boolean} isDone
 */
function legend(count, isDone) {
  if (!isDone) return t("Going through your games…");
  if (count === 0) return t("None of these games has tested it yet.");
  if (count === 1) return t("A chart appears with the next such game.");
  return t("Each dot is a game, and the line is the average of up to {most}.", { most: AVERAGED_GAMES });
}

/**
 * @param {GameRecall[]} games
 * @param {number[]} averages
 */
function chart(games, averages) {
  const points = games.map((game, index) => ({
    finished: game.finished,
    line: 100 * averages[index],
    band: /** @type {[number, number]} */ ([0, 100 * averages[index]]),
    dot: 100 * recallOf([game]),
    title: t("{date}: {remembered} of {tested}", { date: shortDate(game.finished), remembered: game.remembered, tested: game.tested }),
  }));
  const end = games.length - 1;
  const label = tn(
    "Average recall went from {first} on {start} to {last} on {end}, over {count} game.",
    "Average recall went from {first} on {start} to {last} on {end}, over {count} games.",
    games.length,
    { first: percent(averages[0]), start: shortDate(games[0].finished), last: percent(averages[end]), end: shortDate(games[end].finished) },
  );
  return trendChart(label, points, [0, 0.5, 1].map((share) => [100 * share, percent(share)]));
}
