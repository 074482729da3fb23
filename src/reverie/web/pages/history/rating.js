/** Your rung and rating in one game, as a panel of the history. */

import { offerOfKind } from "../../games/index.js";
import { ratingText } from "../../lib/ladder.js";
import { signed } from "../../text/formats.js";
import { t, tn } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { shortDate } from "../daily/dates.js";
import { trendChart } from "./chart.js";
import { nextStep, rungButton } from "./standing.js";

/** @import { Catalogue, GameRating, RatedGame, RungEntry } from "../../protocol.js" */

/** The share of the chart's height that keeps two rungs' labels apart. */
const LABEL_HEIGHT = 11;

/**
 * @param {GameRating} own
 * @param {Catalogue} known
 */
export function ratingPanel(own, known) {
  const { game, played, rung, rating, margin, provisional, games } = own;
  const offer = offerOfKind(game);
  const title = t("{game} rating", { game: offer?.shortTitle ?? offer?.title ?? game });
  const ladder = known.ladders[game];
  const steps = ladder.map((_, index) => h("i", { "data-reached": index < rung, "--step": (index + 1) / ladder.length }));
  const figures = h(
    "div",
    { class: "rung-figures" },
    h(
      "p",
      {},
      h("strong", { class: "figure" }, t("Rung {rung}", { rung })),
      provisional ? t("Provisional rating: {rating}", { rating: ratingText(rating) }) : t("Rating: {rating}", { rating: ratingText(rating) }),
    ),
    h("div", { class: "rung-steps", "aria-hidden": true }, steps),
  );
  const range = tn(
    "After {count} rated game, your strength is very likely between {low} and {high}.",
    "After {count} rated games, your strength is very likely between {low} and {high}.",
    played,
    { low: ratingText(Math.max(0, rating - margin)), high: ratingText(rating + margin) },
  );
  const explanation = [provisional ? t("The number will settle as you play more rated games.") : range, games.length > 1 && t("The likely range is shaded.")];
  return h(
    "section",
    { class: "panel stack trend-panel rating-panel", key: `rating ${game}`, "aria-label": title },
    h("h2", {}, title),
    figures,
    games.length > 1 && chart(games, ladder),
    h("p", { class: "help" }, explanation.filter(Boolean).join(" ")),
    h("div", { class: "next-rung" }, h("p", {}, nextStep(own)), rungButton(own, known)),
  );
}

/**
 * @param {RatedGame[]} games
 * @param {RungEntry[]} ladder
 */
function chart(games, ladder) {
  const [first, last] = [games[0], games[games.length - 1]];
  // The first games' wide ranges are cut off, or they would flatten the line.
  const shown = [...games.map(({ rating }) => rating), last.rating - last.margin, last.rating + last.margin];
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  const height = (/** @type {number} */ rating) => Math.max(0, Math.min(100, (100 * (rating - low)) / (high - low)));
  /** @type {[number, string][]} */
  const rules = [];
  for (const { level, rating } of ladder) {
    if (rating === null || rating < low || rating > high) continue;
    const hasRoom = height(rating) - (rules.at(-1)?.[0] ?? -Infinity) >= LABEL_HEIGHT;
    if (hasRoom) rules.push([height(rating), t("Rung {rung}", { rung: level })]);
  }
  const points = games.map((each) => ({
    finished: each.finished,
    line: height(each.rating),
    dot: height(each.rating),
    band: /** @type {[number, number]} */ ([height(each.rating - each.margin), height(each.rating + each.margin)]),
    title: `${shortDate(each.finished)}: ${ratingText(each.rating)} (${signed(each.change)})`,
  }));
  const label = tn(
    "Your rating went from {first} on {start} to {last} on {end}, over {count} game.",
    "Your rating went from {first} on {start} to {last} on {end}, over {count} games.",
    games.length,
    { first: ratingText(first.rating), start: shortDate(first.finished), last: ratingText(last.rating), end: shortDate(last.finished) },
  );
  return trendChart(label, points, rules);
}
