/** Which puzzle comes next. */

import { api } from "../../lib/api.js";
import { locale } from "../../text/catalogue.js";
import { tc } from "../../text/index.js";

/** @import { PuzzleEntry, PuzzleList } from "../../protocol.js" */

/** @type {Record<string, string>} */
export const DIFFICULTIES = {
  easy: tc("a puzzle", "Easy"),
  medium: tc("a puzzle", "Medium"),
  hard: tc("a puzzle", "Hard"),
};
export const FILTERS = /** @type {const} */ (["kind", "theme", "difficulty"]);

/** @returns {Promise<PuzzleList>} */
export const allPuzzles = () => api("/puzzles");

/**
 * @param {PuzzleEntry[]} puzzles
 * @param {URLSearchParams} query
 */
export const chosen = (puzzles, query) => puzzles.filter((each) => FILTERS.every((key) => !query.get(key) || query.get(key) === each[key]));

/**
 * Those that have come back take turns with new ones, and one that is skipped waits until the rest have had theirs.
 * @param {PuzzleEntry[]} puzzles all of them
 * @param {URLSearchParams} query
 * @param {PuzzleEntry} [last] as it was before it was tried
 */
export function nextOf(puzzles, query, last) {
  const at = puzzles.findIndex(({ id }) => id === last?.id);
  const ahead = chosen([...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))], query);
  const [due, fresh] = ["due", "new"].map((wanted) => ahead.filter(({ status }) => status === wanted));
  return last?.status === "due" ? (anyOf(fresh) ?? due.at(0)) : (due.at(0) ?? fresh.at(0));
}

/** At random, or skipping would lead round the same two. @param {PuzzleEntry[]} puzzles */
const anyOf = (puzzles) => puzzles.at(Math.floor(Math.random() * puzzles.length));

/**
 * @param {URLSearchParams} query
 * @param {PuzzleEntry} [puzzle] without one, the list's
 */
export const addressOf = (query, puzzle) => `/puzzles${puzzle ? `/${puzzle.id}` : ""}${`${query}` && `?${query}`}`;

/** "tomorrow", "in 3 days". @param {number} due in seconds since the Unix epoch */
export function whenDue(due) {
  const hours = Math.ceil((due - Date.now() / 1000) / 3600);
  const relative = new Intl.RelativeTimeFormat(locale(), { numeric: "auto" });
  return hours > 20 ? relative.format(Math.round(hours / 24), "day") : relative.format(Math.max(hours, 1), "hour");
}
