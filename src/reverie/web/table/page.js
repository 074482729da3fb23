/** The table page: a board kept in step with a session, and everything around it. */

import { focusBoard } from "../games/shared/input.js";
import { withHandsShown } from "../games/shared/scoring.js";
import { spellOut } from "../games/shared/spell.js";
import { button } from "../lib/controls.js";
import { h, refill, set } from "../lib/dom.js";
import { pause, playback, skipAhead } from "../lib/motion.js";
import { go, messagePage, setTitle } from "../lib/navigation.js";
import { announce, toastError } from "../lib/notices.js";
import { sound } from "../lib/sound.js";
import { sentence } from "../lib/words.js";
import { Aside } from "./aside.js";
import { Cover } from "./cover.js";
import { adviceOf, playersOf, tableTitle, verdictOf, waitingFor } from "./describe.js";
import { drawPeople, openPeople } from "./people.js";
import { showResult, showRoundEnd } from "./results.js";
import { Session } from "./session.js";
import { Toolbar } from "./toolbar.js";

/** @import { Preview, SeatView, Step, Sync, TableInfo } from "../protocol.js" */
/** @import { BoardModule, Message, Scene, TableHooks } from "../types.js" */

/** This many moves behind, the player is offered a way to skip them. */
const FAR_BEHIND = 16;
/** On a shared screen, the time to see what your own move brought before the curtain falls. */
const BEFORE_CURTAIN_MS = 1300;

