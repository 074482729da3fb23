/** #/daily/DAY/LEVEL: a winning line, move by move on the board. */

import { dailyOffer, loadBoard } from "../../games/index.js";
import { api } from "../../lib/api.js";
import { say, t } from "../../text/index.js";
import { h, loadStylesheet } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { island, mount } from "../../ui/patch.js";
import { redraw } from "../../ui/redraw.js";
import { listenForSteps, stepper } from "../review/stepper.js";
import { tryAgainButton } from "./attempts.js";
import { dayAddress, spokenDay } from "./dates.js";
import { levelName } from "./levels.js";

/** @import { SolutionStep } from "../../protocol.js" */
/** @import { Board, Route } from "../../types.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function renderSolution(main, { path: [day, level], signal }) {
  const route = `/daily/${encodeURIComponent(day)}/${encodeURIComponent(level)}/solution`;
  const stepperStyles = loadStylesheet(new URL("../review/parts.css", import.meta.url));
  const [{ steps, code }, { createBoard }] = await Promise.all([api(route), loadBoard(dailyOffer().game), stepperStyles]);
  const board = createBoard();
  const replay = new Replay(board, steps);
  const stage = h("div", { class: "solution-stage" }, board.element);
  const stepping = () => ({ moveNumber: replay.wanted, last: steps.length, go: (/** @type {number} */ to) => void replay.go(to) });
  const bar = () =>
    h(
      "div",
      { class: "solution-bar" },
      h("a", { class: "icon-button", href: dayAddress(day), title: t("Back"), "aria-label": t("Back") }, icon("back")),
      h("div", {}, h("h1", {}, t("A winning line")), h("span", { class: "muted" }, `${levelName(level)} · ${spokenDay(day, { dateStyle: "medium" })}`)),
      tryAgainButton(code),
    );
  mount(main, () => h("div", { class: "solution full-screen" }, bar(), island(stage), stepper(stepping())), { signal });
  listenForSteps(stage, stepping, signal);
}

/** Keeps the board at the wanted move number, which counts the deal. */
class Replay {
  wanted = 1;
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
    this.#showOnBoard(1);
  }

  /** @param {number} moveNumber one step forward is acted out, and any other is jumped to */
  async go(moveNumber) {
    this.wanted = Math.max(1, Math.min(moveNumber, this.#steps.length));
    redraw();
    if (this.#isActing || this.wanted === this.#drawn) return;
    if (this.wanted === this.#drawn + 1) await this.#actOut(this.#steps[this.#drawn]);
    const { title, detail } = this.#showOnBoard(this.wanted);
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
  #showOnBoard(moveNumber) {
    const { table, scores, events } = this.#steps[moveNumber - 1];
    const { daily, solitaire } = dailyOffer();
    const coming = this.#steps.at(moveNumber);
    const message = {
      title: coming ? t("{whose}: {move}", { whose: daily.moveLabel(table), move: coming.text_phrase }) : solitaire.won,
      detail: moveNumber === 1 ? t("This line was found with every card in view, the face-down ones too.") : say(events[0].text_phrase),
    };
    this.#drawn = moveNumber;
    const players = [{ name: t("You"), you: /** @type {const} */ (true) }];
    this.#board.draw({ table, scores, seat: 0, players, to_move: coming ? 0 : null, highlight: coming?.move, message });
    return message;
  }
}
