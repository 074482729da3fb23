/** The control for the house rules that give each player after the starter a number, written like 1-2-3. */

import { say, t } from "../../text/index.js";
import { field } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @type {import("../../types.js").OptionControl} */
export function bySeatControl({ option, options }, onchange) {
  const numbers = String(options[option.name]).split("-");
  const label = say(option.label_phrase);
  const fields = option.number_phrases.slice(0, Number(options.players) - 1).map((phrase, index) => {
    const player = say(phrase);
    // A minus sign would be read as the start of the next number, so it empties the box.
    const change = (/** @type {string} */ typed) => onchange(numbers.with(index, typed.includes("-") ? "" : typed).join("-"));
    const input = h("input", {
      type: "number",
      min: option.low,
      max: option.high,
      value: numbers[index],
      required: true,
      "data-name": t("{option}, {player}", { option: label, player }),
      oninput: (event) => change(event.currentTarget.value),
    });
    return field(player, input);
  });
  return h(
    "fieldset",
    { class: "field", key: option.name },
    h("legend", {}, label),
    h("div", { class: "by-seat" }, fields),
    h("p", { class: "help" }, say(option.help_phrase)),
  );
}
