/** Grades and amounts, in words and signs. */

import { number } from "../../text/formats.js";
import { t, tc, tn } from "../../text/index.js";
import { h } from "../../ui/dom.js";

/** @import { Decision, Grade, Outline } from "../../protocol.js" */

/** @type {("inaccuracy" | "mistake" | "blunder")[]} */
export const FLAGS = ["inaccuracy", "mistake", "blunder"];
const SIGNS = { forced: "=", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

export const GRADE_NAMES = {
  forced: t("The only move"),
  good: tc("a move's grade", "Good"),
  inaccuracy: t("Inaccuracy"),
  mistake: t("Mistake"),
  blunder: t("Blunder"),
};

/** @param {Decision | null | undefined} decision */
export const isFlagged = (decision) => FLAGS.some((flag) => flag === decision?.grade);

/** @param {Decision | null | undefined} decision */
export const isLapse = (decision) => decision?.memory?.remembered === false;

/**
 * A grade's sign, which needs no colour to be told from the others.
 * @param {Grade} grade
 */
export const gradeSign = (grade) => h("span", { class: "grade-sign", "data-grade": grade, "aria-hidden": true }, SIGNS[grade]);

/**
 * An amount with as many decimals as the game's unit deserves.
 * @param {Outline} game
 * @param {number} value
 * @param {"auto" | "exceptZero"} signDisplay
 */
function amount({ unit, decimals }, value, signDisplay) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals, signDisplay };
  return unit === "percent" ? number(value / 100, { ...digits, style: "percent" }) : number(value, digits);
}

/**
 * "+12", "-0.4" or "+8%".
 * @param {Outline} game
 * @param {number} value
 */
export const formatChange = (game, value) => amount(game, value, "exceptZero");

/**
 * An expected result: a lead, or a chance.
 * @param {Outline} game
 * @param {number} value
 */
export const formatResult = (game, value) => amount(game, value, game.unit === "percent" ? "auto" : "exceptZero");

/**
 * "It gives up about 12 ± 3 points." The margin is two standard errors.
 * @param {Outline} game
 * @param {Decision} decision
 */
export function costOf({ unit, decimals }, { loss, error }) {
  const [size, margin] = [loss, 2 * error].map((value) => Number(value.toFixed(decimals)));
  const args = { amount: margin > 0 ? `${number(size)} ± ${number(margin)}` : number(size) };
  if (unit === "sets") return tn("It gives up about {amount} set.", "It gives up about {amount} sets.", size, args);
  if (unit === "points") return tn("It gives up about {amount} point.", "It gives up about {amount} points.", size, args);
  return tn(
    "It gives up about {amount} percentage point of the chance to win.",
    "It gives up about {amount} percentage points of the chance to win.",
    size,
    args,
  );
}

/**
 * A whole turn as one highlight: its last move, with the cards and places of the earlier ones.
 * @param {string[]} moves
 */
export function highlightOf(moves) {
  const earlier = moves.slice(0, -1).flatMap((move) => move.split(" ").slice(1));
  return [...moves.slice(-1), ...earlier].join(" ");
}
