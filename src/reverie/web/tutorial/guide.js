/** One lesson being played: it follows the table, and offers the learner only the move that is due. */

import { one, set } from "../lib/dom.js";
import { mountTable } from "../table/index.js";
import { Coach } from "./coach.js";
import { movesBefore } from "./lessons.js";
import { markFinished, saveBookmark } from "./progress.js";
import { directions } from "./wording.js";

/** @import { TablePage } from "../table/page.js" */
/** @import { TableInfo } from "../protocol.js" */
/** @import { Speech } from "./coach.js" */
/** @import { Lesson } from "./lessons.js" */

/** After this many wrong taps, a move that was to be found is shown. */
const TRIES = 3;

export class Guide {
  /** @type {TablePage | undefined} */
  #page;
  /** @type {Speech["tip"]} */
  #tip = null;
  /** Lets the table go on to the opponent's moves. */
  #release = () => {};
  /** How many moves the table has shown. */
  #shown = -1;
  #isRead = false;
  #isRevealed = false;
  #misses = 0;
  #index;
  #lesson;
  #coach;

  /**
   * @param {Lesson} lesson
   * @param {number} index the step to begin with
   * @param {HTMLElement[]} onward what is offered at the end
   */
  constructor(lesson, index, onward) {
    this.#lesson = lesson;
    this.#index = index;
    this.#coach = new Coach(lesson, { next: () => this.#next(), showMe: () => this.#showMe() }, onward);
  }

  /**
   * @param {HTMLElement} main
   * @param {TableInfo} info
   * @param {AbortSignal} signal
   */
  async mount(main, info, signal) {
    this.#page = await mountTable(main, info, {
      signal,
      title: `Learn ${this.#lesson.title}`,
      exit: "#/learn",
      coach: this.#coach.element,
      quiet: true,
      cardByCard: true,
      onStep: ({ move_count }) => this.#follow(move_count),
      onPrompt: (_, { move_count }) => void this.#follow(move_count),
    });
    this.#page.element.addEventListener("click", ({ target }) => this.#judgeTap(target), { capture: true });
    this.#draw();
    this.#moveFocus();
  }

  get #step() {
    return this.#lesson.steps[this.#index];
  }

  /** The learner's next move, if it is due now. */
  get #move() {
    return this.#step.you?.[this.#shown - movesBefore(this.#lesson, this.#index).length];
  }

  /** @returns {Speech["mode"]} */
  get #mode() {
    if (this.#index === this.#lesson.steps.length - 1) return "done";
    if (!this.#step.you && !this.#isRead) return "read";
    return this.#move ? "act" : "watch";
  }

  /**
   * @param {number} shown
   * @returns {Promise<void> | undefined} pending while the opponent must wait for a step to be read
   */
  #follow(shown) {
    if (shown <= this.#shown) return undefined;
    this.#shown = shown;
    this.#advance();
    const isHeld = this.#mode === "read" && shown >= movesBefore(this.#lesson, this.#index).length;
    return isHeld ? new Promise((resolve) => (this.#release = resolve)) : undefined;
  }

  #next() {
    this.#isRead = true;
    this.#advance();
    if (this.#mode !== "read") this.#release();
  }

  /** Move on past every step that is over, and begin afresh with the help. */
  #advance() {
    while (this.#mode === "watch" && this.#shown >= movesBefore(this.#lesson, this.#index + 1).length) {
      this.#index += 1;
      this.#isRead = false;
    }
    this.#tip = null;
    this.#isRevealed = false;
    this.#misses = 0;
    if (this.#mode === "done") markFinished(this.#lesson);
    else if (this.#step.you) saveBookmark(this.#lesson, this.#index);
    this.#draw();
    this.#moveFocus();
  }

  #showMe() {
    this.#reveal();
    this.#focusTable();
  }

  /** @param {string} [title] */
  #reveal(title) {
    if (!this.#move) return;
    this.#isRevealed = true;
    this.#tip = { title, text: directions(this.#lesson.game, this.#move) };
    this.#draw();
  }

  /** @param {EventTarget | null} target */
  #judgeTap(target) {
    const piece = target instanceof Element && target.closest(".board:not([data-inspecting]) .piece-button");
    if (!(piece instanceof HTMLElement) || !this.#move) return;
    const words = this.#move.split(" ");
    const isPartOfMove = words.includes(piece.dataset.place ?? "");
    // A move that names nothing but places takes them in any order, even those that are not marked yet.
    const isRight = piece.matches(".offered, .chosen") || (isPartOfMove && !/[A-Z]/.test(this.#move));
    if (!isRight) return this.#redirect(isPartOfMove ? "Nearly: that comes last" : "Not that one");
    this.#tip &&= { text: this.#tip.text };
    this.#draw();
  }

  /** @param {string} title */
  #redirect(title) {
    const { clue } = this.#step;
    this.#misses += 1;
    if (!clue || this.#isRevealed || this.#misses >= TRIES) return this.#reveal(title);
    this.#tip = { title, text: clue };
    this.#draw();
  }

  #draw() {
    const page = this.#page;
    if (!page) return;
    const { clue, point, also = [] } = this.#step;
    const [mode, move] = [this.#mode, this.#move];
    const isUnaided = mode === "act" && Boolean(clue) && !this.#isRevealed;
    const wanted = move ? [move, ...also] : [];
    const pointed = mode === "read" || (mode === "act" && !this.#isRevealed) ? point : undefined;
    this.#coach.say({ index: this.#index, mode, tip: this.#tip });
    set(page.element, { "data-lesson": mode, "data-unaided": isUnaided, "data-due": move?.split(" ")[0] });
    set(page.element, { "data-due-button": Boolean(move && !move.includes(" ")) });
    page.restrict((offered) => wanted.includes(offered.move));
    page.highlight(pointed ?? (isUnaided ? null : (move ?? null)));
  }

  /** Keep the keyboard where the next thing to do is, unless it is busy with something else, such as the rules. */
  #moveFocus() {
    const focused = document.activeElement;
    if (!focused?.matches("body, main, .coach, .coach *, .board *")) return;
    if (this.#mode === "read" || this.#mode === "done" || !focused.closest(".board")) this.#coach.focus();
  }

  #focusTable() {
    if (this.#page) one(this.#page.element, ".offered.hinted:not(.chosen), .button.hinted")?.focus();
  }
}
