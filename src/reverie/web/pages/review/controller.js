/** Where the reader is in a review, and what they can do there. A position is shown with the move that was made in it. */

import { focusBoard } from "../../games/shared/input.js";
import { t } from "../../text/index.js";
import { one } from "../../ui/dom.js";
import { replaceAddress } from "../../ui/navigation.js";
import { announce, toast, toastError } from "../../ui/notices.js";
import { redraw, redrawNow } from "../../ui/redraw.js";
import { highlightOf, isFlagged, isLapse } from "./grades.js";

/** @import { Attempt, Frame, Review } from "../../protocol.js" */
/** @import { BoardModule, Scene } from "../../types.js" */
/** @import { ReviewClient } from "./client.js" */

/**
 * @typedef {object} Retry a second try at the position on the board
 * @property {string[]} moves
 * @property {Attempt | null} answer null while it is awaited
 */

/** Browsers limit how often the address may change, and a dragged slider would exceed that. */
const ADDRESS_DELAY_MS = 300;

export class ReviewController {
  moveNumber = 1;
  showsAllCards = false;
  showsBetterMove = false;
  /** @type {Retry | null} */
  retry = null;
  /** @type {{ moveNumber: number, frame: Frame } | null} what the board shows, which lags while a position is fetched */
  shown = null;
  /** @type {string | null} why the report has stopped growing */
  trouble = null;
  #signal;

  /**
   * @param {ReviewClient} client
   * @param {Review} report
   * @param {BoardModule} game
   * @param {AbortSignal} signal
   */
  constructor(client, report, game, signal) {
    this.client = client;
    this.report = report;
    this.seat = report.yours[0] ?? 0;
    this.board = game.createBoard({ onMove: (move) => this.attempt([...(this.retry?.moves ?? []), move]) });
    this.#signal = signal;
    if (!report.is_done) client.follow((fresh) => this.#update(fresh), (text) => this.#hold(text), signal);
  }

  /** Whose cards are on show: one seat's, or null for all. */
  get viewer() {
    return this.showsAllCards ? null : this.seat;
  }

  /** The decision on the move that was really made in the position on the board. */
  get decision() {
    return this.report.decisions.find(({ index }) => index === this.shown?.moveNumber);
  }

  /** @param {number} wanted */
  go(wanted) {
    const moveNumber = Math.min(Math.max(wanted, 1), this.report.move_count);
    this.moveNumber = moveNumber;
    this.showsBetterMove = false;
    this.retry = null;
    setTimeout(() => {
      if (moveNumber === this.moveNumber && !this.#signal.aborted) replaceAddress(`/review/${this.report.id}/${moveNumber + 1}`);
    }, ADDRESS_DELAY_MS);
    return this.#show();
  }

  /** Go to a move from a list, which on a phone is far below the board. @param {number} moveNumber */
  visit(moveNumber) {
    this.go(moveNumber);
    scrollToBoard();
  }

  /** Go to the seat's next or previous error. Past the last comes the first again. @param {number} direction */
  toError(direction) {
    const errors = this.report.decisions.filter((each) => each.seat === this.seat && (isFlagged(each) || isLapse(each)));
    const ahead = errors.filter(({ index }) => (index - this.moveNumber) * direction > 0);
    const next = (ahead.length > 0 ? ahead : errors).at(direction > 0 ? 0 : -1);
    if (next) this.go(next.index);
    else toast(this.report.is_done ? t("No move of this player's is flagged.") : t("No error has been found so far."));
  }

  /**
   * @param {number} seat
   * @param {boolean} showsAllCards
   */
  lookAs(seat, showsAllCards) {
    this.showsBetterMove &&= seat === this.seat;
    this.seat = seat;
    this.showsAllCards = showsAllCards;
    this.retry = null;
    this.#show();
  }

  /** Advice is about the mover's cards, so it is seen from that seat. @param {number} seat */
  showBetterMove(seat) {
    this.seat = seat;
    this.retry = null;
    this.showsBetterMove = true;
    this.#show();
  }

  /** A second try sees only what the mover saw. @param {number} seat */
  startRetry(seat) {
    this.seat = seat;
    this.showsAllCards = false;
    this.attempt([]);
  }

  /** Have a second try graded. @param {string[]} moves all of it so far */
  async attempt(moves) {
    if (moves.length > 0 && !this.retry?.answer) return; // the move before is still being graded
    /** @type {Retry} */
    const retry = (this.retry = { moves, answer: null });
    this.#show();
    retry.answer = (await this.client.attempt(this.moveNumber, moves).catch(toastError)) ?? null;
    if (retry !== this.retry) return;
    if (!retry.answer) this.retry = null;
    await this.#show();
    redrawNow();
    if (!retry.answer?.moves.length) return one(document, ".comment")?.focus({ preventScroll: true });
    focusBoard(this.board.element);
    scrollToBoard();
  }

  /** @param {Review} report */
  #update(report) {
    this.report = report;
    this.trouble = null;
    this.#show();
    if (report.is_done) announce(t("The review is complete."));
  }

  /** @param {string} trouble */
  #hold(trouble) {
    this.trouble = trouble;
    redraw();
  }

  /** Bring the board to the state, and redraw the page around it. */
  async #show() {
    const { moveNumber, viewer } = this;
    redraw();
    const frame = await this.client.frame(moveNumber, viewer).catch(toastError);
    if (!frame || moveNumber !== this.moveNumber || viewer !== this.viewer) return;
    this.shown = { moveNumber, frame };
    const { retry, decision } = this;
    if (!retry) this.#drawBoard(frame, { highlight: decision && this.showsBetterMove ? highlightOf(decision.better) : decision?.move });
    else if (retry.answer) this.#drawBoard(retry.answer, { moves: retry.answer.moves });
    else if (retry.moves.length === 0) this.#drawBoard(frame, {});
    redraw();
  }

  /**
   * @param {Frame} frame
   * @param {Partial<Scene>} marks
   */
  #drawBoard({ table, scores, to_move, winners }, marks) {
    const players = this.report.names.map((name) => ({ name }));
    this.board.draw({ table, scores, to_move, winners, players, seat: this.seat, ...marks });
  }
}

const scrollToBoard = () => one(document, ".review-page")?.scrollTo({ top: 0 });
