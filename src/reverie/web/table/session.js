/**
 * One visit to a table: what has been shown, what can be done, and the requests to the server. Moves arrive as fast as
 * they are made and are queued here, so `view` is the position on the screen and may be behind the server's.
 */

import { say, t } from "../text/index.js";
import { pause } from "../ui/motion.js";
import { announce, clearToasts, toast, toastError } from "../ui/notices.js";
import { redraw } from "../ui/redraw.js";
import { Connection } from "./connection.js";
import { isPlayedByBot, namesOf } from "./describe.js";
import { isFollowed } from "./followed.js";

/** @import { ClientMessage, Hint, MoreMoves, Notice, Prompt, Refused, SeatView } from "../protocol.js" */
/** @import { ServerMessage, Step, Steps, Sync, TableInfo } from "../protocol.js" */
/** @import { Line } from "./log.js" */

/**
 * @typedef {object} Screen what shows a session
 * @property {(sync: Sync) => void} reset start again from the session's view
 * @property {(step: Step, signal: AbortSignal) => Promise<void>} actOut
 * @property {(step: Step) => Promise<void>} afterStep the session's view is now that step
 * @property {(notice: Line) => void} note
 * @property {() => void} hurry finish at once whatever is being acted out
 * @property {() => boolean} isBoardCovered by a dialog or a panel
 * @property {() => void} conceal remove all that only the seat may know
 * @property {() => void} settle everything received has been shown
 * @property {(title: string, reason: string) => void} close the table cannot be shown any more
 */

/** On a shared screen, the time to see what your own move brought before the curtain falls. */
const BEFORE_CURTAIN_MS = 1300;
/** Steps that flash by are reported together, to stay within the server's limit on messages. */
const SEEN_EVERY_MS = 100;
const COVER_CHECK_MS = 150;

export class Session {
  /** @type {SeatView | null} */
  view = null;
  /** @type {number | null} the seat that this screen looks through */
  seat = null;
  /** @type {Prompt | null} null while moves are being shown or fetched, or ours is on its way */
  prompt = null;
  /** @type {Prompt | null} the last one received, which may be ahead of the screen */
  latestPrompt = null;
  /** @type {Prompt["row"]} stays on offer while the others' rows are being laid */
  row = null;
  /** @type {Prompt["laid"]} rows that the view does not show yet, among them ours while it is on its way */
  laid = [];
  /** @type {{ moves: string[], words: string } | null} the rest of the hinted turn; it is empty while it is awaited */
  hint = null;
  /** @type {{ seconds: number, startsAt: number } | null} the turn timer, and when it begins to run down */
  clock = null;
  /** @type {"move" | "undo" | null} what this screen has asked for, until its outcome has been shown */
  sent = null;
  /** Why a bot's move or a hint is slow in coming, until it has come. */
  delay = "";
  isOnline = true;
  /** How many moves have been received and not yet shown. */
  backlog = 0;
  /** @type {number | null} on a shared screen, the seat whose player has lifted the curtain */
  #lifted = null;
  /** Whether what arrives is still for a seat whose curtain this screen has lowered. */
  #isStale = false;
  /** Whether the player at the screen has moved since they were last offered a choice. */
  #hasMoved = false;
  #wasSeated;
  #seenAt = 0;
  #showing = new AbortController();
  #queue = Promise.resolve();
  #queued = 0;
  #connection;
  #screen;
  #signal;

