/** The server's sentences name cards by code, as records do. People, and screen readers, get words. */

import { gameNamed } from "../index.js";

/**
 * "showed QS" becomes "showed the Queen of Spades".
 * @param {string} game
 * @param {string} text
 * @param {string[]} [names] players' names, which are left alone even if they look like a card
 */
export function spellOut(game, text, names = []) {
  const { codePattern: code, shortLabel } = gameNamed(game).deck;
  const literals = names.map((name) => `(?<!\\w)${name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?!\\w)|`).join("");
  const pattern = new RegExp(`${literals}\\b(your |his |the |an? |(?<=')s )?(${code}(?: ${code})*)\\b`, "g");
  return text.replace(pattern, (whole, article, /** @type {string | undefined} */ codes) => {
    if (!codes) return whole;
    const labels = codes.split(" ").map((card) => shortLabel(card).replace(/^the /, ""));
    return (article ?? (labels.length > 1 ? "" : "the ")) + labels.join(", ");
  });
}
