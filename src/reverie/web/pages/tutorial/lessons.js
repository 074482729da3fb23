/** The lessons, which are data in each game's folder, and the tables that they are played at. */

import { allGames, offerOf } from "../../games/index.js";
import { yourName } from "../../lib/profile.js";
import { t } from "../../text/index.js";
import { translated } from "./wording.js";

/** @import { Options, SeatRequest, TableRequest } from "../../protocol.js" */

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
 * @typedef {object} LessonScript
 * @property {string} title
 * @property {string} pitch
 * @property {number} minutes
 * @property {(string | null)[]} cards for its picture
 * @property {string} game
 * @property {Options} options
 * @property {Options} [lessonOptions] more options, which the real game that follows the lesson does not have
 * @property {number} [seat] the learner's, if not the first
 * @property {string[]} opening the deal, and any moves of the opponent before the first step
 * @property {string[]} [played] moves already made, in a lesson that joins a game halfway
 * @property {LessonStep[]} steps the last one closes the lesson
 */

/** @typedef {LessonScript & { name: string }} Lesson `name` is its file, and its part of the address */

/**
 * Load every lesson, with its title and pitch translated. Steps keep their English, by which they are bookmarked.
 * @returns {Promise<Lesson[]>}
 */
export function loadLessons() {
  const files = allGames().flatMap(({ offers: [{ game }], lessons }) => lessons.map((name) => [game, name]));
  return Promise.all(
    files.map(async ([game, name]) => {
      const { default: script } = await import(`../../games/${game}/lessons/${name}.js`);
      return { ...script, name, title: translated(script.title), pitch: translated(script.pitch) };
    }),
  );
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
 * The request for a table at which a lesson goes on from a step. It stays out of the history.
 * @param {Lesson} lesson
 * @param {number} index
 * @returns {TableRequest}
 */
export function lessonTable(lesson, index) {
  const { game, options, lessonOptions, opening, played, steps } = lesson;
  const header = Object.entries({ game, ...options, ...lessonOptions });
  const isDealtInSight = index === 0 && !played;
  const made = isDealtInSight ? [] : movesBefore(lesson, index);
  return {
    record: [...header.map(([key, value]) => `${key}: ${value}`), ...made].join("\n"),
    script: [...(isDealtInSight ? opening : []), ...steps.slice(index).flatMap(({ north = [] }) => north)],
    seats: seats(lesson, lesson.seat ?? 0, { you: t("South"), bot: t("North") }),
    origin: "tutorial",
  };
}

/**
 * The request for an ordinary game of the kind that a lesson teaches.
 * @param {Lesson} lesson
 */
export function realTable(lesson) {
  return { game: lesson.game, options: lesson.options, seats: seats(lesson, 0, { you: yourName() }) };
}

/**
 * @param {Lesson} lesson
 * @param {number} seat the learner's
 * @param {{ you?: string, bot?: string }} names
 * @returns {SeatRequest[]}
 */
function seats(lesson, seat, { you, bot }) {
  /** @type {SeatRequest[]} */
  const rivals = offerOf(lesson).solitaire ? [] : [{ kind: "bot", level: "novice", name: bot }];
  return [...rivals.slice(0, seat), { kind: "person", name: you }, ...rivals.slice(seat)];
}
