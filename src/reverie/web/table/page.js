/** The table page: a board kept in step with a session, and everything around it. */

import { focusBoard } from "../games/shared/input.js";
import { callFor } from "../lib/attention.js";
import { say, t } from "../text/index.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { all, h, one, set } from "../ui/dom.js";
import { playback, skipAhead } from "../ui/motion.js";
import { messagePage } from "../ui/navigation.js";
import { announce, toastError } from "../ui/notices.js";
import { drawnFrom, island, mount } from "../ui/patch.js";
import { redraw, redrawNow } from "../ui/redraw.js";
import { sound } from "../ui/sound.js";
import { Aside } from "./aside.js";
import { keepAwake } from "./awake.js";
import { Cover } from "./cover.js";
import { callOf, isSlow, playersOf, tableTitle } from "./describe.js";
import { follow } from "./followed.js";
import { Log } from "./log.js";
import { People } from "./people.js";
import { Rematch } from "./rematch.js";
import { showResult, showRoundEnd, withHandsShown } from "./results.js";
import { Session } from "./session.js";
import { statusOf } from "./status.js";
import { clockFace, onShortcut, toolbar } from "./toolbar.js";

/** @import { Catalogue, Preview, SeatView, Step, Sync, TableInfo } from "../protocol.js" */
/** @import { BoardModule, Scene, TableHooks } from "../types.js" */
/** @import { Line } from "./log.js" */
/** @import { Commands } from "./toolbar.js" */

/** This many moves behind, the player is offered a way to skip them. */
const FAR_BEHIND = 16;

