/** The grid of stacks. */

import { t, tc } from "../../text/index.js";
import { h, one, set, svg } from "../../ui/dom.js";
import { cardBox } from "../../ui/motion.js";
import { drawnFrom, patch } from "../../ui/patch.js";
import { arrowKeys, followDrag, swallowClick } from "../shared/input.js";
import { pieceButton } from "../shared/pieces.js";
import { fitTableau, hasLargeCards } from "./fit.js";
import { stack, stackLabels } from "./stack.js";

/** @import { Space } from "./shapes.js" */
/** @import { Look } from "../shared/pieces.js" */
/** @typedef {"keep" | "save" | "lose" | "drop?"} Fate what the chosen collection does with a card */
/** @typedef {Look & { fate?: Fate }} SpaceLook */

/** A drag enters a cell only this near its centre, in cells, so that a diagonal misses the cards beside it. */
const TRACE_REACH = 0.5;
/** How far across a cell the thread runs: to the right of the rank and suits. */
const THREAD_ACROSS = 0.64;
/** Room for the letters and numbers and for the rings of the outermost cards, in pixels. */
const MARGIN = 20;
const LARGEST_CELL_REM = 11;

/**
 * @typedef {object} TableauHandlers
 * @property {(space: string) => void} tap
 * @property {(from: string, to: string) => void} trace a drag went from one card to another
 * @property {(space: string) => void} inspect
 * @property {() => void} resize its field has changed size, so it must be drawn again
 */

