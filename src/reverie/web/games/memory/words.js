/** How to make each of Memory's moves, for the lessons. */

import { t } from "../../text/index.js";
import { readHighlight } from "../shared/highlight.js";

/** @param {string} move */
export function directions(move) {
  const { verb, words, places } = readHighlight(move);
  const card = { card: words.at(-1) ?? "", game: "memory" };
  switch (verb) {
    case "match":
      return t("Tap {places}, marked with dashes.", { places: { all: places } });
    case "replace":
      return t("Tap {place}, then press Replace.", { place: places[0] });
    case "lay":
      return t("Tap {card} in your hand.", { card });
    case "draw":
      if (words[0] === "deck") return t("Tap {card} in your hand, then the deck.", { card });
      return t("Tap {card} in your hand, then the discard pile.", { card });
  }
}
