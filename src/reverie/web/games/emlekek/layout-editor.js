/** Drawing a layout by tapping a grid. Its pattern, as a record has it, can be typed or copied too. */

import { button, field } from "../../lib/controls.js";
import { fill, h, keyed, set } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { arrowKeys } from "../shared/input.js";

/** @typedef {[row: number, column: number]} Cell */

const FIRST_SIZE = [5, 8];
const PATTERN_HELP = "o is a space, a full stop a gap, and / starts a row.";

/**
 * @param {string} pattern
 * @returns {Cell[]}
 */
export const cellsOf = (pattern) =>
  pattern.split("/").flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "o" ? [/** @type {Cell} */ ([y, x])] : [])));

/**
 * @param {string} pattern
 * @param {number} spaces how many a layout has
 * @param {(pattern: string) => void} onchange
 */
export function layoutEditor(pattern, spaces, onchange) {
  let cells = cellsOf(pattern);
  let size = FIRST_SIZE;
  const grid = h("div", { class: "layout-grid", role: "group", "aria-label": "Tap to add or remove a space" });
  const refreshKeys = arrowKeys(grid);
  const status = h("p", { class: "help", role: "status" });
  const text = h("input", { type: "text", value: pattern, spellcheck: "false", autocapitalize: "off", "data-name": "Your layout" });

  /** @param {string | false} [misspelling] of a typed pattern */
  const draw = (misspelling) => {
    // The grid keeps a free row and column to grow into, and never shrinks under a finger.
    size = size.map((length, axis) => Math.min(spaces, Math.max(length, ...cells.map((cell) => cell[axis] + 2))));
    const apart = cells.length === spaces ? cutOff(cells) : [];
    const rows = keyed(grid, numbers(size[0]), () => h("div"));
    for (const [y, row] of rows.entries()) {
      for (const [x, square] of keyed(row, numbers(size[1]), (column) => newSquare([y, Number(column)])).entries()) {
        set(square, { "aria-pressed": cells.some(isAt([y, x])), "data-apart": apart.some(isAt([y, x])) });
      }
    }
    refreshKeys();
    const fault = misspelling || faultOf(cells.length, spaces, apart.length);
    text.setCustomValidity(fault);
    fill(status, fault || `All ${spaces} spaces are in place.`);
  };
  /** @param {Cell[]} drawn */
  const change = (drawn) => {
    cells = drawn;
    onchange((text.value = patternOf(cells)));
    draw();
  };
  /** @param {Cell} cell */
  const newSquare = (cell) => {
    const onclick = () => change(cells.some(isAt(cell)) ? cells.filter((other) => !isAt(cell)(other)) : [...cells, cell]);
    return h("button", { type: "button", "aria-label": `Row ${cell[0] + 1}, column ${cell[1] + 1}`, onclick });
  };
  text.addEventListener("input", () => {
    // Phones turn three full stops into an ellipsis.
    const typed = text.value.toLowerCase().replaceAll("…", "...").replace(/\s/g, "");
    cells = cellsOf(patternOf(cellsOf(typed)));
    onchange(patternOf(cells));
    draw(/[^o./]/.test(typed) && `In a pattern, ${PATTERN_HELP} Leave out anything else.`);
  });
  draw();
  const foot = h("div", { class: "layout-foot" }, status, button("Clear", () => change([]), { kind: "quiet" }));
  return h("fieldset", { class: "field" }, grid, foot, field("Your pattern", text, PATTERN_HELP));
}

/** @param {number} count */
const numbers = (count) => Array.from({ length: count }, (_, index) => String(index));

/** @type {(cell: Cell) => (other: Cell) => boolean} */
const isAt = (cell) => (other) => cell[0] === other[0] && cell[1] === other[1];

/** @param {Cell[]} cells without the empty rows and columns around them */
function patternOf(cells) {
  const span = (/** @type {number} */ axis) => {
    const used = cells.map((cell) => cell[axis]);
    const first = Math.min(...used);
    return Array.from({ length: Math.max(...used) - first + 1 }, (_, index) => first + index);
  };
  const columns = span(1);
  return span(0).map((y) => columns.map((x) => (cells.some(isAt([y, x])) ? "o" : ".")).join("")).join("/");
}

/** The cells outside the largest group that touch. @param {Cell[]} cells */
function cutOff(cells) {
  const groups = cells.map((start) => {
    const group = new Set([start]);
    for (const [y, x] of group) {
      for (const cell of cells) if (Math.abs(cell[0] - y) <= 1 && Math.abs(cell[1] - x) <= 1) group.add(cell);
    }
    return group;
  });
  const [largest] = groups.sort((a, b) => b.size - a.size);
  return cells.filter((cell) => !largest.has(cell));
}

/**
 * @param {number} count
 * @param {number} spaces
 * @param {number} apart
 */
function faultOf(count, spaces, apart) {
  if (count < spaces) return `Tap ${counted(spaces - count, "more square")}, to make ${spaces} spaces.`;
  if (count > spaces) return `Remove ${counted(count - spaces, "space")}, to leave ${spaces}.`;
  return apart > 0 ? `Join the ${apart > 1 ? "spaces" : "space"} marked × to the rest, by a side or a corner.` : "";
}
