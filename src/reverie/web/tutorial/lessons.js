/** The lessons, which are data in lessons/, and the tables that they are played at. */

import { ApiError } from "../lib/api.js";
import { settings } from "../lib/settings.js";

/** @import { Options } from "../types.js" */

/**
 * @typedef {object} LessonStep one idea. Without `you` it is only read, and the game waits until it has been.
 * @property {string} title
 * @property {string} text may hold the braces of wording.js, as may `title` and `clue`
 * @property {string[]} [you] the learner's moves, each marked on the table in its turn
 * @property {string[]} [also] moves that do as well as the learner's, and leave the same table
 * @property {string[]} [north] the opponent's moves that follow
 * @property {string} [clue] makes the move one to find unmarked, and is told after a wrong tap
 * @property {string} [point] places and cards to mark in place of the move
 * @property {string} [picture] a card to show beside the text
 */

/**
 * @typedef {object} Lesson
 * @property {string} name its file, and its part of the address
 * @property {string} title
 * @property {string} pitch
 * @property {number} minutes
 * @property {(string | null)[]} cards for its picture
 * @property {string} game
 * @property {Options} options
 * @property {number} [seat] the learner's, if not the first
 * @property {string[]} opening the deal, and any moves of the opponent before the first step
 * @property {string[]} [played] moves already made, in a lesson that joins a game halfway
 * @property {LessonStep[]} steps the last one closes the lesson
 */

export const LESSON_NAMES = ["emlekek", "burst", "sandman", "memory"];

/**
 * @param {string} name
 * @returns {Promise<Lesson>}
 */
export async function loadLesson(name) {
  const response = await fetch(new URL(`lessons/${name}.json`, import.meta.url)).catch(() => null);
  if (!response?.ok) throw new ApiError("offline", "The lesson could not be loaded. Is Reverie still running?");
  return { name, ...(await response.json()) };
}

/**
 * Every move that is made before a step begins.
 * @param {Lesson} lesson
 * @param {number} index
 */
export function movesBefore({ opening, played = [], steps }, index) {
  return [...opening, ...played, ...steps.slice(0, index).flatMap(({ you = [], north = [] }) => [...you, ...north])];
}

/**
 * The request for a table at which a lesson goes on from a step. It is of one round, and stays out of the history.
 * @param {Lesson} lesson
 * @param {number} index
 */
export function lessonTable(lesson, index) {
  const { game, options, opening, played, steps } = lesson;
  const header = Object.entries({ game, ...options, ...(game === "emlekek" && { rounds: 1 }) });
  const isDealtInSight = index === 0 && !played;
  const made = isDealtInSight ? [] : movesBefore(lesson, index);
  return {
    record: [...header.map(([key, value]) => `${key}: ${value}`), ...made].join("\n"),
    script: [...(isDealtInSight ? opening : []), ...steps.slice(index).flatMap(({ north = [] }) => north)],
    seats: seats(lesson, lesson.seat ?? 0, { you: "South", bot: "North" }),
    origin: "tutorial",
  };
}

/**
 * The request for an ordinary game of the kind that a lesson teaches.
 * @param {Lesson} lesson
 */
export function realTable(lesson) {
  return { game: lesson.game, options: lesson.options, seats: seats(lesson, 0, { you: settings.name || undefined }) };
}

/**
 * @param {Lesson} lesson
 * @param {number} seat the learner's
 * @param {{ you?: string, bot?: string }} names
 */
function seats({ options }, seat, { you, bot }) {
  const rivals = options.sandman ? [] : [{ kind: "bot", level: "novice", name: bot }];
  return [...rivals.slice(0, seat), { kind: "person", name: you }, ...rivals.slice(seat)];
}