export class TablePage {
  element = h("div", { class: "table-page full-screen" });
  /** @type {((move: Preview) => boolean) | null} */
  #allowed = null;
  /** @type {string | null} */
  #highlight = null;
  /** @type {Set<string>} endings already presented, which a second look or a reconnection brings again */
  #presented = new Set();
  /** @type {SeatView | null} the end of the game, with every hand face up */
  #ending = null;
  /** While a move is acted out, the board draws itself. */
  #isActing = false;
  #lastEventText = "";
  #visit = new AbortController();
  #log = new Log(this.#visit.signal);
  #aside = new Aside(this.#log);
  /** @type {Commands} */
  #commands = {
    undo: () => this.#unlessRated(t("Undo the move?"), t("Undo the move"), () => this.#session.undo()),
    hint: () => this.#unlessRated(t("Take a hint?"), t("Take a hint"), () => this.#session.askHint()),
    rules: () => this.#aside.toggle("rules"),
    log: () => this.#aside.toggle("log"),
    people: () => this.#people.open(),
  };
  #boardModule;
  #hooks;
  #board;
  #clock;
  #cover;
  #people;
  #rematch;
  #session;

  /**
   * @param {TableInfo} info
   * @param {{ boardModule: BoardModule, catalogue: Catalogue }} loaded
   * @param {TableHooks} hooks
   */
  constructor(info, { boardModule, catalogue }, hooks) {
    const { signal } = this.#visit;
    const endVisit = () => this.#visit.abort();
    signal.addEventListener("abort", () => {
      playback.skipping = false;
      keepAwake(false);
    });
    hooks.signal.addEventListener("abort", endVisit);
    if (hooks.signal.aborted) endVisit();
    this.#boardModule = boardModule;
    this.#hooks = hooks;
    this.#session = new Session(info, this, signal);
    this.#board = this.#newBoard();
    this.#clock = clockFace(this.#session, signal);
    this.#people = new People(this.#session, catalogue, endVisit);
    this.#cover = new Cover(this.#session, this.#log, this.#people);
    this.#rematch = new Rematch(this.#session);
    addEventListener("keydown", (event) => onShortcut(event, this.#session, this.#commands), { signal });
    document.addEventListener("visibilitychange", redraw, { signal });
    mount(this.element, () => this.#view(), { signal, after: () => this.#afterDrawing() });
  }

  /**
   * Offer only some of the legal moves, from now until further notice.
   * @param {((move: Preview) => boolean) | null} allowed null offers them all again
   */
  restrict(allowed) {
    this.#allowed = allowed;
    this.#drawBoard();
    redraw();
  }

  /**
   * Point at a move, or at some places and cards, from now until further notice.
   * @param {string | null} notation
   */
  highlight(notation) {
    this.#highlight = notation;
    this.#drawBoard();
  }

  // The rest of the public methods are for the session (see its Screen).

  /** @param {Sync} sync */
  reset({ log, view, reason }) {
    playback.skipping = false;
    this.#lastEventText = "";
    this.#log.reset(log, view.move_count, { tellsMissed: !this.#session.isCurtained && reason !== "undo" });
    redrawNow();
  }

  /**
   * @param {Step} step
   * @param {AbortSignal} signal
   */
  async actOut(step, signal) {
    const { info, isCurtained } = this.#session;
    // Each person at a shared screen is shown these moves on their own turn, and nobody should see a card twice.
    const isKeptForLater = isCurtained && info.status !== "over" && !step.is_over;
    this.#drawBoard();
    this.#isActing = true;
    try {
      for (const [index, event] of step.events.entries()) {
        if (signal.aborted) return;
        this.#lastEventText = say(event.log_phrase);
        this.#log.addEvent({ ...event, text_phrase: info.memory_aid ? event.text_phrase : event.log_phrase }, index);
        redraw();
        if (isKeptForLater) continue;
        if (!playback.skipping) announce(say(event.text_phrase));
        await this.#board.animate(event, step.table);
      }
    } finally {
      this.#isActing = false;
    }
  }

  /** @param {Step} step */
  async afterStep(step) {
    this.#log.reach(step.move_count);
    redrawNow();
    await this.#hooks.onStep?.(step);
    const roundEnd = step.events.find(({ kind }) => kind === "round_end");
    if (!roundEnd || step.is_over || !this.#isFirstTime(`round ${roundEnd.move}`) || playback.skipping) return;
    // People pass the screen round to read the scores, so whoever closes them may not be who lifted the curtain.
    this.#session.lowerCurtain();
    const scored = await withHandsShown(this.#session.info.id, step);
    if (this.#visit.signal.aborted) return;
    await showRoundEnd(this.#session.info, say(roundEnd.text_phrase), () => this.#scoreSheet(scored));
  }

  /** @param {Line} notice */
  note(notice) {
    this.#log.addNotice(notice);
    redraw();
  }

  hurry = skipAhead;

  isBoardCovered() {
    return one(document, "dialog[open]") !== null || this.#aside.covers(this.#board.element);
  }

  /** A board keeps choices and drafts of its own, so it is replaced and not just drawn again. */
  conceal() {
    this.#board = this.#newBoard();
    this.#log.reset([], 0);
    for (const leftover of all(document, ".loose-card, #announcer > *")) leftover.remove();
    redrawNow();
  }

  settle() {
    const { prompt, view } = this.#session;
    playback.skipping = false;
    if (!prompt || !view) return;
    this.#hooks.onPrompt?.(prompt, view);
    redrawNow();
    if (view.is_over && this.#isFirstTime("result")) this.#showEnding(view).catch(toastError);
  }

  /**
   * @param {string} title
   * @param {string} reason
   */
  close(title, reason) {
    this.#visit.abort();
    callFor(null);
    this.element.replaceWith(messagePage(title, reason));
    redraw();
  }

  get #title() {
    return this.#hooks.title ?? tableTitle(this.#session.info);
  }

  #view() {
    const session = this.#session;
    const { info, view, isOnline, backlog, isCurtained } = session;
    const { coach, exit = "#/" } = this.#hooks;
    const bar = { title: this.#title, exit, clock: this.#clock, isGuided: this.#allowed !== null, hasNews: this.#log.hasNews };
    const skip = button(t("Skip ahead"), skipAhead, { icon: "next" });
    return [
      toolbar(session, this.#commands, bar),
      coach && h("div", { class: "coach-slot", key: "coach" }, island(coach)),
      h("div", { class: "board-slot", key: "board" }, view && island(this.#board.element)),
      this.#cover.view(),
      backlog >= FAR_BEHIND && !isCurtained && set(skip, { class: "button skip-ahead" }),
      h("div", { class: "claims", key: "claims", role: "alert" }, this.#people.claim()),
      this.#aside.view(info, view && drawnFrom("scores", [view, session.seat, playersOf(info)], () => this.#scoreSheet(view))),
      h("p", { class: "offline", role: "status" }, !isOnline && t("Connection lost. Reconnecting…")),
    ];
  }

  /** Bring all that is outside the view up to date with it: the board, the focus, the tab and the device. */
  #afterDrawing() {
    const { info, view, prompt, latestPrompt } = this.#session;
    set(this.element, {
      "aria-busy": view ? null : true,
      "data-covered": this.#cover.isDown,
      "data-coached": Boolean(this.#hooks.coach),
      "data-position": prompt?.position,
    });
    this.#drawBoard();
    this.#cover.passFocus(() => focusBoard(this.#board.element));
    this.#log.keepEndInSight();
    this.#rematch.keepUp();
    callFor(this.#rematch.isOffered ? t("Rematch offered") : callOf(info, latestPrompt?.waiting_for ?? []), this.#title);
    keepAwake(info.status === "playing" && !isSlow(info));
    if (!document.hidden) follow(info);
  }

  #drawBoard() {
    const { view } = this.#session;
    if (view && !this.#isActing) this.#board.draw(this.#scene(view.is_over ? (this.#ending ?? view) : view));
  }

  /**
   * Help ends a game's being rated, so the first time it is asked for is the time to say so.
   * @param {string} question
   * @param {string} yes
   * @param {() => void} help
   */
  async #unlessRated(question, yes, help) {
    if (this.#allowed) return;
    const cost = t("This game will then be unrated: its result will not change your rating.");
    if (this.#session.info.unrated.length > 0 || (await confirmed(question, cost, yes))) help();
  }

  #newBoard() {
    const session = this.#session;
    return this.#boardModule.createBoard({ onMove: (move) => session.play(move), onRow: (cards) => session.layRow(cards) });
  }

  /** @param {SeatView} view */
  #scoreSheet(view) {
    const { info, seat } = this.#session;
    return this.#boardModule.scoreSheet({ ...view, seat, players: playersOf(info) });
  }

  /**
   * @param {SeatView} view
   * @returns {Scene}
   */
  #scene(view) {
    const session = this.#session;
    const { info, seat, prompt, row, laid, hint, isOnline } = session;
    const moves = isOnline ? (prompt?.moves ?? []) : [];
    return {
      ...view,
      seat,
      players: playersOf(info),
      moves: moves.filter(this.#allowed ?? Boolean),
      row: this.#hooks.cardByCard ? null : row,
      laid,
      picked_up: prompt?.picked_up,
      highlight: this.#highlight ?? (prompt && (row ? hint?.moves.join(" ") : hint?.moves[0])),
      advice: hint && (hint.words ? t("Hint: {advice}", { advice: hint.words }) : session.delay || t("Thinking of a hint…")),
      message: statusOf(session, view, {
        lastEvent: this.#lastEventText,
        rematch: this.#rematch,
        showResult: this.#hooks.quiet ? null : () => this.#showResult(this.#ending ?? view).catch(toastError),
        showPeople: this.#commands.people,
      }),
    };
  }

  /** @param {SeatView} view */
  async #showEnding(view) {
    const { id, yours } = this.#session.info;
    this.#ending = await withHandsShown(id, view);
    redraw();
    sound(view.winners.some((seat) => yours.includes(seat)) ? "win" : "end");
    await this.#showResult(this.#ending);
  }

  /** @param {SeatView} view */
  async #showResult(view) {
    const { info } = this.#session;
    const extra = await this.#hooks.resultExtra?.(info, view);
    if (this.#visit.signal.aborted || one(document, "dialog.result[open]")) return;
    showResult(info, view, { sheet: () => this.#scoreSheet(view), extra, rematch: this.#rematch, onward: this.#hooks.onward });
  }

  /** @param {string} ending */
  #isFirstTime(ending) {
    const isNew = !this.#presented.has(ending) && !this.#hooks.quiet && !this.#visit.signal.aborted;
    this.#presented.add(ending);
    return isNew;
  }
}
