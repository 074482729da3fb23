/** The server's sentences name cards by code, as records do. People, and screen readers, get words. */

import { cardShortLabel } from "../../cards/index.js";

const DECKTET = "(?:[2-9ACPQ][MSWLYK]{1,3}|X)";
const STANDARD = "[2-9TJQKA][SHDC]";

/**
 * "played 7SK on c3" becomes "played the 7 of Suns and Knots on c3".
 * @param {string} game
 * @param {string} text
 * @param {string[]} [names] players' names, which are left alone even if they look like a card
 */
export function spellOut(game, text, names = []) {
  const code = game === "memory" ? STANDARD : DECKTET;
  const literals = names.map((name) => `(?<!\\w)${name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?!\\w)|`).join("");
  const pattern = new RegExp(`${literals}\\b(your |the |an? )?(${code}(?: ${code})*)\\b`, "g");
  return text.replace(pattern, (whole, article, /** @type {string | undefined} */ codes) => {
    if (!codes) return whole;
    const labels = codes.split(" ").map((card) => cardShortLabel(game, card).replace(/^the /, ""));
    return (article ?? (labels.length > 1 ? "" : "the ")) + labels.join(", ");
  });
}
