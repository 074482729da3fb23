/** The table page: a board kept in step with a session, and everything around it. */

import { focusBoard } from "../games/shared/input.js";
import { withHandsShown } from "../games/shared/scoring.js";
import { spellOut } from "../games/shared/spell.js";
import { callFor } from "../lib/attention.js";
import { button } from "../lib/controls.js";
import { confirmed } from "../lib/dialog.js";
import { all, h, refill, set } from "../lib/dom.js";
import { playback, skipAhead } from "../lib/motion.js";
import { messagePage, setTitle } from "../lib/navigation.js";
import { announce, toastError } from "../lib/notices.js";
import { sound } from "../lib/sound.js";
import { Aside } from "./aside.js";
import { drawClaims } from "./claims.js";
import { Cover } from "./cover.js";
import { callOf, playersOf, tableTitle } from "./describe.js";
import { follow } from "./followed.js";
import { Log } from "./log.js";
import { drawPeople, openPeople } from "./people.js";
import { Rematch } from "./rematch.js";
import { showResult, showRoundEnd } from "./results.js";
import { Session } from "./session.js";
import { statusOf } from "./status.js";
import { Toolbar } from "./toolbar.js";

/** @import { LogLine, Preview, SeatView, Step, Sync, TableInfo } from "../protocol.js" */
/** @import { BoardModule, Scene, TableHooks } from "../types.js" */

/** This many moves behind, the player is offered a way to skip them. */
const FAR_BEHIND = 16;

export class TablePage {
  /** @type {((move: Preview) => boolean) | null} */
  #allowed = null;
  /** @type {string | null} */
  #highlight = null;
  /** @type {Set<string>} endings already presented, which a second look or a reconnection brings again */
  #presented = new Set();
  /** @type {SeatView | null} the end of the game, with every hand face up */
  #ending = null;
  #isActing = false;
  #lastEventText = "";
  #boardSlot = h("div", { class: "board-slot" });
  #offline = h("p", { class: "offline", role: "status" });
  #skip = button("Skip ahead", skipAhead, { icon: "next" });
  #people = h("div", { class: "stack" });
  #claims = h("div", { class: "claims", role: "alert" });
  #log = new Log();
  #leaving = new AbortController();
  #boardModule;
  #hooks;
  #board;
  #cover;
  #aside;
  #toolbar;
  #rematch;
  #session;

