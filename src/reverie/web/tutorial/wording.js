/** What the coach says: a lesson's own sentences, and the taps that make a move. */

import { cardShortLabel, DECKTET_SUITS, suitIcon } from "../cards/index.js";
import { readHighlight } from "../games/shared/highlight.js";
import { h } from "../lib/dom.js";
import { listed } from "../lib/words.js";

/**
 * Braces hold what the tests check against the engine: a suit, `{Moons}`, or a fact and its value, `{kept 11}`.
 * @param {string} text
 */
export function phrase(text) {
  return text.split(/[{}]/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [suit] = Object.entries(DECKTET_SUITS).find(([, name]) => name === part) ?? [];
    if (!suit) return h("b", {}, part.split(" ")[1]);
    return h("b", { class: "coach-suit" }, h("span", { "aria-hidden": true }, suitIcon(suit)), part);
  });
}

/**
 * @param {string} game
 * @param {string} move
 */
export function directions(game, move) {
  const { verb, words, places } = readHighlight(move);
  const card = () => `the ${cardShortLabel(game, verb === "draw" ? words[2] : words[0])}`;
  switch (verb) {
    case "collect":
      return `Tap the marked cards, ${listed(places)}. Then press ${words.includes("drop") ? "Drop" : "Collect"}.`;
    case "play":
      return `Tap ${card()}, then the space ${places[0]}.`;
    case "discard":
      return `Tap ${card()} in your hand, press Discard, then tap ${places[0]}.`;
    case "flip":
    case "match":
      return `Tap ${listed(places)}, marked with dashes.`;
    case "replace":
      return `Tap ${places[0]}, then press Replace.`;
    case "lay":
      return `Tap ${card()} in your hand.`;
    case "draw":
      return `Tap ${card()} in your hand, then the ${words[0] === "deck" ? "deck" : "discard pile"}.`;
    default:
      return "Press the button with the dashed ring, near your hand.";
  }
}
