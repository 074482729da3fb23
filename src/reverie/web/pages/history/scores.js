import { number } from "../../text/formats.js";

/**
 * A game's scores in a line, such as "41 – 37". Yours comes first, unless you had several seats.
 * @param {number[]} scores by seat
 * @param {number[]} yours
 */
export function scoreLine(scores, yours) {
  const ordered = yours.length === 1 ? [scores[yours[0]], ...scores.filter((_, seat) => seat !== yours[0])] : scores;
  return ordered.map((score) => number(score)).join(" – ");
}
