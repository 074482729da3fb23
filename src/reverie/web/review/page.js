/** The review of one game. A position is shown with the move that was made in it. */

import { loadBoard } from "../games/index.js";
import { focusBoard } from "../games/shared/input.js";
import { iconButton, select, toggle } from "../lib/controls.js";
import { fill, h, refill, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { announce, toast, toastError } from "../lib/notices.js";
import { openPreferences } from "../lib/preferences.js";
import { gameTitle } from "../table/describe.js";
import { Chart } from "./chart.js";
import { attemptComment, CommentPanel, endComment, moveComment, progressLine } from "./comment.js";
import { MoveList } from "./moves.js";
import { playOn } from "./play-on.js";
import { ReviewClient } from "./client.js";
import { Stepper } from "./stepper.js";
import { summary } from "./summary.js";
import { isFlagged, isLapse, highlightOf } from "./words.js";

/** @import { Attempt, Decision, Frame, Review, Snapshot } from "../protocol.js" */
/** @import { Action, BoardModule, Scene } from "../types.js" */

/**
 * @typedef {object} Retry a second try at the position on the board
 * @property {string[]} moves
 * @property {Decision[]} decisions on those of the moves that have been graded
 * @property {Attempt | null} answer null while it is awaited
 */

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {number} moveNumber NaN for the first
 * @param {AbortSignal} signal
 */
export async function mountReview(main, id, moveNumber, signal) {
  const client = new ReviewClient(id);
  const report = await client.report();
  const page = new ReviewPage(client, report, await loadBoard(report.game), signal);
  fill(main, page.element);
  await page.go(Number.isInteger(moveNumber) ? moveNumber : 0);
}

class ReviewPage {
  #moveNumber = 1;
  #showsAll = false;
  #showsBetter = false;
  /** @type {Retry | null} */
  #retry = null;
  #comment = new CommentPanel();
  #moves = new MoveList((moveNumber) => this.#visit(moveNumber));
  #summary = h("div", { class: "review-summary" });
  #progressBar = h("progress", { class: "review-progress", "aria-label": "Moves graded" });
  #progress = h("p", { class: "help" });
  #boardArea = h("div", { class: "review-board" });
  #viewpoint = h("div", { class: "viewpoint" });
  #client;
  #report;
  #signal;
  #seat;
  #board;
  #chart;
  #stepper;

  /**
   * @param {ReviewClient} client
   * @param {Review} report
   * @param {BoardModule} game
   * @param {AbortSignal} signal
   */
  constructor(client, report, game, signal) {
    this.#client = client;
    this.#report = report;
    this.#signal = signal;
    this.#seat = report.yours[0] ?? 0;
    this.#board = game.createBoard({ onMove: (move) => this.#attempt([...(this.#retry?.moves ?? []), move]) });
    this.#chart = new Chart(report.move_count, (moveNumber) => this.go(moveNumber));
    this.#stepper = new Stepper(report.move_count, { go: (to) => this.go(to), toFlag: (way) => this.#toFlag(way) });
    this.#stepper.listen(this.#boardArea, () => !this.#retry?.answer?.moves.length, signal);
    this.element = h(
      "div",
      { class: "review-page full-screen" },
      this.#bar(),
      fill(this.#boardArea, this.#board.element),
      this.#stepper.element,
      this.#comment.element,
      this.#chart.element,
      h("div", { class: "review-side" }, this.#progress, this.#summary, this.#moves.element),
    );
    this.#drawViewpoint();
    this.#drawProgress();
    if (!report.is_done)
      client.follow(
        (fresh) => this.#update(fresh),
        (text) => this.#drawProgress(text),
        signal,
      );
  }

  /** @param {number} moveNumber */
  go(moveNumber) {
    this.#moveNumber = Math.min(Math.max(moveNumber, 1), this.#report.move_count);
    this.#showsBetter = false;
    this.#retry = null;
    this.#keepAddress();
    return this.#draw();
  }

  /** Whose cards are on show: one seat's, or null for all. */
  get #viewer() {
    return this.#showsAll ? null : this.#seat;
  }

  #bar() {
    const exit = this.#report.is_upload ? "#/review" : "#/history";
    return h(
      "div",
      { class: "review-bar" },
      h("a", { class: "icon-button", href: exit, "aria-label": "Back" }, icon("back")),
      h("h1", {}, gameTitle(this.#report), h("span", {}, " review")),
      this.#viewpoint,
      iconButton("sliders", "Settings", openPreferences),
      this.#progressBar,
    );
  }

  #drawViewpoint() {
    const seats = this.#report.names.map((name, seat) => /** @type {[number, string]} */ ([seat, name]));
    const whose = set(
      select(seats, this.#seat, (seat) => this.#lookAs(seat, this.#showsAll)),
      { "aria-label": "Player" },
    );
    const cards = toggle("All cards", this.#showsAll, (showsAll) => this.#lookAs(this.#seat, showsAll));
    fill(this.#viewpoint, seats.length > 1 && whose, cards);
  }

  /**
   * @param {number} seat
   * @param {boolean} showsAll
   */
  #lookAs(seat, showsAll) {
    this.#showsBetter &&= seat === this.#seat;
    [this.#seat, this.#showsAll, this.#retry] = [seat, showsAll, null];
    this.#draw();
  }

  /** @param {string} [trouble] */
  #drawProgress(trouble) {
    const { is_done, decisions, decision_count } = this.#report;
    const text = trouble ?? progressLine(this.#report);
    set(this.#progressBar, { max: decision_count, value: decisions.length, hidden: is_done });
    fill(set(this.#progress, { hidden: !text }), text);
  }

  /** @param {Review} report */
  #update(report) {
    this.#report = report;
    this.#drawProgress();
    this.#draw();
    if (report.is_done) announce("The review is complete.");
  }

  /** Delayed, because browsers limit how often the address may change and a dragged slider would exceed that. */
  #keepAddress() {
    const moveNumber = this.#moveNumber;
    setTimeout(() => {
      if (moveNumber !== this.#moveNumber || this.#signal.aborted) return;
      history.replaceState(null, "", `#/review/${this.#report.id}/${moveNumber + 1}`);
    }, 300);
  }

  /**
   * Go to a move from a list, which on a phone is far below the board.
   * @param {number} moveNumber
   */
  #visit(moveNumber) {
    this.go(moveNumber);
    this.element.scrollTo({ top: 0 });
  }

  /** @param {number} direction past the last error comes the first again */
  #toFlag(direction) {
    const errors = this.#report.decisions.filter(
      (each) => each.seat === this.#seat && (isFlagged(each) || isLapse(each)),
    );
    const ahead = errors.filter(({ index }) => (index - this.#moveNumber) * direction > 0);
    const next = (ahead.length > 0 ? ahead : errors).at(direction > 0 ? 0 : -1);
    if (next) this.go(next.index);
    else toast(this.#report.is_done ? "No move of this player's is flagged." : "No error has been found so far.");
  }

  async #draw() {
    const [report, seat, moveNumber, viewer] = [this.#report, this.#seat, this.#moveNumber, this.#viewer];
    this.#stepper.draw(moveNumber);
    this.#chart.draw(report, seat, moveNumber);
    this.#moves.draw(report, viewer, moveNumber);
    refill(this.#summary, [seat, report.decisions.length], () => summary(report, seat, (to) => this.#visit(to)));
    const frame = await this.#client.frame(moveNumber, viewer).catch(toastError);
    if (!frame || moveNumber !== this.#moveNumber || viewer !== this.#viewer) return;
    const decision = this.#report.decisions.find(({ index }) => index === moveNumber);
    set(this.element, { "data-trying": this.#retry !== null, "data-all-cards": this.#showsAll });
    const marked = this.#retry ? this.#retry.answer?.decision : this.#showsBetter ? null : decision;
    set(this.#boardArea, { "data-grade": marked?.grade });
    if (this.#retry) this.#drawRetry(this.#retry, frame, decision);
    else this.#drawMove(frame, decision);
  }

  /**
   * @param {Frame} frame
   * @param {Decision | undefined} decision
   */
  #drawMove(frame, decision) {
    const knowsCards = this.#showsAll || frame.to_move === this.#seat;
    this.#drawBoard(frame, { highlight: decision && this.#showsBetter ? highlightOf(decision.better) : decision?.move });
    const view = { knowsCards, showsBetter: this.#showsBetter };
    const isEnd = this.#moveNumber === this.#report.move_count;
    const comment = isEnd ? endComment(this.#report) : moveComment(this.#report, frame, decision, view);
    this.#comment.show(comment, this.#actions(frame, decision));
  }

  /**
   * @param {Retry} retry
   * @param {Frame} frame
   * @param {Decision | undefined} decision on the move that was really made
   */
  #drawRetry({ moves, decisions, answer }, frame, decision) {
    if (answer) this.#drawBoard(answer, { moves: answer.moves });
    else if (moves.length === 0) this.#drawBoard(frame, {});
    const actions = [
      moves.length > 0 && { label: "Try again", primary: decisions.some(isFlagged), run: () => this.#attempt([]) },
      decision && isFlagged(decision) && { label: "Better move", run: () => this.#showBetter(decision) },
      moves.length > 0 && answer && answer.to_move !== null && this.#playOnAction(moves),
      { label: "Back to the game", run: () => this.go(this.#moveNumber) },
    ];
    this.#comment.show(
      attemptComment(this.#report, decisions, answer),
      actions.flatMap((action) => action || []),
    );
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Partial<Scene>} marks
   */
  #drawBoard({ table, scores, to_move, winners }, marks) {
    const players = this.#report.names.map((name) => ({ name }));
    this.#board.draw({ table, scores, to_move, winners, players, seat: this.#seat, ...marks });
  }

  /**
   * @param {Frame} frame
   * @param {Decision | undefined} decision
   * @returns {Action[]}
   */
  #actions({ to_move }, decision) {
    if (to_move === null || to_move < 0) return [];
    const resume = this.#playOnAction([]);
    if (decision?.grade === "forced") return [resume];
    const retry = { label: "Try again", primary: isFlagged(decision), run: () => this.#startRetry(to_move) };
    if (!decision || !isFlagged(decision)) return [retry, resume];
    const better = { label: "Better move", run: () => this.#showBetter(decision) };
    const played = { label: "Played move", run: () => this.go(this.#moveNumber) };
    return [retry, this.#showsBetter ? played : better, resume];
  }

  /** @param {string[]} moves */
  #playOnAction(moves) {
    return { label: "Play on from here", run: () => playOn(this.#client, this.#report, this.#moveNumber, moves) };
  }

  /**
   * Advice and second tries are about the mover's cards, so they are seen from that seat.
   * @param {number} seat
   * @param {boolean} showsAll
   */
  #takeSeat(seat, showsAll) {
    [this.#seat, this.#showsAll] = [seat, showsAll];
    this.#drawViewpoint();
  }

  /** @param {Decision} decision */
  #showBetter({ seat }) {
    this.#takeSeat(seat, this.#showsAll);
    [this.#retry, this.#showsBetter] = [null, true];
    this.#draw();
  }

  /** @param {number} seat */
  #startRetry(seat) {
    this.#takeSeat(seat, false);
    this.#attempt([]);
  }

  /** @param {string[]} moves */
  async #attempt(moves) {
    if (moves.length > 0 && !this.#retry?.answer) return; // the move before is still being graded
    const decisions = moves.length > 0 && this.#retry ? this.#retry.decisions : [];
    /** @type {Retry} */
    const retry = (this.#retry = { moves, decisions, answer: null });
    this.#draw();
    retry.answer = (await this.#client.attempt(this.#moveNumber, moves).catch(toastError)) ?? null;
    if (retry !== this.#retry) return;
    if (!retry.answer) this.#retry = null;
    else if (retry.answer.decision) decisions.push(retry.answer.decision);
    await this.#draw();
    if (!retry.answer?.moves.length) return this.#comment.element.focus({ preventScroll: true });
    focusBoard(this.#board.element);
    this.element.scrollTo({ top: 0 });
  }
}
