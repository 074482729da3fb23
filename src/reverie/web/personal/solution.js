/** #/daily/DAY/LEVEL: a winning line, move by move on the board. */

import { loadGame } from "../games/index.js";
import { api } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { fill, h, one, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { announce, toastError } from "../lib/notices.js";
import { capitalised } from "../lib/words.js";
import { dayOf, spokenDay } from "./dates.js";
import { practise } from "./parts.js";

/** @import { Board, Route } from "../types.js" */
/** @import { SolutionStep } from "./types.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function renderSolution(main, { path: [day, level], signal }) {
  const route = `/daily/${encodeURIComponent(day)}/${encodeURIComponent(level)}/solution`;
  const [{ steps, code }, game] = await Promise.all([api(route), loadGame("emlekek")]);
  const board = game.createBoard();
  const stepper = new Stepper(board, steps);
  const back = { class: "icon-button", href: day === dayOf() ? "#/daily" : `#/daily/${day}`, title: "Back", "aria-label": "Back" };
  const bar = h(
    "div",
    { class: "solution-bar" },
    h("a", back, icon("back")),
    h("div", {}, h("h1", {}, "A winning line"), h("span", { class: "muted" }, `${capitalised(level)} · ${spokenDay(day, { dateStyle: "medium" })}`)),
    button("Try again", () => practise(code).catch(toastError), { kind: "quiet" }),
  );
  fill(main, h("div", { class: "solution full-screen" }, bar, h("div", { class: "solution-stage" }, board.element), stepper.element));
  addEventListener("keydown", (event) => stepper.onKey(event), { signal });
}

class Stepper {
  /** How many moves of the line have been made, or will have been once the board has caught up. */
  #wanted = 0;
  #drawn = 0;
  #isActing = false;
  #previous = iconButton("back", "Previous move", () => this.#go(this.#wanted - 1));
  #next = iconButton("next", "Next move", () => this.#go(this.#wanted + 1));
  #count = h("span", { class: "muted", "aria-hidden": true });
  #slider;
  #board;
  #steps;

  /**
   * @param {Board} board
   * @param {SolutionStep[]} steps the deal, and then each move
   */
  constructor(board, steps) {
    this.#board = board;
    this.#steps = steps;
    this.#slider = h("input", { type: "range", min: 0, max: steps.length - 1, value: 0, "aria-label": "Moves made" });
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
    this.element = h("div", { class: "stepper" }, this.#previous, this.#slider, this.#count, this.#next);
    this.#draw();
    this.#drawControls();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const usesArrows = target === this.#slider || (target instanceof Node && this.#board.element.contains(target));
    const wanted = { ArrowLeft: this.#wanted - 1, ArrowRight: this.#wanted + 1, Home: 0, End: this.#steps.length }[key];
    if (wanted === undefined || usesArrows || altKey || ctrlKey || metaKey || one(document, "dialog[open]")) return;
    event.preventDefault();
    this.#go(wanted);
  }

  /** @param {number} wanted */
  async #go(wanted) {
    this.#wanted = Math.max(0, Math.min(wanted, this.#steps.length - 1));
    this.#drawControls();
    if (this.#isActing || this.#wanted === this.#drawn) return;
    if (this.#wanted === this.#drawn + 1) await this.#actOut(this.#steps[this.#wanted]);
    this.#draw();
    announce(wordsOf(this.#steps[this.#drawn]));
  }

  /** @param {SolutionStep} step */
  async #actOut({ events, table }) {
    this.#isActing = true;
    try {
      this.#draw(this.#drawn, false);
      for (const event of events) await this.#board.animate(event, table);
    } finally {
      this.#isActing = false;
    }
  }

  #draw(number = this.#wanted, pointsAhead = true) {
    const { table, scores } = this.#steps[number];
    const coming = this.#steps.at(number + 1);
    const detail = number === 0 ? "Found with every card in view, the face-down ones too." : wordsOf(this.#steps[number]);
    const title = coming ? `${table.side === 1 ? "For the Sandman" : "For you"}: ${coming.move}` : "The Sandman is beaten";
    const highlight = pointsAhead ? coming?.move : null;
    this.#drawn = number;
    this.#board.draw({ table, scores, seat: 0, players: [{ name: "You" }], to_move: coming ? 0 : null, highlight, message: { title, detail } });
  }

  #drawControls() {
    const last = this.#steps.length - 1;
    this.#slider.valueAsNumber = this.#wanted;
    set(this.#slider, { "aria-valuetext": `${this.#wanted} of ${last}` });
    fill(this.#count, `${this.#wanted} / ${last}`);
    set(this.#previous, { "aria-disabled": this.#wanted === 0 });
    set(this.#next, { "aria-disabled": this.#wanted === last });
  }
}

/** @param {SolutionStep} step */
const wordsOf = ({ events }) => events[0].text;
