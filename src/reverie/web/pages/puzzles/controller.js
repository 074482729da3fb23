/** Solving one puzzle: sending each move, acting it out on the board, and showing the verdict or the answer. */

import { focusBoard } from "../../games/shared/input.js";
import { api } from "../../lib/api.js";
import { yourName } from "../../lib/profile.js";
import { say, t, tc } from "../../text/index.js";
import { one } from "../../ui/dom.js";
import { pause } from "../../ui/motion.js";
import { go } from "../../ui/navigation.js";
import { announce, toastError } from "../../ui/notices.js";
import { redraw } from "../../ui/redraw.js";
import { sound } from "../../ui/sound.js";
import { highlightOf } from "../review/grades.js";
import { addressOf, allPuzzles, nextOf } from "./choosing.js";

/** @import { Frame, Preview, PuzzleAttempt, PuzzlePage, PuzzleStep, PuzzleVerdict } from "../../protocol.js" */
/** @import { BoardModule, Scene } from "../../types.js" */

/** How long a turn is pointed at before it is acted out. */
const POINTING_MS = 1600;

/** @param {PuzzleStep[]} steps */
const inWords = (steps) => steps.map(({ text_phrase }) => say(text_phrase)).join(" → ");

export class PuzzleController {
  /** @type {string[]} those made so far in this try */
  moves = [];
  /** @type {PuzzleStep[]} once it has been asked for */
  answer = [];
  /** @type {PuzzleVerdict | null} on the try that has just ended */
  verdict = null;
  isAnswerKnown = false;
  #isBusy = false;
  /** @type {Omit<Frame, "events">} */
  #shown;
  #names;
  #signal;

  /**
   * @param {PuzzlePage} puzzle
   * @param {BoardModule} game
   * @param {URLSearchParams} query
   * @param {AbortSignal} signal
   */
  constructor(puzzle, game, query, signal) {
    this.puzzle = puzzle;
    this.entry = puzzle.entry;
    this.query = query;
    this.board = game.createBoard({ onMove: (move) => this.#play(move) });
    this.#shown = puzzle.start;
    // Events are told in the third person, which "You" does not fit in most languages.
    this.#names = puzzle.name_phrases.map((name, seat) => (seat === puzzle.seat ? (yourName() ?? t("Player")) : say(name)));
    this.#signal = signal;
  }

  get verdictTitle() {
    return this.verdict?.is_right ? t("Right!") : t("Not the best.");
  }

  start() {
    this.#shown = this.puzzle.start;
    this.#offer([], this.puzzle.moves);
  }

  retry() {
    if (this.#isBusy) return;
    this.start();
    focusBoard(this.board.element);
  }

  /** Fetch the answer and point at it, as a hint does, for the player to make. */
  reveal() {
    return this.#request("answer", {}, ({ steps }) => {
      this.answer = steps;
      this.isAnswerKnown = true;
      this.start();
    });
  }

  async next() {
    try {
      await go(addressOf(this.query, nextOf((await allPuzzles()).puzzles, this.query, this.puzzle.entry)));
    } catch (error) {
      toastError(error);
    }
  }

  /**
   * @param {string[]} made
   * @param {Preview[]} moves
   */
  #offer(made, moves) {
    this.moves = made;
    this.verdict = null;
    const rest = made.every((move, index) => move === this.answer[index]?.move) ? this.answer.slice(made.length) : [];
    this.#show({ moves, highlight: rest[0]?.move, advice: rest.length > 0 ? t("Answer: {moves}", { moves: inWords(rest) }) : null });
  }

  /** @param {string} move */
  #play(move) {
    return this.#request("attempt", { moves: [...this.moves, move] }, async ({ steps, moves, verdict }) => {
      await this.#actOut(steps.slice(-1), t("Your turn"));
      if (verdict) await this.#judge(verdict);
      else this.#offer(steps.map((step) => step.move), moves);
    });
  }

  /**
   * @param {"answer" | "attempt"} route
   * @param {object} body
   * @param {(attempt: PuzzleAttempt) => unknown} show
   */
  async #request(route, body, show) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#show({ message: { title: t("One moment…") } });
    try {
      /** @type {PuzzleAttempt} */
      const attempt = await api(`/puzzles/${this.entry.id}/${route}`, body);
      this.entry = attempt.entry;
      if (!this.#signal.aborted) await show(attempt);
    } catch (error) {
      toastError(error);
      this.start();
    }
    this.#isBusy = false;
    const onward = one(this.board.element, ".prompt:not([data-active]) .primary");
    if (onward) onward.focus();
    else focusBoard(this.board.element);
  }

  /** Show a verdict. What a wrong turn allows stays marked on the table, to be studied. @param {PuzzleVerdict} verdict */
  async #judge(verdict) {
    if (this.#signal.aborted) return;
    const { is_right, reply, places } = verdict;
    this.verdict = verdict;
    this.isAnswerKnown ||= is_right;
    announce(`${this.verdictTitle} ${say(verdict.text_phrase)}`);
    const highlight = highlightOf(reply.map(({ move }) => move)) || places.join(" ");
    const detail = reply.length > 0 ? inWords(reply) : undefined;
    const again = { label: tc("a move", "Try again"), primary: !is_right, run: () => this.retry() };
    if (!is_right) {
      const actions = [again, { label: tc("of a puzzle", "Answer"), run: () => this.reveal() }];
      return this.#show({ highlight, message: { title: detail ? t("Next comes") : t("Missed"), detail, actions } });
    }
    sound("win");
    if (detail) {
      this.#show({ highlight, message: { title: t("The next turn"), detail } });
      await pause(POINTING_MS);
      await this.#actOut(reply, t("The next turn"));
    }
    const actions = [again, { label: t("Next"), primary: true, run: () => this.next() }];
    return this.#show({ message: { title: this.entry.status === "solved" ? t("Solved") : t("That is it"), actions } });
  }

  /**
   * @param {PuzzleStep[]} steps
   * @param {string} title
   */
  async #actOut(steps, title) {
    for (const step of steps) {
      this.#show({ message: { title } });
      for (const event of step.events) {
        if (this.#signal.aborted) return;
        announce(say(event.text_phrase, this.#names));
        await this.board.animate(event, step.table);
      }
      this.#shown = step;
    }
  }

  /** Draw the board, and redraw the page around it. @param {Partial<Scene>} marks */
  #show(marks) {
    const { table, scores, to_move, winners } = this.#shown;
    const players = this.#names.map((name, seat) => ({ name, you: seat === this.puzzle.seat }));
    this.board.draw({ table, scores, to_move, winners, seat: this.puzzle.seat, players, ...marks });
    redraw();
  }
}
