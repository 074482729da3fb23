/** Drawing a layout by tapping a grid. Its pattern, as a record has it, can be typed or copied too. */

import { t, tn } from "../../text/index.js";
import { button, field, textInput } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { idFor, island, patch } from "../../ui/patch.js";
import { arrowKeys } from "../shared/input.js";

/** @typedef {[row: number, column: number]} Cell */

/**
 * @typedef {object} Sketch what the editor knows besides the pattern, which has lost its margins and any misspelling
 * @property {string} pattern
 * @property {Cell[]} cells where they are on the grid
 * @property {string} typed
 * @property {number[]} size the grid's rows and columns
 */

const FIRST_PATTERN = "oooooo/oooooo/oooooo";
const FIRST_SIZE = [5, 8];

/**
 * @param {string} pattern
 * @returns {Cell[]}
 */
export const cellsOf = (pattern) =>
  pattern.split("/").flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "o" ? [/** @type {Cell} */ ([y, x])] : [])));

/** @type {(pattern: string) => Sketch} */
const sketchOf = (pattern) => ({ pattern, cells: cellsOf(pattern), typed: pattern, size: FIRST_SIZE });

let sketch = sketchOf(FIRST_PATTERN);
const grid = h("div", { class: "layout-grid", role: "group", "aria-label": t("Tap to add or remove a space") });
const refreshKeys = arrowKeys(grid);

/** The pattern to come back to, after a look at the stock layouts. */
export const lastDrawn = () => sketch.pattern;

/**
 * @param {string} pattern
 * @param {number} spaces how many a layout has
 * @param {(pattern: string) => void} onchange
 */
export function layoutEditor(pattern, spaces, onchange) {
  if (pattern !== sketch.pattern) sketch = sketchOf(pattern);
  /** @type {(cells: Cell[], typed?: string) => void} */
  const change = (cells, typed = patternOf(cells)) => {
    sketch = { ...sketch, cells, typed, pattern: patternOf(cells) };
    onchange(sketch.pattern);
  };
  const { cells, typed } = sketch;
  const apart = cells.length === spaces ? cutOff(cells) : [];
  const fault = /[^o./]/.test(tidied(typed)) ? t("A pattern has only o, full stops and /.") : faultOf(cells.length, spaces, apart.length);
  drawGrid(spaces, apart, change);
  const id = idFor("pattern");
  const attributes = { id, spellcheck: "false", autocapitalize: "off", "data-name": t("Your layout") };
  const input = textInput(typed, (text) => change(cellsOf(patternOf(cellsOf(tidied(text)))), text), attributes);
  // Validity is no attribute, so it is set on the page's own input, once that has been drawn.
  queueMicrotask(() => /** @type {HTMLInputElement | null} */ (document.getElementById(id))?.setCustomValidity(fault));
  const status = h("p", { class: "help", role: "status" }, fault || t("All {spaces} spaces are in place.", { spaces }));
  return h(
    "fieldset",
    { class: "field" },
    island(grid),
    h("div", { class: "layout-foot" }, status, button(t("Clear"), () => change([]), { kind: "quiet" })),
    field(t("Your pattern"), input, t("o is a space, a full stop a gap, and / starts a row.")),
  );
}

/**
 * @param {number} spaces
 * @param {Cell[]} apart the cells that touch no others
 * @param {(cells: Cell[]) => void} change
 */
function drawGrid(spaces, apart, change) {
  const { cells } = sketch;
  // The grid keeps a free row and column to grow into, and never shrinks under a finger.
  sketch.size = sketch.size.map((length, axis) => Math.min(spaces, Math.max(length, ...cells.map((cell) => cell[axis] + 2))));
  const square = (/** @type {Cell} */ cell) => {
    const isSpace = cells.some(isAt(cell));
    return h("button", {
      type: "button",
      "aria-label": t("Row {row}, column {column}", { row: cell[0] + 1, column: cell[1] + 1 }),
      "aria-pressed": isSpace,
      "data-apart": apart.some(isAt(cell)),
      onclick: () => change(isSpace ? cells.filter((other) => !isAt(cell)(other)) : [...cells, cell]),
    });
  };
  const [rows, columns] = sketch.size.map((length) => [...Array(length).keys()]);
  patch(grid, rows.map((y) => h("div", {}, columns.map((x) => square([y, x])))));
  refreshKeys();
}

/** Phones turn three full stops into an ellipsis, and begin with a capital. @param {string} typed */
const tidied = (typed) => typed.toLowerCase().replaceAll("…", "...").replace(/\s/g, "");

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
  const [missing, extra] = [spaces - count, count - spaces];
  if (missing > 0) return tn("Tap {count} more square, to make {spaces} spaces.", "Tap {count} more squares, to make {spaces} spaces.", missing, { spaces });
  if (extra > 0) return tn("Remove {count} space, to leave {spaces}.", "Remove {count} spaces, to leave {spaces}.", extra, { spaces });
  if (apart === 0) return "";
  return tn("Join the space marked × to the rest, by a side or a corner.", "Join the spaces marked × to the rest, by a side or a corner.", apart);
}
