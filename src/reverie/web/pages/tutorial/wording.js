/** What the coach says: a lesson's own sentences, and the taps that make a move. */

import { gameNamed } from "../../games/index.js";
import { templateOf } from "../../text/catalogue.js";
import { t, tc } from "../../text/index.js";
import { h } from "../../ui/dom.js";

/** @type {Record<string, string>} the values of facts that are not numbers */
const RANKS = { Ace: tc("a rank in a lesson", "Ace"), Queen: tc("a rank in a lesson", "Queen") };

/**
 * Translate some of a lesson's text. The catalogues take it straight from the lessons' files.
 * @param {string} english
 */
export const translated = (english) => templateOf({ id: english });

/**
 * Translate a step's sentence, and draw what is in its braces. That is what the tests check against the engine: a
 * suit's name, `{Moons}`, or a fact and its value, `{kept 11}`. Every translation has the same braces.
 * @param {string} game
 * @param {string} english
 */
export function richText(game, english) {
  const { deck } = gameNamed(game);
  return translated(english)
    .split(/[{}]/)
    .map((part, index) => {
      const isInBraces = index % 2 === 1;
      if (!isInBraces) return part;
      const [name, value] = part.split(" ");
      if (value) return h("b", {}, RANKS[value] ?? value);
      return h("b", { class: "coach-suit" }, h("span", {}, deck.suitIcon(name)), deck.suitName(name));
    });
}

/**
 * Say which taps make a move.
 * @param {string} game
 * @param {string} move
 */
export const directions = (game, move) =>
  gameNamed(game).directions(move) ?? t("Press the button with the dashed ring, near your hand.");
