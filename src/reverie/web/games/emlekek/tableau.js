/** The grid of stacks. */

import { cardElement, cardLabel } from "../../cards/index.js";
import { h, keyed, one, refill, set, svg } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { cardBox } from "../../lib/motion.js";
import { arrowKeys, followDrag, swallowClick } from "../shared/input.js";
import { faceDown, mark, pieceButton, pieceOf } from "../shared/pieces.js";

/** @import { Space } from "./shapes.js" */
/** @import { Look } from "../shared/pieces.js" */

/** A drag enters a card only this near its centre, in card widths, so that a diagonal misses the cards beside it. */
const TRACE_REACH = 0.5;
/** How far across a cell the thread runs: to the right of the rank and suits. */
const THREAD_ACROSS = 0.64;

/**
 * @typedef {object} TableauHandlers
 * @property {(space: string) => void} tap
 * @property {(from: string, to: string) => void} trace a drag went from one card to another
 * @property {(space: string) => void} inspect
 */

export class Tableau {
  #spaces = h("div", { class: "spaces", role: "group", "aria-label": "Tableau" });
  #axes = h("div", { class: "axes", "aria-hidden": true });
  #thread = svg("svg", { class: "thread", preserveAspectRatio: "none", "aria-hidden": true });
  #refreshKeys = arrowKeys(this.#spaces);
  #handlers;
  element = h("div", { class: "tableau" }, this.#axes, this.#spaces, this.#thread);

  /** @param {TableauHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
  }

  /**
   * @param {Space[]} spaces
   * @param {string[]} marked the Sandman's cards
   * @param {(space: Space) => Look & { tag?: string }} lookOf
   */
  draw(spaces, marked, lookOf) {
    const ordered = spaces.toSorted((a, b) => a.row - b.row || a.column - b.column);
    const { left, top, columns, rows } = bounds(spaces);
    set(this.element, { "--columns": columns, "--rows": rows });
    set(this.#thread, { viewBox: `${left - THREAD_ACROSS} ${top - 0.5} ${columns} ${rows}` });
    refill(
      this.#axes,
      spaces.map(({ space }) => space),
      () => axes(spaces, left, top),
    );
    const names = ordered.map(({ space }) => space);
    keyed(this.#spaces, names, (name) => this.#button(name)).forEach((button, index) => {
      const space = ordered[index];
      const { tag, ...look } = lookOf(space);
      const his = space.cards.filter((card) => marked.includes(card));
      set(button, { "--column": space.column - left + 1, "--row": space.row - top + 1, "data-tag": tag });
      refill(pieceOf(button), [space, his], () => stack(space, his));
      mark(button, describe(space, his) + (tag ? `, ${tag}` : ""), look);
    });
    this.#refreshKeys();
  }

  /**
   * Draw a line through some spaces.
   * @param {Space[]} path
   * @param {boolean} isHint
   */
  drawThread(path, isHint) {
    const points = path.map(({ column, row }) => `${column},${row}`).join(" ");
    const beads = path.map(({ column, row }) => `M${column} ${row}h0.0001`).join("");
    const strand = () => [svg("polyline", { points }), svg("path", { d: beads })];
    this.#thread.classList.toggle("is-hint", isHint);
    const strands = () => [svg("g", { class: "thread-edge" }, strand()), svg("g", {}, strand())];
    refill(this.#thread, points, () => path.length > 1 && strands());
  }

  /** @param {string | undefined} space */
  anchor(space) {
    return one(this.#spaces, `[data-key="${space}"] .piece`);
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
      const { x, y, width } = cardBox(over);
      if (Math.hypot(clientX - x, (clientY - y) / 1.4) > width * TRACE_REACH) return;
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
 * @param {Space[]} spaces
 * @param {number} left
 * @param {number} top
 */
function axes(spaces, left, top) {
  const letters = new Map(spaces.map(({ space, column }) => [space.charAt(0), column - left]));
  const numbers = new Map(spaces.map(({ space, row }) => [space.slice(1), row - top]));
  return [
    ...[...letters].map(([letter, at]) => h("span", { class: "axis-letter", "--at": at }, letter)),
    ...[...numbers].map(([number, at]) => h("span", { class: "axis-number", "--at": at }, number)),
  ];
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
    hidden && h("span", { class: "peek" }, faceDown("emlekek", hidden)),
    cards.length > 1 && h("span", { class: "depth" }, depth),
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
