/** Your rating: its panel in the history, and what one game did to it. */

import { offerOfKind } from "../games/index.js";
import { catalogue, openTable } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { isAgainstBots, levelIn, ratedText, ratingText, rememberLevel, rungOf, yourRatings } from "../lib/ladder.js";
import { go } from "../lib/navigation.js";
import { toastError } from "../lib/notices.js";
import { yourName } from "../lib/profile.js";
import { counted } from "../lib/words.js";
import { trendChart } from "./chart.js";
import { shortDate } from "./dates.js";

/** @import { Catalogue, GameRating, RatedGame, RungEntry, TableInfo } from "../protocol.js" */

/** The share of the chart's height that keeps two rungs' labels apart. */
const LABEL_HEIGHT = 11;

/**
 * @param {GameRating} own
 * @param {Catalogue} known
 */
export function ratingPanel(own, known) {
  const { game, played, rating, margin, games } = own;
  const title = `${offerOfKind(game)?.shortTitle ?? offerOfKind(game)?.title} rating`;
  const figure = h("p", { class: "help" }, h("strong", { class: "figure" }, rating), ` ± ${margin}`);
  const range = `After ${counted(played, "rated game")}, your strength is very likely between ${Math.max(0, rating - margin)} and ${rating + margin}.`;
  return h(
    "section",
    { class: "panel stack trend-panel rating-panel", "aria-label": title },
    h("div", { class: "panel-head" }, h("h2", {}, title), figure),
    games.length > 1 && chart(games, known.ladders[game]),
    h("p", { class: "help" }, range, games.length > 1 && " That range is shaded."),
    nextGame(own, known),
  );
}

/** For the result of a game. @param {TableInfo} info */
export async function ratingChange({ id, game, unrated, yours }) {
  if (yours.length === 0 || !isAgainstBots(unrated)) return null;
  if (unrated.length > 0) return h("p", { class: "help" }, ratedText(unrated));
  const own = (await yourRatings()).find((each) => each.game === game);
  const after = own?.games.find(({ table }) => table === id);
  if (!own || !after) return null;
  const line = h("p", {}, h("strong", {}, `Your rating: ${ratingText(after)}`), ` (${signed(after.change)})`);
  return h("div", { class: "stack rating-change" }, line, after === own.games.at(-1) && nextGame(own, await catalogue()));
}

/**
 * @param {GameRating} own
 * @param {Catalogue} known
 */
function nextGame(own, known) {
  const ahead = own.next_at !== null && ` Rung ${own.rung + 1} comes at ${own.next_at}.`;
  return h("div", { class: "next-rung" }, h("p", {}, standing(own, known), ahead), nearestButton(own, known));
}

/**
 * @param {GameRating} own
 * @param {Catalogue} known
 */
export function standing({ game, rung, has_earned }, known) {
  const name = rungOf(known, game, rung)?.name;
  const which = name ? `${rung} (${name})` : rung;
  return has_earned ? h("strong", {}, `You have earned rung ${which}.`) : `Rung ${which} is nearest to you.`;
}

/**
 * @param {GameRating} own
 * @param {Catalogue} known
 */
export function nearestButton({ game, rung }, known) {
  const level = levelIn(known, game, rung);
  const play = async () => {
    const { id } = await openTable({ game, seats: [{ kind: "person", name: yourName() }, { kind: "bot", level }] });
    rememberLevel(game, level);
    await go(`/table/${id}`);
  };
  return button(`Play rung ${rung}`, () => play().catch(toastError));
}

/** @param {number} change */
const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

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
    if (height(rating) - (rules.at(-1)?.[0] ?? -Infinity) >= LABEL_HEIGHT) rules.push([height(rating), `Rung ${level}`]);
  }
  const points = games.map((each) => ({
    finished: each.finished,
    line: height(each.rating),
    dot: height(each.rating),
    band: /** @type {[number, number]} */ ([height(each.rating - each.margin), height(each.rating + each.margin)]),
    title: `${shortDate(each.finished)}: ${ratingText(each)} (${signed(each.change)})`,
  }));
  const label = `Your rating went from ${first.rating} on ${shortDate(first.finished)} to ${last.rating} on ${shortDate(last.finished)}, over ${games.length} games.`;
  return trendChart(label, points, rules);
}
