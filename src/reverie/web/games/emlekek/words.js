/** How to make each of Emlékek's moves, for the lessons. */

import { t } from "../../text/index.js";
import { readHighlight } from "../shared/highlight.js";

/** @param {string} move */
export function directions(move) {
  const { verb, words, places } = readHighlight(move);
  const [card, place] = [{ card: words[0], game: "emlekek" }, places[0]];
  switch (verb) {
    case "collect":
      return t("Tap the marked cards, {places}. Then press Collect.", { places: { all: places } });
    case "play":
      return t("Tap {card}, then the space {place}.", { card, place });
    case "discard":
      return t("Tap {card} in your hand, press Discard, then tap {place}.", { card, place });
    case "flip":
      return t("Tap {place}, marked with dashes.", { place });
  }
}
