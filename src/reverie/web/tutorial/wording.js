/** What the coach says: a lesson's own sentences, and the taps that make a move. */

import { gameNamed } from "../games/index.js";
import { spellOut } from "../games/shared/spell.js";
import { h } from "../lib/dom.js";

/**
 * Braces hold what the tests check against the engine: a suit's name, or a fact and its value, `{kept 11}`.
 * @param {string} game
 * @param {string} text
 */
export function richText(game, text) {
  return text.split(/[{}]/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [name, value] = part.split(" ");
    return value
      ? h("b", {}, value)
      : h("b", { class: "coach-suit" }, h("span", {}, gameNamed(game).deck.suitIcon(name)), name);
  });
}

/** @type {(game: string, move: string) => string} */
export const directions = (game, move) =>
  spellOut(game, gameNamed(game).directions(move) ?? "Press the button with the dashed ring, near your hand.");
