/** Offering a rematch, and answering someone else's offer. */

import { api } from "../lib/api.js";
import { t, tn } from "../text/index.js";
import { button } from "../ui/controls.js";
import { go } from "../ui/navigation.js";
import { redraw } from "../ui/redraw.js";
import { hasRematch, isExpected, nameOf } from "./describe.js";

/** @import { TableInfo } from "../protocol.js" */
/** @import { Session } from "./session.js" */

export class Rematch {
  /** Whether the player has asked for the rematch, and is to be taken there as soon as it has a seat for them. */
  #isWanted = false;
  /** @type {string | null} the rematch that was last looked up */
  #known = null;
  /** Whether it still waits for you. Long after it was played, this table names it all the same. */
  #isExpected = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get isOffered() {
    const { info } = this.#session;
    return this.#isExpected && hasRematch(info) && !info.yours.some((seat) => seat === info.rematch_by);
  }

  /** Who has offered it, and who is not coming. */
  get news() {
    const { info } = this.#session;
    const { seats, rematch_by: by, declined, left_out } = info;
    if (by === null || seats.length === 1) return "";
    const name = nameOf(seats[by]);
    if (declined.includes(by) && !left_out.includes(by)) {
      return seats[by].yours ? t("You withdrew the rematch.") : t("{name} withdrew the rematch.", { name });
    }
    const refusers = split(info, declined.filter((seat) => !left_out.includes(seat)));
    const leftOut = split(info, left_out);
    const sentences = [
      this.isOffered && t("{name} offers a rematch.", { name }),
      refusers.hasYou && t("You declined the rematch."),
      refusers.count > 0 && tn("{names} declined the rematch.", "{names} declined the rematch.", refusers.count, { names: refusers.names }),
      leftOut.hasYou && t("The rematch went on without you."),
      leftOut.count > 0 && t("The rematch went on without {names}.", { names: leftOut.names }),
    ];
    return sentences.filter(Boolean).join(" ");
  }

  buttons() {
    const { info } = this.#session;
    if (info.yours.length === 0) return [];
    const accept = (/** @type {string} */ label) => button(label, () => this.#accept(), { kind: "primary" });
    if (this.isOffered) return [button(t("No thanks"), () => this.#session.send({ type: "decline" })), accept(t("Join the rematch"))];
    if (hasRematch(info)) return [accept(t("Go to the rematch"))];
    return [accept(info.seats.length > 1 ? t("Rematch") : t("Play again"))];
  }

  /** Act on the table as it now stands: go to a rematch that was asked for, or find out about a new one. */
  keepUp() {
    const { info } = this.#session;
    if (!hasRematch(info)) return;
    if (this.#isWanted) go(`/table/${info.rematch}`);
    else if (info.rematch !== this.#known) this.#lookUp(info.rematch);
  }

  /** @param {string | null} id */
  async #lookUp(id) {
    this.#known = id;
    this.#isExpected = await api(`/tables/${id}`).then(isExpected, () => true);
    redraw();
  }

  /** The server opens one rematch however often it is asked. */
  #accept() {
    this.#isWanted = true;
    if (!hasRematch(this.#session.info)) this.#session.send({ type: "rematch" });
  }
}

/**
 * Whether you are among some seats, and who else is.
 * @param {TableInfo} info
 * @param {number[]} seats
 */
function split(info, seats) {
  const others = seats.filter((seat) => !info.yours.includes(seat)).map((seat) => nameOf(info.seats[seat]));
  return { hasYou: others.length < seats.length, count: others.length, names: { all: others } };
}
