/** #/daily/DAY/LEVEL: a winning line, move by move on the board. */

import { dailyOffer, loadBoard } from "../games/index.js";
import { spellOut } from "../games/shared/spell.js";
import { api } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h, loadStylesheet } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { announce, toastError } from "../lib/notices.js";
import { capitalised } from "../lib/words.js";
import { Stepper } from "../review/stepper.js";
import { dayOf, spokenDay } from "./dates.js";
import { practise } from "./parts.js";

/** @import { SolutionStep } from "../protocol.js" */
/** @import { Board, Route } from "../types.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function renderSolution(main, { path: [day, level], signal }) {
  const route = `/daily/${encodeURIComponent(day)}/${encodeURIComponent(level)}/solution`;
  const stepperStyles = loadStylesheet(new URL("../review/parts.css", import.meta.url));
  const [{ steps, code }, { createBoard }] = await Promise.all([api(route), loadBoard(dailyOffer().game), stepperStyles]);
  const board = createBoard();
  const { stepper } = new Replay(board, steps);
  const stage = h("div", { class: "solution-stage" }, board.element);
  const back = { class: "icon-button", href: day === dayOf() ? "#/daily" : `#/daily/${day}`, title: "Back", "aria-label": "Back" };
  const bar = h(
    "div",
    { class: "solution-bar" },
    h("a", back, icon("back")),
    h("div", {}, h("h1", {}, "A winning line"), h("span", { class: "muted" }, `${capitalised(level)} · ${spokenDay(day, { dateStyle: "medium" })}`)),
    button("Try again", () => practise(code).catch(toastError), { kind: "quiet" }),
  );
  fill(main, h("div", { class: "solution full-screen" }, bar, stage, stepper.element));
  stepper.listen(stage, () => true, signal);
}

/** Keeps the board at the wanted move number, which counts the deal. */
class Replay {
  #wanted = 1;
  #drawn = 1;
  #isActing = false;
  #board;
  #steps;

  /**
   * @param {Board} board
   * @param {SolutionStep[]} steps the deal, and then each move
   */
  constructor(board, steps) {
    this.#board = board;
    this.#steps = steps;
    this.stepper = new Stepper(steps.length, { go: (moveNumber) => this.#go(moveNumber) });
    this.stepper.draw(1);
    this.#draw(1);
  }

  /** @param {number} moveNumber one step forward is acted out, and any other is jumped to */
  async #go(moveNumber) {
    this.#wanted = Math.max(1, Math.min(moveNumber, this.#steps.length));
    this.stepper.draw(this.#wanted);
    if (this.#isActing || this.#wanted === this.#drawn) return;
    if (this.#wanted === this.#drawn + 1) await this.#actOut(this.#steps[this.#drawn]);
    const { title, detail } = this.#draw(this.#wanted);
    announce(`${detail} ${title}`);
  }

  /** @param {SolutionStep} step */
  async #actOut({ events, table }) {
    this.#isActing = true;
    try {
      for (const event of events) await this.#board.animate(event, table);
    } finally {
      this.#isActing = false;
    }
  }

  /** @param {number} moveNumber */
  #draw(moveNumber) {
    const { table, scores, events } = this.#steps[moveNumber - 1];
    const { game, daily, solitaire } = dailyOffer();
    const coming = this.#steps.at(moveNumber)?.move;
    const message = {
      title: coming ? `Next, for ${daily.mover(table)}: ${spellOut(game, coming)}` : solitaire.won,
      detail: moveNumber === 1 ? "This line was found with every card in view, the face-down ones too." : spellOut(game, events[0].text),
    };
    this.#drawn = moveNumber;
    this.#board.draw({ table, scores, seat: 0, players: [{ name: "You" }], to_move: coming ? 0 : null, highlight: coming, message });
    return message;
  }
}
