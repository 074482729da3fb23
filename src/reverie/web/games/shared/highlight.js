/**
 * @typedef {object} Highlight what a move's notation mentions
 * @property {string} move
 * @property {string} verb
 * @property {string[]} words every word after the verb: cards, places and piles
 * @property {string[]} places in order, each once
 */

/**
 * @param {string | null | undefined} notation
 * @returns {Highlight}
 */
export function readHighlight(notation) {
  const move = notation ?? "";
  const words = move.split(" ");
  const verb = /^[a-z]+$/.test(words[0]) ? (words.shift() ?? "") : "";
  return { move, verb, words, places: [...new Set(words.filter((word) => /^[a-z]\d+$/.test(word)))] };
}
