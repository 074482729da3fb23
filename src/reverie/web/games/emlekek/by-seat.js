/** The house rules that give each player after the starter a number, written like 1-2-3. */

import { field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";

/** @import { Options } from "../../protocol.js" */
/** @import { OptionControl } from "../../types.js" */

const PLAYERS = ["2nd player", "3rd player", "4th player"];
/** @type {Record<string, string>} */
const HELP = {
  flips: "How many pairs each may flip before the round's starter moves.",
  bonus: "Points added to each round's score, for moving after the starter.",
};

/**
 * The numbers of those who are playing.
 * @param {unknown} value
 * @param {Options} options
 */
export const numbersAtTable = (value, { players }) => String(value).split("-").slice(0, Number(players) - 1);

/** @type {OptionControl} */
export function bySeatControl({ option: { name, label, low, high, default: standard }, options }, onchange) {
  const inputs = numbersAtTable(options[name], options).map((value, index) =>
    h("input", { type: "number", min: low, max: high, value, required: true, "data-name": `${label}, ${PLAYERS[index]}` }),
  );
  // Numbers for seats that nobody has would mark a standard game as having house rules.
  const report = () => onchange(String(standard).split("-").map((unused, index) => inputs[index]?.valueAsNumber ?? unused).join("-"));
  report();
  const fields = h("div", { class: "by-seat", oninput: report }, inputs.map((input, index) => field(PLAYERS[index], input)));
  return h("fieldset", { class: "field" }, h("legend", {}, label), fields, h("p", { class: "help" }, HELP[name]));
}
