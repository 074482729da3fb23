/** The bots to choose from, and where the person stands among them. */

import { api } from "./api.js";
import { changeSettings, settings } from "./settings.js";
import { capitalised, listed, ownName } from "./words.js";

/** @import { Catalogue, GameRating, TableInfo } from "../protocol.js" */

/** @type {Record<TableInfo["unrated"][number], string>} */
const UNRATED = {
  solitaire: "no opponent",
  people: "more than one person",
  unmeasured: "a bot that has no rating",
  house_rules: "house rules",
  memory_aid: "the memory aid",
  seed: "a chosen seed",
  prepared: "a prepared deal",
  hints: "hints",
  undo: "a move taken back",
  record_only: "only its record to go by",
};

/** "casual bot", "rung 6 bot". @param {string} level */
export const botName = (level) => `${ownName(level) ?? (/^\d/.test(level) ? `rung ${level}` : level)} bot`;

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

/** @type {(catalogue: Catalogue, game: string) => string} */
export const usualLevel = (catalogue, game) => levelIn(catalogue, game, settings.levels[game] ?? settings.level);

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
  return levels.map((level) => [level, ownName(level) ? botName(level) : capitalised(botName(level))]);
}

/** @returns {Promise<GameRating[]>} those of the games in which the person has played a rated game */
export async function yourRatings() {
  /** @type {GameRating[]} */
  const all = (await api("/ratings")).ratings;
  return all.filter(({ played }) => played > 0);
}

/** @param {{ rating: number, margin: number }} estimate */
export const ratingText = ({ rating, margin }) => `${rating}\u00a0±\u00a0${margin}`;

/** Whether it is the kind of game that can be rated. @param {TableInfo["unrated"]} reasons */
export const isAgainstBots = (reasons) => !reasons.includes("solitaire") && !reasons.includes("people");

/** @param {TableInfo["unrated"]} reasons */
export const ratedText = (reasons) =>
  reasons.length > 0
    ? `Unrated: this game has ${listed(reasons.map((reason) => UNRATED[reason]))}.`
    : "Rated, unless you take a hint or undo a move.";
