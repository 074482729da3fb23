/** The grid of stacks. */

import { cardElement, cardLabel } from "../../cards/index.js";
import { h, keyed, one, refill, set, svg } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { cardBox } from "../../lib/motion.js";
import { arrowKeys, followDrag, swallowClick } from "../shared/input.js";
import { faceDown, mark, pieceButton, pieceOf } from "../shared/pieces.js";
import { fitTableau, hasLargeCards } from "./fit.js";

/** @import { Space } from "./shapes.js" */
/** @import { Look } from "../shared/pieces.js" */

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
  #spaces = h("div", { class: "spaces", role: "group", "aria-label": "Tableau" });
  #axes = h("div", { class: "axes", "aria-hidden": true });
  #thread = svg("svg", { class: "thread", preserveAspectRatio: "none", "aria-hidden": true });
  #refreshKeys = arrowKeys(this.#spaces);
  #handlers;
  #grid = h("div", { class: "tableau" }, this.#axes, this.#spaces, this.#thread);
  element = h("div", { class: "field-of-play" }, this.#grid);
  #room = { width: 0, height: 0 };
  #largestCell = 0;
  /** Where a space is drawn, in cells from the top left. @type {(space: Space) => [across: number, down: number]} */
  #cellOf = () => [0, 0];

  /** @param {TableauHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    new ResizeObserver(() => {
      this.#room = { width: this.element.offsetWidth - MARGIN, height: this.element.offsetHeight - MARGIN };
      this.#largestCell = LARGEST_CELL_REM * parseFloat(getComputedStyle(document.documentElement).fontSize);
      if (this.#spaces.hasChildNodes()) handlers.resize();
    }).observe(this.element, { box: "border-box" });
  }

  /**
   * @param {Space[]} spaces
   * @param {string[]} marked the Sandman's cards
   * @param {(space: Space) => Look & { tag?: string }} lookOf
   */
  draw(spaces, marked, lookOf) {
    const ordered = spaces.toSorted((a, b) => a.row - b.row || a.column - b.column);
    const isTurned = this.#arrange(spaces);
    refill(this.#axes, [isTurned, spaces.map(({ space }) => space)], () => axes(spaces, this.#cellOf, isTurned));
    const names = ordered.map(({ space }) => space);
    keyed(this.#spaces, names, (name) => this.#button(name)).forEach((button, index) => {
      const space = ordered[index];
      const { tag, ...look } = lookOf(space);
      const his = space.cards.filter((card) => marked.includes(card));
      const [across, down] = this.#cellOf(space);
      set(button, { "--column": across + 1, "--row": down + 1, "data-tag": tag, "data-on-pair": space.face_down });
      set(button, { "data-peek": space.hidden !== null });
      refill(pieceOf(button), [space, his], () => stack(space, his));
      mark(
        button,
        describe(space, his) + (tag ? `, ${tag === "drop?" ? "keep, or choose it to drop" : tag}` : ""),
        look,
      );
    });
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
    refill(this.#thread, points, () => path.length > 1 && strands());
  }

  /** @param {string | undefined} space */
  anchor(space) {
    return one(this.#spaces, `[data-key="${space}"] .piece`);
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
    const fit = fitTableau(this.#room, bounds(spaces.filter(({ outside }) => !outside)), whole, this.#largestCell);
    /** @type {(across: number, down: number) => [number, number]} */
    const turn = (across, down) => (fit.isTurned ? [down, across] : [across, down]);
    const [columns, rows] = turn(whole.columns, whole.rows);
    this.#cellOf = ({ column, row }) => turn(column - whole.left, row - whole.top);
    set(this.element, { "data-scrolls": fit.scrolls ?? false });
    set(this.#grid, { "data-tile": fit.shape === "card" ? null : fit.shape, "data-small": !hasLargeCards(fit) });
    set(this.#grid, { "--cell": `${fit.width}px`, "--cell-height": `${fit.height}px`, "--symbol": `${fit.symbol}px` });
    set(this.#grid, { "--columns": columns, "--rows": rows });
    set(this.#thread, { viewBox: `${-THREAD_ACROSS} -0.5 ${columns} ${rows}` });
    return fit.isTurned;
  }

  /** @param {string} name */
  #button(name) {
    const button = pieceButton({ class: "space", "data-place": name });
    button.addEventListener("click", () => this.#handlers.tap(name));
    button.addEventListener("pointerdown", (press) => this.#trace(press, name));
    button.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      this.#handlers.inspect(name);
    });
    return button;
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

/** The badge on each of the Sandman's own cards. */
export const sandmanSeal = () => h("span", { class: "seal" }, icon("hourglass"));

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

/**
 * A stack from the bottom up: a back peeps out under a pair, paper edges and a count under anything taller.
 * @param {Pick<Space, "cards" | "face_down" | "hidden">} space
 * @param {string[]} his the Sandman's cards in it
 */
export function stack({ cards, face_down, hidden }, his) {
  const top = cards.at(-1);
  if (!top) return face_down ? [faceDown("emlekek", hidden)] : [];
  const edges = Math.min(cards.length - 1, 2);
  const depth = cards.length + Number(face_down);
  return [
    face_down && h("span", { class: "under", "--layer": 2 + edges / 4 }, cardElement("emlekek", null)),
    ...Array.from({ length: edges }, (_, i) => h("span", { class: "under edge", "--layer": (edges - i) * 0.8 })),
    cardElement("emlekek", top),
    hidden && h("span", { class: "peek", "data-high": top.length > 3 }, faceDown("emlekek", hidden)),
    cards.length > 1 && h("span", { class: "depth", "data-high": top.length > 3 }, depth),
    his.length > 0 && set(sandmanSeal(), { "data-buried": !his.includes(top) }),
  ];
}

/**
 * @param {Space} space
 * @param {string[]} his
 */
function describe({ space, cards, face_down, hidden, pair }, his) {
  const top = cards.at(-1);
  if (!top) return `${space}, ${face_down ? "a face-down card" : "empty"}`;
  return [
    space,
    cardLabel("emlekek", top),
    his.length > 0 && (his.includes(top) ? "the Sandman's" : "covers a card of the Sandman's"),
    pair ? "a pair" : cards.length > 1 && `a stack of ${cards.length + Number(face_down)}`,
    hidden && `face down: ${cardLabel("emlekek", hidden)}`,
  ]
    .filter(Boolean)
    .join(", ");
}
