/** Grades and amounts in words. */

import { h } from "../lib/dom.js";

/** @import { Decision, Grade, Outline } from "../protocol.js" */

/** @type {("inaccuracy" | "mistake" | "blunder")[]} */
export const FLAGS = ["inaccuracy", "mistake", "blunder"];
const SIGNS = { forced: "=", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Decision | null | undefined} decision */
export const isFlagged = (decision) => FLAGS.some((flag) => flag === decision?.grade);

/** @param {Decision | null | undefined} decision */
export const isLapse = (decision) => decision?.memory?.remembered === false;

/**
 * A grade's sign, which needs no colour to be told from the others.
 * @param {Grade} grade
 */
export const gradeSign = (grade) =>
  h("span", { class: "grade-sign", "data-grade": grade, "aria-hidden": true }, SIGNS[grade]);

/**
 * "12.5", with as many decimals as the unit deserves.
 * @param {Outline} game
 * @param {number} value
 */
const digits = ({ decimals }, value) => Math.abs(value).toFixed(decimals);

/**
 * "+12", "−0.4" or "+8%".
 * @param {Outline} game
 * @param {number} value
 */
export function formatChange(game, value) {
  const size = digits(game, value);
  return `${Number(size) === 0 ? "" : value < 0 ? "−" : "+"}${size}${game.unit === "percent" ? "%" : ""}`;
}

/**
 * An expected result: a lead, or a chance.
 * @param {Outline} game
 * @param {number} value
 */
export const formatResult = (game, value) => (game.unit === "percent" ? `${digits(game, value)}%` : formatChange(game, value));

/** @param {Outline} game */
export const chartTitle = ({ unit }) => (unit === "percent" ? "Chance to win" : `Expected lead in ${unit}`);

/**
 * "about 12 points (± 3)". The margin is two standard errors.
 * @param {Outline} game
 * @param {Decision} decision
 */
export function cost(game, { loss, error }) {
  const [size, margin] = [digits(game, loss), digits(game, 2 * error)];
  const unit = game.unit === "percent" ? "percentage points of the chance to win" : game.unit;
  return `about ${size}${Number(margin) > 0 ? ` ± ${margin}` : ""} ${size === "1" ? unit.replace("points", "point") : unit}`;
}

/**
 * A whole turn as one highlight: its last move, with the cards and places of the earlier ones.
 * @param {string[]} moves
 */
export function highlightOf(moves) {
  const earlier = moves.slice(0, -1).flatMap((move) => move.split(" ").slice(1));
  return [...moves.slice(-1), ...earlier].join(" ");
}
