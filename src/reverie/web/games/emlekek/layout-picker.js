/** Choosing a layout from pictures, or drawing one's own. */

import { say, tc } from "../../text/index.js";
import { segments } from "../../ui/controls.js";
import { h, svg } from "../../ui/dom.js";
import { cellsOf, lastDrawn, layoutEditor } from "./layout-editor.js";

/** @import { OptionControl } from "../../types.js" */
/** @import { EmlekekEntry } from "./shapes.js" */

const OWN = "own";

/** @type {OptionControl<EmlekekEntry>} */
export function layoutPicker({ entry: { layouts }, option, options }, onchange) {
  const chosen = String(options.layout);
  const isOwn = !Object.hasOwn(layouts, chosen);
  const own = isOwn ? chosen : lastDrawn();
  /** @type {[string, (Node | string)[]][]} */
  const choices = Object.entries(layouts).map(([name, rows]) => [name, [picture(rows), say(option.choice_phrases[name])]]);
  choices.push([OWN, [picture(own), tc("a layout", "Your own")]]);
  const spaces = cellsOf(Object.values(layouts)[0]).length;
  return h(
    "div",
    { class: "stack layouts", key: option.name },
    segments(say(option.label_phrase), choices, isOwn ? OWN : chosen, (name) => onchange(name === OWN ? own : name)),
    isOwn && layoutEditor(own, spaces, onchange),
  );
}

/** @param {string} pattern */
function picture(pattern) {
  const cells = cellsOf(pattern);
  const cards = cells.map(([y, x]) => svg("rect", { x: x * 6 + 0.5, y: y * 8 + 0.5, width: 5, height: 7, rx: 1 }));
  const [rows, columns] = [0, 1].map((axis) => 1 + Math.max(0, ...cells.map((cell) => cell[axis])));
  return svg("svg", { class: "layout-picture", viewBox: `0 0 ${columns * 6} ${rows * 8}`, "aria-hidden": true }, cards);
}