export class TablePage {
  /** @type {((move: Preview) => boolean) | null} */
  #allowed = null;
  /** @type {string | null} */
  #highlight = null;
  /** @type {Set<string>} endings already presented, which a second look or a reconnection brings again */
  #presented = new Set();
  #isActing = false;
  #wantsRematch = false;
  #lastEventText = "";
  #boardSlot = h("div", { class: "board-slot" });
  #offline = h("p", { class: "offline", role: "status" });
  #skip = button("Skip ahead", skipAhead, { icon: "next" });
  #people = h("div", { class: "stack" });
  #cover = new Cover();
  #leaving = new AbortController();
  #boardModule;
  #hooks;
  #board;
  #aside;
  #toolbar;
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
    this.#board = boardModule.createBoard({ onMove: (move) => session.play(move), onRow: (cards) => session.layRow(cards) });
    this.#aside = new Aside(info.game);
    const commands = {
      undo: () => this.#allowed || session.undo(),
      hint: () => this.#allowed || session.askHint(),
      rules: () => this.#aside.toggle("rules"),
      log: () => this.#aside.toggle("log"),
      people: () => openPeople(session, this.#people),
    };
    this.#toolbar = new Toolbar(info, commands, { ...hooks, signal });
    const coach = hooks.coach && h("div", { class: "coach-slot" }, hooks.coach);
    const parts = [
      this.#toolbar.element,
      coach,
      this.#boardSlot,
      this.#cover.element,
      this.#skip,
      this.#aside.element,
      this.#offline,
    ];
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
  reset({ log }) {
    this.#lastEventText = "";
    this.draw();
    this.#aside.resetLog(log.map((entry) => ({ ...entry, text: this.#inWords(entry.text) })));
    if (!this.#board.element.isConnected) this.#boardSlot.append(this.#board.element);
  }

  /** @param {Step} step */
  async actOut(step) {
    const { info } = this.#session;
    this.draw();
    this.#isActing = true;
    try {
      for (const event of step.events) {
        if (this.#leaving.signal.aborted) return;
        const text = this.#inWords(event.text);
        this.#lastEventText = event.log;
        this.#aside.addToLog({ ...event, text: info.memory_aid ? text : event.log });
        if (!playback.skipping) announce(text);
        await this.#board.animate({ ...event, text }, step.table);
      }
    } finally {
      this.#isActing = false;
    }
  }

  /** @param {Step} step */
  async afterStep(step) {
    this.draw();
    await this.#hooks.onStep?.(step);
    const roundEnd = step.events.find(({ kind }) => kind === "round_end");
    const { info, seat, backlog } = this.#session;
    if (roundEnd && !step.is_over && this.#isFirstTime(`round ${roundEnd.move}`) && !playback.skipping) {
      await showRoundEnd(info, roundEnd.text, this.#boardModule.scoreSheet(this.#scene(await withHandsShown(info.id, step))));
    }
    const passesScreen = seat !== null && step.to_move !== seat && info.yours.some((each) => each === step.to_move);
    if (passesScreen && backlog === 0) await pause(BEFORE_CURTAIN_MS);
  }

  settle() {
    const { prompt, view } = this.#session;
    playback.skipping = false;
    if (!prompt || !view) return;
    this.#hooks.onPrompt?.(prompt, view);
    this.draw();
    if (view.is_over && this.#isFirstTime("result")) this.#showResult(view).catch(toastError);
  }

  draw() {
    const session = this.#session;
    const { info, view, prompt, isOnline } = session;
    if (this.#wantsRematch && info.rematch) return go(`/table/${info.rematch}`);
    refill(this.#offline, isOnline, () => !isOnline && "Connection lost. Reconnecting…");
    this.#skip.hidden = session.backlog < FAR_BEHIND;
    this.#toolbar.draw(session, this.#allowed !== null);
    drawPeople(this.#people, session).catch(() => {}); // Offline; the next draw tries again.
    if (!view || this.#isActing) return;
    const scene = this.#scene(view);
    this.#board.draw(scene);
    refill(this.#aside.scores, [scene.players, view.position], () => this.#boardModule.scoreSheet(scene));
    this.#drawCover();
    set(this.element, { "aria-busy": null, "data-position": prompt?.position });
    const isMyTurn = Boolean(scene.moves?.length || scene.row);
    setTitle(`${isMyTurn ? "Your turn · " : ""}${this.#hooks.title ?? tableTitle(info)}`);
  }

  /** @param {string} reason */
  close(reason) {
    this.#leaving.abort();
    this.element.replaceWith(messagePage("This table is closed", reason));
  }

  /** @param {string} text */
  #inWords(text) {
    const { game, seats } = this.#session.info;
    return spellOut(
      game,
      text,
      seats.map(({ name }) => name),
    );
  }

  #drawCover() {
    const wasCovered = this.element.hasAttribute("data-covered");
    const isCovered = this.#cover.draw(this.#session);
    set(this.element, { "data-covered": isCovered });
    if (isCovered && !wasCovered) this.#cover.focus();
    if (wasCovered && !isCovered) focusBoard(this.#board.element);
  }

  /**
   * @param {SeatView} view
   * @returns {Scene}
   */
  #scene(view) {
    const { info, seat, prompt, row, hint, isOnline } = this.#session;
    const moves = isOnline ? (prompt?.moves ?? []) : [];
    return {
      ...view,
      seat,
      players: playersOf(info),
      moves: moves.filter(this.#allowed ?? Boolean),
      row: this.#hooks.cardByCard ? null : row,
      highlight: this.#highlight ?? (prompt && hint?.moves[0]),
      advice: hint && adviceOf(info.game, hint),
      message: this.#message(view),
    };
  }

  /**
   * @param {SeatView} view
   * @returns {Message}
   */
  #message(view) {
    const { info, prompt } = this.#session;
    if (info.status === "abandoned") return { title: "This game was abandoned", detail: "Everyone has left it." };
    if (view.is_over) {
      const actions = this.#hooks.quiet ? [] : [{ label: "Result", primary: true, run: () => this.#showResult(view) }];
      return { title: verdictOf(info, view), detail: sentence(view.ending?.text ?? ""), actions };
    }
    if (info.seats.some(({ yours, stand_in }) => yours && stand_in)) {
      const reclaim = { label: "Take my seat back", primary: true, run: () => this.#session.send({ type: "reclaim" }) };
      return { title: "A bot is playing for you", actions: [reclaim] };
    }
    const actor = info.seats[view.to_move ?? -1];
    const isOurs = view.to_move === this.#session.seat;
    if (!prompt || (isOurs && prompt.moves.length > 0)) {
      return {
        title: !actor ? "Shuffling…" : isOurs ? "Playing your move…" : `${actor.name} is playing`,
        detail: this.#lastEventText,
      };
    }
    const { title, detail } = waitingFor(info, prompt.waiting_for);
    const canHandOver = info.host && detail;
    const actions = canHandOver ? [{ label: "Seat a bot…", run: () => openPeople(this.#session, this.#people) }] : [];
    return { title, detail: detail || this.#lastEventText, actions };
  }

  /** @param {SeatView} view */
  async #showResult(view) {
    const { info } = this.#session;
    const [extra, shown] = await Promise.all([this.#hooks.resultExtra?.(info, view), withHandsShown(info.id, view)]);
    if (this.#leaving.signal.aborted) return;
    this.#session.view = shown;
    this.draw();
    sound(view.winners.some((seat) => info.yours.includes(seat)) ? "win" : "end");
    const rematch = info.yours.length > 0 ? () => this.#rematch() : null;
    showResult(info, view, { sheet: this.#boardModule.scoreSheet(this.#scene(shown)), extra, rematch });
  }

  #rematch() {
    this.#wantsRematch = true;
    if (this.#session.info.rematch) this.draw();
    else this.#session.send({ type: "rematch" });
  }

  /** @param {string} ending */
  #isFirstTime(ending) {
    const isNew = !this.#presented.has(ending) && !this.#hooks.quiet && !this.#leaving.signal.aborted;
    this.#presented.add(ending);
    return isNew;
  }
}
