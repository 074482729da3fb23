/** A control for one of a game's options, built from how the game describes it. */

import { gameNamed } from "../games/index.js";
import { field, segments, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalised, sentence } from "../lib/words.js";

/** @import { Options } from "../protocol.js" */
/** @import { OptionControl } from "../types.js" */

const MOST_SEGMENTS = 5;

/** @type {OptionControl} */
export function optionControl(subject, onchange) {
  const { name, kind, help, house, choices, low, high } = subject.option;
  const words = gameNamed(subject.entry.name).options?.[name] ?? {};
  if (words.control) return words.control(subject, onchange);
  const label = words.label ?? (subject.option.label || capitalised(name.replaceAll("_", " ")));
  const value = subject.options[name];
  const note = house ? (words.help ?? sentence(help)) : undefined;
  if (kind === "bool") return toggle(label, Boolean(value), onchange, sentence(help));
  if (kind === "choice" || (kind === "int" && high - low < MOST_SEGMENTS)) {
    const values = kind === "choice" ? choices : Array.from({ length: high - low + 1 }, (_, index) => low + index);
    /** @type {[Options[string], string][]} */
    const labelled = values.map((each) => [each, words.choices?.[each] ?? capitalised(String(each))]);
    const control = segments(label, labelled, value, onchange);
    if (note) control.append(h("p", { class: "help" }, note));
    return control;
  }
  const input = h("input", { type: kind === "int" ? "number" : "text", value, min: low, max: high, required: true });
  input.addEventListener("input", () => onchange(kind === "int" ? input.valueAsNumber : input.value));
  return field(label, input, note);
}
