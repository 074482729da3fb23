/** The bots to choose from, and where the person stands among them. */

import { number } from "../text/formats.js";
import { t, tc } from "../text/index.js";
import { go } from "../ui/navigation.js";
import { api, openTable } from "./api.js";
import { yourName } from "./profile.js";
import { changeSettings, settings } from "./settings.js";

/** @import { Catalogue, GameRating, Options, TableInfo } from "../protocol.js" */

const FIRST_OPPONENT = "novice";

/** @type {Record<string, { inSentence: string, label: string }>} the levels that have a name */
const NAMED = {
  random: { inSentence: t("random bot"), label: t("Random bot") },
  novice: { inSentence: t("novice bot"), label: t("Novice bot") },
  casual: { inSentence: t("casual bot"), label: t("Casual bot") },
  strong: { inSentence: t("strong bot"), label: t("Strong bot") },
  master: { inSentence: t("master bot"), label: t("Master bot") },
};

/** @type {Record<TableInfo["unrated"][number], string>} */
const UNRATED = {
  solitaire: tc("what an unrated game has", "no opponent"),
  people: tc("what an unrated game has", "more than one person"),
  unmeasured: tc("what an unrated game has", "a bot that has no rating"),
  house_rules: tc("what an unrated game has", "house rules"),
  memory_aid: tc("what an unrated game has", "the memory aid"),
  seed: tc("what an unrated game has", "a chosen seed"),
  prepared: tc("what an unrated game has", "a prepared deal"),
  hints: tc("what an unrated game has", "hints"),
  undo: tc("what an unrated game has", "a move taken back"),
  record_only: tc("what an unrated game has", "only its record to go by"),
};

/**
 * "Greedy" for the level "own:Greedy", which is a bot of the host's own; nothing for one of ours.
 * @param {string | null | undefined} level
 */
export const ownName = (level) => level?.match(/^own:(.+)/)?.[1];

/** A bot's name within a sentence: "casual bot", "rung 6 bot". @param {string} level */
export function botName(level) {
  const name = ownName(level);
  return name ? t("{name} bot", { name }) : (NAMED[level]?.inSentence ?? t("rung {rung} bot", { rung: level }));
}

/** A bot's name on its own: "Casual bot", "Rung 6 bot". @param {string} level */
export function botLabel(level) {
  return ownName(level) ? botName(level) : (NAMED[level]?.label ?? t("Rung {rung} bot", { rung: level }));
}

/**
 * @param {Catalogue} catalogue
 * @param {string} game
 * @param {string | number} level a rung's number or name
 */
export const rungOf = ({ ladders }, game, level) => ladders[game].find((rung) => [rung.level, rung.name].includes(String(level)));

/**
 * A rung goes by its name where it has one, so that the history does not list one bot twice.
 * @param {Catalogue} catalogue
 * @param {string} game
 * @param {string | number} level
 */
export const levelIn = (catalogue, game, level) => rungOf(catalogue, game, level)?.name ?? String(level);

/** The bot that a one-click game is against. @type {(catalogue: Catalogue, game: string) => string} */
export const usualLevel = (catalogue, game) => levelIn(catalogue, game, settings.levels[game] ?? FIRST_OPPONENT);

/** @type {(game: string, level: string) => void} */
export const rememberLevel = (game, level) => changeSettings({ levels: { ...settings.levels, [game]: level } });

/**
 * For a `select`: weakest first, and then any of the host's own.
 * @param {Catalogue} catalogue
 * @param {string} game
 * @returns {[string, string][]}
 */
export function botChoices({ ladders, own_bots }, game) {
  const levels = ["random", ...ladders[game].map(({ level, name }) => name ?? level), ...own_bots];
  return levels.map((level) => [level, botLabel(level)]);
}

/**
 * Start a game against one bot and go there. Who moves first alternates from game to game, since that is an advantage.
 * @param {string} game
 * @param {string} level
 * @param {Options} [options]
 */
export async function playBot(game, level, options) {
  const { id } = await openTable({ game, options, alternate: true, seats: [{ kind: "person", name: yourName() }, { kind: "bot", level }] });
  rememberLevel(game, level);
  await go(`/table/${id}`);
}

/** @returns {Promise<GameRating[]>} those of the games in which the person has played a rated game */
export async function yourRatings() {
  /** @type {GameRating[]} */
  const all = (await api("/ratings")).ratings;
  return all.filter(({ played }) => played > 0);
}

/** A rating is written like a year, with no separator for its thousands. @param {number} rating */
export const ratingText = (rating) => number(Math.round(rating), { useGrouping: false });

/** Whether it is the kind of game that can be rated. @param {TableInfo["unrated"]} reasons */
export const isAgainstBots = (reasons) => !reasons.includes("solitaire") && !reasons.includes("people");

/** Say whether a game is rated, and if not, why. @param {TableInfo["unrated"]} reasons */
export function ratedText(reasons) {
  if (reasons.length === 0) return t("Rated, unless you take a hint or undo a move.");
  return t("Unrated: this game has {reasons}.", { reasons: { all: reasons.map((reason) => UNRATED[reason]) } });
}
