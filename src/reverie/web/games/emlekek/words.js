/** Emlékek's moves in words. */

import { listed } from "../../lib/words.js";
import { readHighlight } from "../shared/highlight.js";

/** @param {string} move */
export function directions(move) {
  const { verb, words, places } = readHighlight(move);
  return {
    collect: `Tap the marked cards, ${listed(places)}. Then press Collect.`,
    play: `Tap ${words[0]}, then the space ${places[0]}.`,
    discard: `Tap ${words[0]} in your hand, press Discard, then tap ${places[0]}.`,
    flip: `Tap ${places[0]}, marked with dashes.`,
  }[verb];
}

/** @param {string} name of a stock layout */
export const layoutName = (name) => name[0].toUpperCase() + name.slice(1).replace("-", " ");
