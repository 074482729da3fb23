/** What the dialog at the end of a game adds to the scores: a new rating or a solitaire's par, a daily's line to share, and the deal to pass on. */

import { api, catalogue } from "../../lib/api.js";
import { isAgainstBots, ratedText, ratingText } from "../../lib/ladder.js";
import { signed } from "../../text/formats.js";
import { t, tn } from "../../text/index.js";
import { linkButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { mount } from "../../ui/patch.js";
import { redraw } from "../../ui/redraw.js";
import { shareField } from "../daily/attempts.js";
import { dailyOf, dayAddress } from "../daily/dates.js";
import { dealAt, dealFields } from "../deal/sending.js";
import { parAt } from "../history/par.js";
import { nextStep, rungButton } from "../history/standing.js";

/** @import { Catalogue, DailyOverview, DealInfo, GameRating, Phrase, TableInfo, TablePar } from "../../protocol.js" */
/** @import { TableHooks } from "../../types.js" */

/**
 * @typedef {object} Extras
 * @property {TableInfo} info
 * @property {Catalogue} known
 * @property {DealInfo} [deal]
 * @property {GameRating} [rating]
 * @property {Phrase[]} [share] the parts of a daily's line
 * @property {TablePar | "pending" | "failed"} [par]
 */

/** @type {Record<GameRating["withheld"][number]["reason"], string>} */
const WITHHELD = {
  stand_in: t("This result does not raise your rating, because a bot made some of your moves."),
  turn_limit: t("This result does not raise your rating, because the game ran out its turn limit."),
};

/**
 * @param {TableInfo} info
 * @param {AbortSignal} signal ends the visit to the table
 * @returns {TableHooks}
 */
export function tableHooks({ origin }, signal) {
  const daily = dailyOf(origin);
  return { signal, resultExtra: (info) => resultExtra(info, signal), ...(daily && { exit: dayAddress(daily.day) }) };
}

/**
 * The result is shown even if some of these extras cannot be had.
 * @param {TableInfo} info
 * @param {AbortSignal} signal
 */
async function resultExtra(info, signal) {
  /** @type {Extras} */
  const extras = { info, known: await catalogue() };
  await Promise.allSettled([loadDeal(extras), loadRating(extras), loadShare(extras)]);
  if (info.seats.length === 1) loadPar(extras);
  const element = h("div", { class: "stack result-extra" });
  mount(element, () => view(extras), { signal });
  return element;
}

/** @param {Extras} extras */
async function loadDeal(extras) {
  extras.deal = await dealAt(extras.info.id);
}

/** @param {Extras} extras */
async function loadRating(extras) {
  const { game, unrated } = extras.info;
  if (unrated.length > 0) return;
  /** @type {GameRating[]} */
  const ratings = (await api("/ratings")).ratings;
  extras.rating = ratings.find((each) => each.game === game);
}

/** @param {Extras} extras */
async function loadShare(extras) {
  const daily = dailyOf(extras.info.origin);
  if (!daily) return;
  /** @type {DailyOverview} */
  const { levels } = await api(`/daily/${daily.day}`);
  extras.share = levels.find(({ table }) => table === extras.info.id)?.share_phrases;
}

/** @param {Extras} extras */
async function loadPar(extras) {
  extras.par = "pending";
  extras.par = await parAt(extras.info.id).catch(() => /** @type {const} */ ("failed"));
  redraw();
  // The line to share gains par once that is known.
  await loadShare(extras).then(redraw, () => {});
}

/** @param {Extras} extras */
function view(extras) {
  const { info, deal, share, par } = extras;
  const daily = dailyOf(info.origin);
  return [
    info.yours.length > 0 && isAgainstBots(info.unrated) && ratingChange(extras),
    par && h("p", { class: "par", key: "par", role: "status" }, parLine(par, info.id)),
    share && shareField(share),
    share && daily && linkButton(t("See a winning line"), `#/daily/${daily.day}/${daily.level}`, { icon: "eye" }),
    deal && h("details", {}, h("summary", {}, t("Send this deal to a friend")), dealFields(deal)),
  ];
}

/** Say what the game did to the rating, or why it did nothing. @param {Extras} extras */
function ratingChange({ info, rating: own, known }) {
  if (info.unrated.length > 0) return h("p", { class: "help" }, ratedText(info.unrated));
  const withheld = own?.withheld.find(({ table }) => table === info.id);
  if (withheld) return h("p", { class: "help" }, WITHHELD[withheld.reason]);
  const after = own?.games.find(({ table }) => table === info.id);
  if (!own || !after) return null;
  const isLatest = after === own.games.at(-1);
  const facts = { rating: ratingText(after.rating), change: signed(after.change) };
  const standing = own.has_earned ? t("You have earned rung {rung}.", { rung: own.rung }) : t("You are on rung {rung}.", { rung: own.rung });
  const line = own.provisional ? t("Provisional rating: {rating} ({change})", facts) : t("Your rating: {rating} ({change})", facts);
  return h(
    "div",
    { class: "next-rung rating-change", key: "rating" },
    h(
      "div",
      {},
      isLatest && h("p", {}, h("strong", {}, standing)),
      h("p", { class: "help" }, line),
      isLatest && h("p", { class: "help" }, nextStep(own)),
    ),
    isLatest && rungButton(own, known),
  );
}

/**
 * @param {TablePar | "pending" | "failed"} answer
 * @param {string} id of the table
 */
function parLine(answer, id) {
  if (answer === "pending") return t("Working out par for this deal…");
  if (answer === "failed") return t("Par could not be worked out just now. It will be in your history.");
  const { par, best } = answer;
  const master = par.won
    ? tn("Master wins this deal with {count} point, seeing no hidden card.", "Master wins this deal with {count} points, seeing no hidden card.", par.points)
    : tn("Master loses this deal with {count} point, seeing no hidden card.", "Master loses this deal with {count} points, seeing no hidden card.", par.points);
  return [h("strong", {}, t("Par {points}.", { points: par.points })), " ", master, " ", best && bestLine(best, id)];
}

/**
 * @param {NonNullable<TablePar["best"]>} best
 * @param {string} id of the table
 */
function bestLine({ table, points, won }, id) {
  if (table === id) return t("This is your best game at this level.");
  if (won) return tn("Your best here is {count} point.", "Your best here is {count} points.", points);
  return tn("Your best here is {count} point, in a lost game.", "Your best here is {count} points, in a lost game.", points);
}
