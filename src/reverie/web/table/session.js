/**
 * One visit to a table: what has been shown, what can be done, and the requests to the server. Moves arrive as fast as
 * they are made and are queued here, so `view` is the position on the screen and may be behind the server's.
 */

import { toast, toastError } from "../lib/notices.js";
import { Connection } from "./connection.js";

/** @import { ClientMessage, Prompt, Refused, SeatView, ServerMessage, Step, Steps, Sync, TableInfo } from "../protocol.js" */

/**
 * @typedef {object} Screen what shows a session
 * @property {(sync: Sync) => void} reset start again from the session's view
 * @property {(step: Step) => Promise<void>} actOut
 * @property {(step: Step) => Promise<void>} afterStep the session's view is now that step
 * @property {() => void} settle everything received has been shown
 * @property {() => void} draw
 * @property {(reason: string) => void} close the table cannot be shown any more
 */

export class Session {
  /** @type {SeatView | null} */
  view = null;
  /** @type {number | null} the seat that this screen looks through */
  seat = null;
  /** @type {Prompt | null} null while moves are being shown, or ours is on its way */
  prompt = null;
  /** @type {Prompt["row"]} stays on offer while the others' rows are being laid */
  row = null;
  /** @type {{ moves: string[], reason: string } | null} the rest of the hinted turn; no moves while awaited */
  hint = null;
  /** @type {number | null} when the turn timer runs out */
  deadline = null;
  isOnline = true;
  /** How many moves have been received and not yet shown. */
  backlog = 0;
  /** @type {Prompt | null} */
  #latestPrompt = null;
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
    this.#screen = screen;
    this.#signal = signal;
    this.#connection = new Connection(info.id, signal, {
      onMessage: (message) => this.#receive(message),
      onLost: () => this.#change({ isOnline: false }),
    });
  }

  /** The seat whose player must take over this screen, if the curtain is due. */
  get nextAtScreen() {
    const ours = (this.prompt?.waiting_for ?? []).filter((seat) => this.info.yours.includes(seat));
    const people = ours.filter((seat) => !this.info.seats[seat].stand_in);
    return people.length === 0 || people.some((seat) => seat === this.seat) ? null : people[0];
  }

  /** @param {string} move */
  play(move) {
    const { prompt, hint } = this;
    if (!prompt) return;
    const rest = hint?.moves[0] === move && hint.moves.length > 1 ? { ...hint, moves: hint.moves.slice(1) } : null;
    this.#request({ type: "move", position: prompt.position, move }, { prompt: null, hint: rest });
  }

  /** @param {string[]} cards */
  layRow(cards) {
    this.send({ type: "row", cards });
    this.#change({ row: null, prompt: null, hint: null });
  }

  undo() {
    if (this.prompt?.can_undo) this.#request({ type: "undo", position: this.prompt.position }, { prompt: null });
  }

  askHint() {
    if (!this.prompt?.can_hint || this.hint) return;
    this.#request({ type: "hint", position: this.prompt.position }, { hint: { moves: [], reason: "" } });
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
    this.#screen.draw();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "sync":
        this.#change({ isOnline: true, info: message.info });
        return this.#enqueue(message);
      case "steps":
        return this.#enqueue(message);
      case "info":
        return this.#change({ info: message.info });
      case "notice":
        return toast(message.text);
      case "hint":
        return message.position === this.prompt?.position ? this.#change({ hint: message }) : undefined;
      case "error":
        return this.#refused(message);
    }
  }

  /** @param {Refused} error */
  #refused({ code, message, request }) {
    if (code === "gone" || (code === "too_many" && !request)) return this.#screen.close(message);
    if (code !== "stale") toast(message);
    this.hint = null;
    if (this.#queued === 0) this.#settle();
  }

  /** @param {Sync | Steps} message */
  #enqueue(message) {
    const { seconds_left } = message.prompt;
    this.deadline = seconds_left === null ? null : Date.now() + seconds_left * 1000;
    this.#latestPrompt = message.prompt;
    this.#queued += 1;
    this.backlog += message.steps.length;
    if (this.#queued > 1) this.#screen.draw();
    this.#queue = this.#queue.then(async () => {
      if (message.type === "sync") this.#reset(message);
      await this.#show(message.steps).catch(toastError);
      this.#queued -= 1;
      if (this.#queued === 0 && !this.#signal.aborted) this.#settle();
    });
  }

  /** @param {Sync} sync */
  #reset(sync) {
    if (sync.seat !== this.seat) this.row = null;
    Object.assign(this, { view: sync.view, seat: sync.seat, prompt: null, hint: null });
    this.#screen.reset(sync);
  }

  /** @param {Step[]} steps */
  async #show(steps) {
    for (const step of steps) {
      await untilVisible();
      if (this.#signal.aborted) return;
      if (step.events.some(({ seat }) => seat !== null && seat !== this.seat)) this.hint = null;
      this.prompt = null;
      this.backlog -= 1;
      await this.#screen.actOut(step).finally(() => (this.view = step));
      if (!this.#signal.aborted) await this.#screen.afterStep(step);
    }
    if (steps.length > 0 && this.view) this.send({ type: "seen", position: this.view.position });
  }

  #settle() {
    this.prompt = this.#latestPrompt;
    this.backlog = 0;
    this.row = this.prompt?.row ?? null;
    if (this.hint?.moves.length === 0) this.hint = null;
    this.#screen.settle();
  }
}

/** Moves wait while the page is out of sight, or shown cards would be shown to nobody. */
async function untilVisible() {
  if (document.hidden)
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}