  /**
   * @param {TableInfo} info
   * @param {Screen} screen
   * @param {AbortSignal} signal
   */
  constructor(info, screen, signal) {
    this.info = info;
    /** Whether people take turns at this screen. If all but one lose their seats, that one lifts the curtain once more. */
    this.isShared = info.yours.length > 1;
    this.#wasSeated = info.yours.length > 0 || isFollowed(info.id);
    this.#screen = screen;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#showing.abort());
    // There is no knowing who will wake a phone, or be holding it when its connection is back.
    document.addEventListener("visibilitychange", () => document.hidden && this.lowerCurtain(), { signal });
    this.#connection = new Connection(info.id, signal, {
      since: () => (this.isShared ? undefined : this.view?.position),
      onMessage: (message) => this.#receive(message),
      onLost: () => {
        this.lowerCurtain();
        this.#change({ isOnline: false, sent: null });
      },
    });
  }

  /** Whether this is a shared screen that nobody has taken over. */
  get isCurtained() {
    return this.isShared && this.seat === null;
  }

  /** Whether the person at this screen had a seat here, and is now a spectator. */
  get hasLostSeat() {
    return this.#wasSeated && this.info.yours.length === 0;
  }

  /** The seat whose player must take over this screen, if the curtain is down. */
  get nextAtScreen() {
    const { yours, seats } = this.info;
    if (!this.isCurtained) return null;
    if (yours.length === 1) return yours[0];
    return this.latestPrompt?.waiting_for.find((seat) => yours.includes(seat) && !isPlayedByBot(seats[seat])) ?? null;
  }

  /** @param {number} seat */
  liftCurtain(seat) {
    if (this.#lifted !== null || !this.isOnline) return;
    this.#lifted = seat;
    this.send({ type: "look", seat, for_turn: this.info.yours.length > 1 });
  }

  /** Hide the hand at once. What its player has not been shown yet is kept for them by the server. */
  lowerCurtain() {
    if (!this.isShared || (this.seat === null && this.#lifted === null)) return;
    this.#conceal();
    this.#isStale = true;
    this.send({ type: "look", seat: null });
  }

  /** @param {string} move */
  play(move) {
    const { prompt, hint } = this;
    if (!prompt) return;
    const rest = hint?.moves[0] === move && hint.moves.length > 1 ? { ...hint, moves: hint.moves.slice(1) } : null;
    this.#hasMoved = true;
    this.#request({ type: "move", position: prompt.position, move }, { prompt: null, hint: rest, sent: "move" });
  }

  /** @param {string[]} cards */
  layRow(cards) {
    this.#hasMoved = true;
    const laid = [...this.laid, { seat: this.seat ?? 0, cards }];
    this.#request({ type: "row", cards }, { row: null, laid, prompt: null, hint: null, sent: "move" });
  }

  undo() {
    if (this.prompt) this.#request({ type: "undo", position: this.prompt.position }, { prompt: null, sent: "undo" });
  }

  askHint() {
    if (!this.prompt || this.hint) return;
    this.#request({ type: "hint", position: this.prompt.position }, { hint: { moves: [], words: "" } });
  }

  /** @param {ClientMessage} message */
  send(message) {
    this.#connection.send(message);
  }

  /**
   * @param {ClientMessage} message
   * @param {Partial<Session>} meanwhile what to show until it is answered
   */
  #request(message, meanwhile) {
    if (!this.isOnline) return;
    this.send(message);
    this.#change(meanwhile);
  }

  /** @param {Partial<Session>} changes */
  #change(changes) {
    Object.assign(this, changes);
    redraw();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (["sync", "steps", "hint", "error"].includes(message.type)) this.delay = "";
    switch (message.type) {
      case "sync":
        return this.#sync(message);
      case "steps":
        return this.#isStale ? undefined : this.#enqueue(message);
      case "info":
        return this.#change({ info: message.info });
      case "notice":
        return this.#notice(message);
      case "clock":
        return this.#change({ clock: clockOf(message) });
      case "hint":
        return this.#hinted(message);
      case "moves":
        return this.#addMoves(message);
      case "error":
        return this.#refused(message);
    }
  }

  /** @param {Sync} sync it has all that was not shown yet, so it replaces whatever is queued */
  #sync(sync) {
    const { info, seat, reason } = sync;
    // The answer to lowering the curtain is old news if the table has lowered it too, or if it has been lifted again.
    // Drawing it would swallow the next player's tap.
    if (reason === "look" && seat === null && (!this.#isStale || this.#lifted !== null)) return;
    const isShared = info.yours.length > 1;
    this.#wasSeated ||= info.yours.length > 0;
    Object.assign(this, { info, isOnline: true, isShared: this.isShared || isShared });
    this.#isStale = this.isShared && seat !== null && seat !== this.#lifted;
    if (this.#isStale) {
      this.#conceal();
      return isShared ? this.send({ type: "look", seat: null }) : undefined;
    }
    const isPassedOn = reason === "curtain" && this.#hasMoved;
    if (isPassedOn) this.#inTurn(() => pause(BEFORE_CURTAIN_MS));
    else if (this.isShared && seat === null) this.#conceal();
    else this.#interrupt();
    this.isShared = isShared;
    this.#enqueue(sync);
  }

  /** @param {Hint} hint */
  #hinted({ position, moves, text_phrase }) {
    if (position === this.prompt?.position) this.#change({ hint: { moves, words: say(text_phrase, namesOf(this.info)) } });
  }

  /** @param {Notice} notice */
  #notice({ code, seat, text_phrase, move }) {
    const text = say(text_phrase, namesOf(this.info));
    if (code === "signed_out") return this.#screen.close(t("You are signed out"), text);
    if (code === "thinking") {
      announce(text);
      return this.#change({ delay: text });
    }
    if (code !== "rematch" && code !== "declined") toast(text); // These two stay on the page.
    if (typeof move !== "number") return;
    const { signal } = this.#showing;
    this.#queue = this.#queue.then(() => void (signal.aborted || this.#screen.note({ kind: code, seat, text_phrase, move })));
  }

  /** @param {Refused} error */
  #refused({ code, message_phrase, request }) {
    const reason = say(message_phrase, namesOf(this.info));
    if (code === "elsewhere") return this.#screen.close(t("This game is not on this device"), reason);
    if (code === "gone" || (code === "too_many" && !request)) return this.#screen.close(t("This table is closed"), reason);
    // A stale move is a second tap, and the board shows what happened instead. A row leaves no such trace.
    if (code !== "stale" || request === "row") toast(reason);
    if (request === "look") this.#lifted = this.seat;
    if (request === "row") this.laid = this.latestPrompt?.laid ?? [];
    this.#change({ hint: null });
    if (this.#queued === 0) this.#settle();
  }

  #conceal() {
    this.#interrupt();
    this.#lifted = null;
    this.#hasMoved = false;
    Object.assign(this, { view: null, seat: null, prompt: null, row: null, laid: [], hint: null });
    this.#screen.conceal();
  }

  #interrupt() {
    this.#showing.abort();
    this.#showing = new AbortController();
    this.backlog = 0;
    if (this.#queued > 0) this.#screen.hurry();
  }

  /** @param {Sync | Steps} message */
  #enqueue(message) {
    this.backlog += message.steps.length;
    this.#inTurn(async (signal) => {
      if (message.type === "sync") this.#reset(message);
      await this.#show(message.steps, signal);
    });
    // A row that was laid elsewhere is off offer at once, before its moves have been shown.
    this.#change({ latestPrompt: message.prompt, clock: clockOf(message.prompt), row: message.prompt.row && this.row });
    this.#fetchMoreMoves();
  }

  /** A prompt with thousands of moves comes in parts. */
  #fetchMoreMoves() {
    const prompt = this.latestPrompt;
    if (prompt?.more) this.send({ type: "moves", position: prompt.position, first: prompt.moves.length });
  }

  /** @param {MoreMoves} part */
  #addMoves({ position, first, moves, more }) {
    const prompt = this.latestPrompt;
    if (prompt?.position !== position || prompt.moves.length !== first) return;
    this.latestPrompt = { ...prompt, moves: [...prompt.moves, ...moves], more };
    this.#fetchMoreMoves();
    if (this.#queued === 0) this.#settle();
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task run after all before it, unless it is interrupted first */
  #inTurn(task) {
    const { signal } = this.#showing;
    this.#queued += 1;
    this.#queue = this.#queue.then(async () => {
      if (!signal.aborted) await task(signal).catch(toastError);
      this.#queued -= 1;
      if (this.#queued === 0) this.#settle();
    });
  }

  /** @param {Sync} sync */
  #reset(sync) {
    if (sync.seat !== this.seat) {
      Object.assign(this, { row: null, laid: [], view: null });
      this.#screen.conceal();
      this.#lifted = sync.seat;
      this.#hasMoved = false;
    }
    Object.assign(this, { view: sync.view, seat: sync.seat, prompt: null, hint: null, sent: null });
    this.#screen.reset(sync);
  }

  /**
   * @param {Step[]} steps
   * @param {AbortSignal} signal
   */
  async #show(steps, signal) {
    for (const step of steps) {
      // A move that the page was hidden in the middle of may have turned up cards for nobody, so it is shown again.
      do {
        await this.#untilUncovered(step, signal);
        await untilVisible(signal);
        if (signal.aborted) return;
        // The rest of a hint outlasts only the move that this screen made from it.
        if (this.sent !== "move" || this.view?.to_move !== this.seat) this.hint = null;
        this.prompt = null;
        await this.#screen.actOut(step, signal).catch(toastError);
      } while (document.hidden && !signal.aborted);
      if (signal.aborted) return;
      Object.assign(this, { view: step, backlog: this.backlog - 1 });
      // A round's last move counts as seen only once its score sheet is closed, so that a reload brings both again.
      const awaitsSheet = !this.isShared && step.events.some(({ kind }) => kind === "round_end");
      if (!awaitsSheet) this.#reportSeen(step);
      await this.#screen.afterStep(step);
      if (awaitsSheet && !signal.aborted) this.#reportSeen(step);
    }
  }

  /** @param {Step} step */
  #reportSeen({ position }) {
    if (this.seat === null || (this.backlog > 0 && performance.now() - this.#seenAt < SEEN_EVERY_MS)) return;
    this.#seenAt = performance.now();
    this.send({ type: "seen", position, seat: this.seat });
  }

  /**
   * Another player's move may turn cards up or down, which must not happen behind something that is being read.
   * @param {Step} step
   * @param {AbortSignal} signal
   */
  async #untilUncovered({ events }, signal) {
    const isFleeting = events.some(({ seat, cards, places }) => seat !== null && seat !== this.seat && cards.length * places.length > 0);
    if (this.seat === null || !isFleeting || !this.#screen.isBoardCovered()) return;
    toast(t("A move is waiting. Close the panel to see it."));
    while (this.#screen.isBoardCovered() && !signal.aborted) await new Promise((done) => setTimeout(done, COVER_CHECK_MS));
    clearToasts();
  }

  #settle() {
    const prompt = this.latestPrompt;
    if (!prompt || prompt.more > 0 || this.#isStale || this.#signal.aborted) return;
    Object.assign(this, { prompt, row: prompt.row, laid: prompt.laid, backlog: 0, sent: null });
    if (prompt.moves.length > 0 || prompt.row) this.#hasMoved = false;
    if (this.hint?.moves.length === 0) this.hint = null;
    // The turn may have run out just as the curtain was being lifted.
    const isAnothersTurn = prompt.waiting_for.length > 0 && !prompt.waiting_for.some((seat) => seat === this.seat);
    if (this.isShared && this.seat !== null && isAnothersTurn) this.lowerCurtain();
    else this.#screen.settle();
  }
}

/** @param {Pick<Prompt, "seconds_left" | "starts_in">} reading */
function clockOf({ seconds_left, starts_in }) {
  return seconds_left === null ? null : { seconds: seconds_left, startsAt: Date.now() + (starts_in ?? 0) * 1000 };
}

/** Moves wait while the page is out of sight, or shown cards would be shown to nobody. @param {AbortSignal} signal */
async function untilVisible(signal) {
  if (!document.hidden || signal.aborted) return;
  await new Promise((resolve) => {
    document.addEventListener("visibilitychange", resolve, { once: true, signal });
    signal.addEventListener("abort", resolve);
  });
}
