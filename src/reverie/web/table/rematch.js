/** Offering a rematch, and answering someone else's offer. */

import { api } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { listed } from "../lib/words.js";
import { hasRematch, isExpected } from "./describe.js";

/** @import { Action } from "../types.js" */
/** @import { Session } from "./session.js" */

export class Rematch {
  /** For the result's dialog, where they keep up with the others' answers. */
  line = h("p", { class: "rematch-news", role: "status" });
  buttons = h("span", { class: "rematch-buttons" });
  #isWanted = false;
  /** @type {string | null} the rematch that was last looked up */
  #known = null;
  /** Whether it still waits for you. Long after it was played, this table names it all the same. */
  #isExpected = false;
  #session;
  #onChange;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
  }

  get isOffered() {
    const { info } = this.#session;
    return this.#isExpected && hasRematch(info) && !info.yours.some((seat) => seat === info.rematch_by);
  }

  get news() {
    const { info } = this.#session;
    const { seats, rematch_by: by, declined } = info;
    if (by === null || seats.length === 1) return "";
    const named = (/** @type {number} */ seat) => (seats[seat].yours ? "You" : seats[seat].name);
    if (declined.includes(by)) return `${named(by)} withdrew the rematch.`;
    const refusers = listed([...new Set(declined.map(named))]);
    const offer = this.isOffered && `${named(by)} offers a rematch.`;
    return [offer, refusers && `${refusers} declined${offer ? "" : " the rematch"}.`].filter(Boolean).join(" ");
  }

  /** @returns {Action[]} */
  get #actions() {
    const { info } = this.#session;
    if (info.yours.length === 0) return [];
    const fresh = info.seats.length > 1 ? "Rematch" : "Play again";
    const label = this.isOffered ? "Join the rematch" : hasRematch(info) ? "Go to the rematch" : fresh;
    const decline = { label: "No thanks", run: () => this.#session.send({ type: "decline" }) };
    return [...(this.isOffered ? [decline] : []), { label, primary: true, run: () => this.#accept() }];
  }

  draw() {
    const { info } = this.#session;
    if (this.#isWanted && hasRematch(info)) return void go(`/table/${info.rematch}`);
    if (hasRematch(info) && info.rematch !== this.#known) this.#lookUp(info.rematch);
    const [news, actions] = [this.news, this.#actions];
    refill(this.line, news, () => news || null);
    refill(this.buttons, actions, () => actions.map(({ label, run, primary }) => button(label, run, primary ? { kind: "primary" } : {})));
  }

  /** @param {string | null} id */
  async #lookUp(id) {
    this.#known = id;
    this.#isExpected = await api(`/tables/${id}`).then(isExpected, () => true);
    this.#onChange();
  }

  /** The server opens one rematch however often it is asked. */
  #accept() {
    this.#isWanted = true;
    if (hasRematch(this.#session.info)) this.draw();
    else this.#session.send({ type: "rematch" });
  }
}
