/** One lesson being played: it follows the table, and offers the learner only the move that is due. */

import { mountTable } from "../../table/index.js";
import { t } from "../../text/index.js";
import { h, one, set } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { mount } from "../../ui/patch.js";
import { redrawNow } from "../../ui/redraw.js";
import { movesBefore } from "./lessons.js";
import { markFinished, saveBookmark } from "./progress.js";

/** @import { TablePage } from "../../table/page.js" */
/** @import { TableInfo } from "../../protocol.js" */
/** @import { Lesson } from "./lessons.js" */

/** After this many wrong taps, a move that was to be found is shown. */
const TRIES = 3;

export class Guide {
  /** @type {"clue" | "directions" | null} help that was asked for, or that a wrong tap called for */
  tip = null;
  /** @type {"wrong" | "early" | null} what was the matter with the last tap */
  verdict = null;
  /** @type {TablePage | undefined} */
  #page;
  #coach = h("div", { class: "coach-holder" });
  /** Lets the table go on to the opponent's moves. */
  #release = () => {};
  #movesShown = -1;
  #isRead = false;
  #misses = 0;
  #announced = "";

  /**
   * @param {Lesson} lesson
   * @param {number} index the step to begin with
   */
  constructor(lesson, index) {
    this.lesson = lesson;
    this.index = index;
  }

  get step() {
    return this.lesson.steps[this.index];
  }

  /** The learner's next move, if it is due now. */
  get move() {
    return this.step.you?.[this.#movesShown - movesBefore(this.lesson, this.index).length];
  }

  /** What the learner is to do. */
  get mode() {
    if (this.index === this.lesson.steps.length - 1) return "done";
    if (!this.step.you && !this.#isRead) return "read";
    return this.move ? "act" : "watch";
  }

  /**
   * Show the lesson's table in `main`, with the coach beside it.
   * @param {HTMLElement} main
   * @param {TableInfo} info
   * @param {() => HTMLElement} coachView
   * @param {AbortSignal} signal
   */
  async start(main, info, coachView, signal) {
    this.#page = await mountTable(main, info, {
      signal,
      title: t("Learn {lesson}", { lesson: this.lesson.title }),
      exit: "#/learn",
      coach: this.#coach,
      quiet: true,
      cardByCard: true,
      onStep: ({ move_count }) => this.#follow(move_count),
      onPrompt: (_, { move_count }) => void this.#follow(move_count),
    });
    this.#page.element.addEventListener("click", ({ target }) => this.#judgeTap(target), { capture: true });
    mount(this.#coach, coachView, { signal, after: () => this.#announce() });
    this.#show();
    this.#moveFocus();
  }

  /** Go on from a step that was only to be read. */
  next() {
    this.#isRead = true;
    this.#advance();
    if (this.mode !== "read") this.#release();
  }

  /** Mark the move that is due, and say how to make it. */
  showMe() {
    this.tip = "directions";
    this.verdict = null;
    this.#show();
    if (this.#page) one(this.#page.element, ".offered.hinted:not(.chosen), .button.hinted")?.focus();
  }

  /**
   * @param {number} movesShown
   * @returns {Promise<void> | undefined} pending while the opponent must wait for a step to be read
   */
  #follow(movesShown) {
    if (movesShown <= this.#movesShown) return undefined;
    this.#movesShown = movesShown;
    this.#advance();
    const isHeld = this.mode === "read" && movesShown >= movesBefore(this.lesson, this.index).length;
    return isHeld ? new Promise((resolve) => (this.#release = resolve)) : undefined;
  }

  /** Move on past every step that is over, and begin afresh with the help. */
  #advance() {
    while (this.mode === "watch" && this.#movesShown >= movesBefore(this.lesson, this.index + 1).length) {
      this.index += 1;
      this.#isRead = false;
    }
    this.tip = null;
    this.verdict = null;
    this.#misses = 0;
    if (this.mode === "done") markFinished(this.lesson);
    else if (this.step.you) saveBookmark(this.lesson, this.index);
    this.#show();
    this.#moveFocus();
  }

  /** @param {EventTarget | null} target */
  #judgeTap(target) {
    const piece = target instanceof Element && target.closest(".board:not([data-inspecting]) .piece-button");
    if (!(piece instanceof HTMLElement) || !this.move) return;
    const isPartOfMove = this.move.split(" ").includes(piece.dataset.place ?? "");
    // A move that names no card takes its places in any order, even those that are not marked yet.
    const namesCard = /[A-Z]/.test(this.move);
    if (piece.matches(".offered, .chosen") || (isPartOfMove && !namesCard)) {
      this.verdict = null;
    } else {
      this.verdict = isPartOfMove ? "early" : "wrong";
      this.#misses += 1;
      const isClueEnough = this.step.clue && this.tip !== "directions" && this.#misses < TRIES;
      this.tip = isClueEnough ? "clue" : "directions";
    }
    this.#show();
  }

  /** Tell the table what to offer and to mark, and redraw. */
  #show() {
    const page = this.#page;
    if (!page) return;
    const { mode, move } = this;
    const { clue, point, also = [] } = this.step;
    const isFinding = mode === "act" && this.tip !== "directions";
    const isUnaided = isFinding && Boolean(clue);
    const wanted = move ? [move, ...also] : [];
    const pointed = mode === "read" || isFinding ? point : undefined;
    set(page.element, { "data-lesson": mode, "data-unaided": isUnaided, "data-due": move?.split(" ")[0] });
    set(page.element, { "data-due-button": Boolean(move && !move.includes(" ")) });
    page.restrict((offered) => wanted.includes(offered.move));
    page.highlight(pointed ?? (isUnaided ? null : (move ?? null)));
    redrawNow();
  }

  /** Have a screen reader say what the coach says, whenever that changes. */
  #announce() {
    const textOf = (/** @type {string} */ selector) => one(this.#coach, selector)?.textContent ?? "";
    const speech = t("{title}: {text}", { title: textOf("h2"), text: textOf(this.tip ? ".coach-tip" : ".coach-text") });
    if (speech !== this.#announced) announce(speech);
    this.#announced = speech;
  }

  /** Keep the keyboard where the next thing to do is, unless it is busy with something else, such as the rules. */
  #moveFocus() {
    const focused = document.activeElement;
    if (!focused?.matches("body, main, .coach, .coach *, .board *")) return;
    const isCoachNext = this.mode === "read" || this.mode === "done" || !focused.closest(".board");
    if (isCoachNext) (one(this.#coach, ".primary") ?? one(this.#coach, ".coach"))?.focus({ preventScroll: true });
  }
}
