/** Choosing a layout from pictures, or drawing one's own. */

import { segments } from "../../lib/controls.js";
import { fill, h, svg } from "../../lib/dom.js";
import { cellsOf, layoutEditor } from "./layout-editor.js";
import { layoutName } from "./words.js";

/** @import { OptionControl } from "../../types.js" */
/** @import { EmlekekEntry } from "./shapes.js" */

const OWN = "";
const FIRST_PATTERN = "oooooo/oooooo/oooooo";

/** @type {OptionControl<EmlekekEntry>} */
export function layoutPicker({ entry: { layouts }, options }, onchange) {
  const chosen = String(options.layout);
  const isOwn = !(chosen in layouts);
  let own = isOwn ? chosen : FIRST_PATTERN;
  const preview = h("span", {}, picture(own));
  const editor = layoutEditor(own, cellsOf(Object.values(layouts)[0]).length, (pattern) => {
    fill(preview, picture(pattern));
    onchange((own = pattern));
  });
  // While it is disabled, a half-drawn layout does not hold up the form.
  const showEditor = (/** @type {boolean} */ isShown) => (editor.hidden = editor.disabled = !isShown);
  showEditor(isOwn);
  /** @type {[string, (Node | string)[]][]} */
  const choices = Object.entries(layouts).map(([name, rows]) => [name, [picture(rows), layoutName(name)]]);
  const pictures = segments("Layout", [...choices, [OWN, [preview, "Your own"]]], isOwn ? OWN : chosen, (name) => {
    showEditor(name === OWN);
    onchange(name || own);
  });
  return h("div", { class: "stack layouts" }, pictures, editor);
}

/** @param {string} pattern */
function picture(pattern) {
  const cells = cellsOf(pattern);
  const cards = cells.map(([y, x]) => svg("rect", { x: x * 6 + 0.5, y: y * 8 + 0.5, width: 5, height: 7, rx: 1 }));
  const [rows, columns] = [0, 1].map((axis) => 1 + Math.max(0, ...cells.map((cell) => cell[axis])));
  return svg("svg", { class: "layout-picture", viewBox: `0 0 ${columns * 6} ${rows * 8}`, "aria-hidden": true }, cards);
}
