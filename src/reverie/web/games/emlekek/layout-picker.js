/** Choosing a layout from pictures, or drawing one's own. */

import { field, segments } from "../../lib/controls.js";
import { fill, h, svg } from "../../lib/dom.js";
import { capitalised } from "../../lib/words.js";

const OWN = "";
const FIRST_PATTERN = "oooooo/oooooo/oooooo";
const PATTERN_HELP = "o is a space, a full stop a gap, and / starts a row. There must be 18 spaces, all connected.";

/**
 * @param {import("./shapes.js").EmlekekEntry} entry
 * @param {unknown} value a name or a pattern
 * @param {(layout: string) => void} onchange
 */
export function layoutPicker({ layouts }, value, onchange) {
  const chosen = String(value);
  const isOwn = !(chosen in layouts);
  const pattern = h("input", {
    type: "text",
    value: isOwn ? chosen : FIRST_PATTERN,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const preview = h("span", {}, picture(pattern.value));
  const editor = field("Your pattern", pattern, PATTERN_HELP);
  editor.hidden = !isOwn;
  pattern.addEventListener("input", () => {
    fill(preview, picture(pattern.value));
    onchange(pattern.value);
  });
  /** @type {[string, (Node | string)[]][]} */
  const choices = Object.entries(layouts).map(([name, rows]) => [name, [picture(rows), capitalised(name)]]);
  const pictures = segments("Layout", [...choices, [OWN, [preview, "Your own"]]], isOwn ? OWN : chosen, (name) => {
    editor.hidden = name !== OWN;
    onchange(name || pattern.value);
  });
  return h("div", { class: "stack layouts" }, pictures, editor);
}

/** @param {string} pattern */
function picture(pattern) {
  const rows = pattern
    .toLowerCase()
    .split("/")
    .map((row) => [...row.trim()]);
  const cards = rows.flatMap((row, y) =>
    row.map((mark, x) => mark === "o" && svg("rect", { x: x * 6 + 0.5, y: y * 8 + 0.5, width: 5, height: 7, rx: 1 })),
  );
  const viewBox = `0 0 ${Math.max(1, ...rows.map((row) => row.length)) * 6} ${rows.length * 8}`;
  return svg("svg", { class: "layout-picture", viewBox, "aria-hidden": true }, cards);
}
