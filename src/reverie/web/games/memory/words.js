/** Memory's moves in words. */

import { listed } from "../../lib/words.js";
import { readHighlight } from "../shared/highlight.js";

/** @param {string} move */
export function directions(move) {
  const { verb, words, places } = readHighlight(move);
  return {
    match: `Tap ${listed(places)}, marked with dashes.`,
    replace: `Tap ${places[0]}, then press Replace.`,
    lay: `Tap ${words[0]} in your hand.`,
    draw: `Tap ${words[2]} in your hand, then the ${words[0] === "deck" ? "deck" : "discard pile"}.`,
  }[verb];
}
