/** The names of a solitaire's levels. */

import { dailyOffer, entryOf } from "../../games/index.js";
import { say, tc } from "../../text/index.js";

/** @type {Record<string, string>} */
const IN_SENTENCE = {
  easy: tc("a level, within a sentence", "easy"),
  normal: tc("a level, within a sentence", "normal"),
  expert: tc("a level, within a sentence", "expert"),
};

/** @param {string} level */
export const levelInSentence = (level) => IN_SENTENCE[level] ?? level;

/** The name of one of the daily deal's levels, on its own. @param {string} level */
export function levelName(level) {
  const { game, solitaire } = dailyOffer();
  const name = entryOf(game).options.find((option) => option.name === solitaire.option)?.choice_phrases[level];
  return name ? say(name) : level;
}
