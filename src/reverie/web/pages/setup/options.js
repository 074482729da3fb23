/** The controls for a game's options, built and worded from the catalogue. */

import { gameNamed } from "../../games/index.js";
import { number } from "../../text/formats.js";
import { say } from "../../text/index.js";
import { field, segments, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @import { Options } from "../../protocol.js" */
/** @import { OptionControl } from "../../types.js" */

/** A number with more values than this is typed. */
const MOST_SEGMENTS = 5;

/** @type {OptionControl} */
export function optionControl(subject, onchange) {
  const { name, kind, house, choices, low, high, label_phrase, help_phrase, choice_phrases } = subject.option;
  const ownControl = gameNamed(subject.entry.name).options?.[name]?.control;
  if (ownControl) return ownControl(subject, onchange);
  const label = say(label_phrase);
  const value = subject.options[name];
  if (kind === "bool") return toggle(label, Boolean(value), onchange, say(help_phrase));
  // The other options of the rulebook's own game explain themselves.
  const help = house ? say(help_phrase) : undefined;
  if (kind === "choice") {
    return segments(label, choices.map((choice) => [choice, say(choice_phrases[choice])]), value, onchange, help);
  }
  if (kind === "int" && high - low < MOST_SEGMENTS) {
    /** @type {[Options[string], string][]} */
    const numbers = Array.from({ length: high - low + 1 }, (_, index) => [low + index, number(low + index)]);
    return segments(label, numbers, value, onchange, help);
  }
  const oninput = (/** @type {any} */ { currentTarget }) => onchange(kind === "int" ? currentTarget.valueAsNumber : currentTarget.value);
  const shown = Number.isNaN(value) ? "" : value;
  return field(label, h("input", { type: kind === "int" ? "number" : "text", value: shown, min: low, max: high, required: true, oninput }), help);
}