export class Tableau {
  #spaces = h("div", { class: "spaces", role: "group", "aria-label": t("Tableau") });
  #axes = h("div", { class: "axes", "aria-hidden": true });
  #thread = svg("svg", { class: "thread", preserveAspectRatio: "none", "aria-hidden": true });
  #refreshKeys = arrowKeys(this.#spaces);
  #handlers;
  #grid = h("div", { class: "tableau" }, this.#axes, this.#spaces, this.#thread);
  element = h("div", { class: "field-of-play" }, this.#grid);
  #room = { width: 0, height: 0 };
  #largestCell = 0;
  /** The window's width when the room was measured. */
  #measuredAt = 0;
  /** @type {{ windowWidth: number, isTurned: boolean } | undefined} how it has been drawn so far */
  #turning;
  /** Where a space is drawn, in cells from the top left. @type {(space: Space) => [across: number, down: number]} */
  #cellOf = () => [0, 0];

  /** @param {TableauHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    new ResizeObserver(() => {
      this.#room = { width: this.element.offsetWidth - MARGIN, height: this.element.offsetHeight - MARGIN };
      this.#largestCell = LARGEST_CELL_REM * parseFloat(getComputedStyle(document.documentElement).fontSize);
      this.#measuredAt = innerWidth;
      if (this.#spaces.hasChildNodes()) handlers.resize();
    }).observe(this.element, { box: "border-box" });
  }

  /**
   * @param {Space[]} spaces
   * @param {string[]} marked the Sandman's cards
   * @param {(space: Space) => SpaceLook} lookOf
   */
  draw(spaces, marked, lookOf) {
    const ordered = spaces.toSorted((a, b) => a.row - b.row || a.column - b.column);
    const isTurned = this.#arrange(spaces);
    patch(this.#axes, axes(spaces, this.#cellOf, isTurned));
    const buttons = ordered.map((space) => {
      const [his, look] = [space.cards.filter((card) => marked.includes(card)), lookOf(space)];
      return drawnFrom(space.space, [space, his, look, this.#cellOf(space)], () => this.#button(space, his, look));
    });
    patch(this.#spaces, buttons);
    this.#refreshKeys();
  }

  /**
   * Draw a line through some spaces.
   * @param {Space[]} path
   * @param {boolean} isHint
   */
  drawThread(path, isHint) {
    const points = path.map((space) => this.#cellOf(space).join(",")).join(" ");
    const beads = path.map((space) => `M${this.#cellOf(space)}h0.0001`).join("");
    const strand = () => [svg("polyline", { points }), svg("path", { d: beads })];
    this.#thread.classList.toggle("is-hint", isHint);
    const strands = () => [svg("g", { class: "thread-edge" }, strand()), svg("g", {}, strand())];
    patch(this.#thread, path.length > 1 && strands());
  }

  /** @param {string | undefined} space */
  anchor(space) {
    return one(this.#spaces, `[data-place="${space}"] .piece`);
  }

  /** In a tableau that is too large for its field, bring a space to the middle. @param {string | undefined} space */
  scrollTo(space) {
    const [field, cell] = [this.element, this.anchor(space)].map((element) => element && cardBox(element));
    if (field && cell && this.element.hasAttribute("data-scrolls"))
      this.element.scrollBy(cell.x - field.x, cell.y - field.y);
  }

  /**
   * Size the grid for these spaces.
   * @param {Space[]} spaces
   * @returns {boolean} whether it is turned
   */
  #arrange(spaces) {
    const whole = bounds(spaces);
    const layout = bounds(spaces.filter(({ outside }) => !outside));
    const wasTurned = this.#turning?.windowWidth === innerWidth ? this.#turning.isTurned : undefined;
    const fit = fitTableau(this.#room, layout, whole, { largestCell: this.#largestCell, wasTurned });
    const isMeasured = this.#measuredAt === innerWidth && this.#room.height > 0;
    if (isMeasured) this.#turning = { windowWidth: innerWidth, isTurned: fit.isTurned };
    /** @type {(across: number, down: number) => [number, number]} */
    const turn = (across, down) => (fit.isTurned ? [down, across] : [across, down]);
    const [columns, rows] = turn(whole.columns, whole.rows);
    this.#cellOf = ({ column, row }) => turn(column - whole.left, row - whole.top);
    set(this.element, { "data-scrolls": fit.scrolls ?? false });
    set(this.#grid, { "data-tile": fit.shape === "card" ? null : fit.shape, "data-small": !hasLargeCards(fit) });
    set(this.#grid, { "--cell": `${fit.width}px`, "--cell-height": `${fit.height}px`, "--symbol": `${fit.symbol}px` });
    set(this.#grid, { "data-pictured": Boolean(fit.picture), "--tile-edge": fit.picture && `${fit.picture}px` });
    set(this.#grid, { "--columns": columns, "--rows": rows });
    set(this.#thread, { viewBox: `${-THREAD_ACROSS} -0.5 ${columns} ${rows}` });
    return fit.isTurned;
  }

  /**
   * @param {Space} space
   * @param {string[]} his the Sandman's cards in it
   * @param {SpaceLook} look
   */
  #button(space, his, { fate, ...look }) {
    const name = space.space;
    const [across, down] = this.#cellOf(space);
    const word = fate && fateInWords(fate);
    const attributes = {
      class: "space",
      key: name,
      "data-place": name,
      "data-tag": fate,
      "data-word": word,
      "data-on-pair": space.face_down,
      "data-peek": space.hidden !== null,
      "--column": across + 1,
      "--row": down + 1,
      onclick: () => this.#handlers.tap(name),
      onpointerdown: (/** @type {PointerEvent} */ press) => this.#trace(press, name),
      oncontextmenu: (/** @type {Event} */ event) => {
        event.preventDefault();
        this.#handlers.inspect(name);
      },
    };
    const labels = [...stackLabels(space, his), fate === "drop?" ? t("keep, or choose it to drop") : word];
    return pieceButton(attributes, { labels, look }, stack(space, his));
  }

  /**
   * @param {PointerEvent} press
   * @param {string} start
   */
  #trace(press, start) {
    let last = start;
    let traced = false;
    /** @param {PointerEvent} event */
    const move = ({ clientX, clientY }) => {
      const over = document.elementFromPoint(clientX, clientY)?.closest(".space");
      const name = over?.getAttribute("data-place");
      if (!over || !name || name === last) return;
      const { x, y, width, height } = over.getBoundingClientRect();
      if (Math.hypot((clientX - x) / width - 0.5, (clientY - y) / height - 0.5) > TRACE_REACH) return;
      this.#handlers.trace(last, name);
      last = name;
      traced = true;
    };
    followDrag(press, move, () => traced && swallowClick());
  }
}

/** @param {Space[]} spaces */
export function bounds(spaces) {
  const [columns, rows] = [spaces.map(({ column }) => column), spaces.map(({ row }) => row)];
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  return { left, top, columns: Math.max(...columns) - left + 1, rows: Math.max(...rows) - top + 1 };
}

/** @param {Fate} fate */
function fateInWords(fate) {
  const words = {
    keep: tc("tag on a card", "keep"),
    save: tc("tag on a card", "save"),
    lose: tc("tag on a card", "lose"),
    "drop?": tc("tag on a card", "drop?"),
  };
  return words[fate];
}

/**
 * The labels along the top and down the left.
 * @param {Space[]} spaces
 * @param {(space: Space) => number[]} cellOf
 * @param {boolean} isTurned
 */
function axes(spaces, cellOf, isTurned) {
  return ["axis-top", "axis-left"].flatMap((axis, index) => {
    const isLetters = (index === 0) !== isTurned;
    const labels = new Map(
      spaces.map((each) => [isLetters ? each.space[0] : each.space.slice(1), cellOf(each)[index]]),
    );
    return [...labels].map(([label, at]) => h("span", { class: axis, "--at": at }, label));
  });
}