  /**
   * @param {TableInfo} info
   * @param {BoardModule} boardModule
   * @param {TableHooks} hooks
   */
  constructor(info, boardModule, hooks) {
    const { signal } = this.#leaving;
    hooks.signal.addEventListener("abort", () => this.#leaving.abort());
    signal.addEventListener("abort", () => (playback.skipping = false));
    if (hooks.signal.aborted) this.#leaving.abort();
    this.#skip.classList.add("skip-ahead");
    this.#skip.hidden = true;
    this.#boardModule = boardModule;
    this.#hooks = hooks;
    const session = (this.#session = new Session(info, this, signal));
    this.#board = this.#newBoard();
    this.#cover = new Cover(session, this.#log, () => focusBoard(this.#board.element));
    this.#rematch = new Rematch(session, () => this.draw());
    this.#aside = new Aside(info, this.#log);
    const commands = {
      undo: () => this.#allowed || this.#unlessRated("Undo the move", () => session.undo()),
      hint: () => this.#allowed || this.#unlessRated("Take a hint", () => session.askHint()),
      rules: () => this.#aside.toggle("rules"),
      log: () => (this.#aside.toggle("log"), this.draw()),
      people: () => openPeople(session, this.#people),
    };
    this.#toolbar = new Toolbar(session, commands, { ...hooks, signal });
    const coach = hooks.coach && h("div", { class: "coach-slot" }, hooks.coach);
    const overBoard = [this.#cover.element, this.#skip, this.#claims, this.#aside.element, this.#offline];
    const parts = [this.#toolbar.element, coach, this.#boardSlot, ...overBoard];
    this.element = h("div", { class: "table-page full-screen", "aria-busy": true }, parts);
  }

  /**
   * Offer only some of the legal moves, from now until further notice.
   * @param {((move: Preview) => boolean) | null} allowed null offers them all again
   */
  restrict(allowed) {
    this.#allowed = allowed;
    this.draw();
  }

  /**
   * Point at a move, or at some places and cards, from now until further notice.
   * @param {string | null} notation
   */
  highlight(notation) {
    this.#highlight = notation;
    this.draw();
  }

  // The rest of the public methods are for the session (see its Screen).

  /** @param {Sync} sync */
  reset({ log, view, reason }) {
    playback.skipping = false;
    this.#lastEventText = "";
    const lines = log.map((line) => ({ ...line, text: this.#inWords(line.text) }));
    this.#log.reset(lines, view.move_count, { tellsMissed: !this.#session.isCurtained && reason !== "undo" });
    this.draw();
    if (!this.#board.element.isConnected) this.#boardSlot.append(this.#board.element);
    this.#log.showEnd(); // only now that the scores above it have taken their room
  }

  /**
   * @param {Step} step
   * @param {AbortSignal} signal
   */
  async actOut(step, signal) {
    const { info, isCurtained } = this.#session;
    // Each person at a shared screen is shown these moves on their own turn, and nobody should see a card twice.
    const isKeptForLater = isCurtained && info.status !== "over" && !step.is_over;
    this.draw();
    this.#isActing = true;
    try {
      const lines = step.events.map((event) => ({ ...event, text: info.memory_aid ? this.#inWords(event.text) : event.log }));
      for (const [index, event] of step.events.entries()) {
        if (signal.aborted) return;
        const text = this.#inWords(event.text);
        this.#lastEventText = event.log;
        this.#log.addEvent(lines[index], index);
        if (isKeptForLater) continue;
        if (!playback.skipping) announce(text);
        await this.#board.animate({ ...event, text }, step.table);
      }
    } finally {
      this.#isActing = false;
    }
  }

  /** @param {Step} step */
  async afterStep(step) {
    this.#log.reach(step.move_count);
    this.draw();
    await this.#hooks.onStep?.(step);
    const roundEnd = step.events.find(({ kind }) => kind === "round_end");
    if (!roundEnd || step.is_over || !this.#isFirstTime(`round ${roundEnd.move}`) || playback.skipping) return;
    // People pass the screen round to read the scores, so whoever closes them may not be who lifted the curtain.
    this.#session.lowerCurtain();
    const { info } = this.#session;
    const sheet = this.#boardModule.scoreSheet(this.#scene(await withHandsShown(info.id, step)));
    if (!this.#leaving.signal.aborted) await showRoundEnd(info, roundEnd.text, sheet);
  }

  /** @param {LogLine} notice */
  note(notice) {
    this.#log.addNotice(notice);
    this.draw();
  }

  hurry = skipAhead;

  isBoardCovered() {
    return document.querySelector("dialog[open]") !== null || this.#aside.covers(this.#boardSlot);
  }

  /** A board keeps choices and drafts of its own, so it is replaced and not just drawn again. */
  conceal() {
    this.#board.element.remove();
    this.#board = this.#newBoard();
    this.#log.reset([], 0);
    refill(this.#aside.scores, null, () => null);
    for (const leftover of all(document, ".loose-card, #announcer > *")) leftover.remove();
    this.draw();
  }

  settle() {
    const { prompt, view } = this.#session;
    playback.skipping = false;
    if (!prompt || !view) return;
    this.#hooks.onPrompt?.(prompt, view);
    this.draw();
    if (view.is_over && this.#isFirstTime("result")) this.#showEnding(view).catch(toastError);
  }

  draw() {
    if (this.#leaving.signal.aborted) return;
    const session = this.#session;
    const { info, view, prompt, isOnline, latestPrompt } = session;
    const title = this.#hooks.title ?? tableTitle(info);
    setTitle(title);
    if (!document.hidden) follow(info);
    callFor(this.#rematch.isOffered ? "Rematch offered" : callOf(info, latestPrompt?.waiting_for ?? []), title);
    refill(this.#offline, isOnline, () => !isOnline && "Connection lost. Reconnecting…");
    this.#skip.hidden = session.backlog < FAR_BEHIND || session.isCurtained;
    this.#toolbar.draw({ isGuided: this.#allowed !== null, hasNews: this.#log.hasNews });
    this.#rematch.draw();
    drawClaims(this.#claims, session);
    drawPeople(this.#people, session).catch(() => {}); // Offline; the next draw tries again.
    set(this.element, { "data-covered": this.#cover.draw() });
    if (!view || this.#isActing) return;
    const scene = this.#scene(view.is_over ? (this.#ending ?? view) : view);
    this.#board.draw(scene);
    refill(this.#aside.scores, [scene.players, view.position], () => this.#boardModule.scoreSheet(this.#scene(view)));
    set(this.element, { "aria-busy": null, "data-position": prompt?.position });
  }

  /** @param {string} reason */
  close(reason) {
    this.#leaving.abort();
    callFor(null);
    this.element.replaceWith(messagePage("This table is closed", reason));
  }

  /**
   * Help ends a game's being rated, so the first time it is asked for is the time to say so.
   * @param {string} label
   * @param {() => void} help
   */
  async #unlessRated(label, help) {
    const cost = "This game will then be unrated: its result will not change your rating.";
    if (this.#session.info.unrated.length > 0 || (await confirmed(`${label}?`, cost, label))) help();
  }

  #newBoard() {
    const session = this.#session;
    return this.#boardModule.createBoard({ onMove: (move) => session.play(move), onRow: (cards) => session.layRow(cards) });
  }

  /** @param {string} text */
  #inWords(text) {
    const { game, seats } = this.#session.info;
    const names = seats.map(({ name }) => name);
    return spellOut(game, text, names);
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
      highlight: this.#highlight ?? (prompt && (row ? hint?.moves.join(" ") : hint?.moves[0])),
      advice: hint && (hint.text ? `Hint: ${hint.text}` : session.delay || "Thinking of a hint…"),
      message: statusOf(session, view, {
        lastEvent: this.#lastEventText,
        rematch: this.#rematch,
        showResult: this.#hooks.quiet ? null : () => this.#showResult(this.#ending ?? view).catch(toastError),
        showPeople: () => openPeople(session, this.#people),
      }),
    };
  }

  /** @param {SeatView} view */
  async #showEnding(view) {
    const { id, yours } = this.#session.info;
    this.#ending = await withHandsShown(id, view);
    this.draw();
    sound(view.winners.some((seat) => yours.includes(seat)) ? "win" : "end");
    await this.#showResult(this.#ending);
  }

  /** @param {SeatView} view */
  async #showResult(view) {
    const { info } = this.#session;
    const extra = await this.#hooks.resultExtra?.(info, view);
    if (this.#leaving.signal.aborted || document.querySelector("dialog.result[open]")) return;
    showResult(info, view, { sheet: this.#boardModule.scoreSheet(this.#scene(view)), extra, rematch: this.#rematch });
  }

  /** @param {string} ending */
  #isFirstTime(ending) {
    const isNew = !this.#presented.has(ending) && !this.#hooks.quiet && !this.#leaving.signal.aborted;
    this.#presented.add(ending);
    return isNew;
  }
}
