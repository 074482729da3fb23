/** What lies over the board while it must not be seen: the waiting room, and the curtain on a shared screen. */

import { button } from "../lib/controls.js";
import { h, one, refill } from "../lib/dom.js";
import { fanOfBacks } from "../lib/fan.js";
import { announce, toastError } from "../lib/notices.js";
import { drawPeople } from "./people.js";

/** @import { Session } from "./session.js" */

export class Cover {
  element = h("div", { class: "cover", hidden: true });
  #people = h("div", { class: "stack" });

  /**
   * @param {Session} session
   * @returns {boolean} whether the board is covered
   */
  draw(session) {
    const isWaiting = session.info.status === "waiting";
    const next = session.nextAtScreen;
    this.element.hidden = !isWaiting && next === null;
    if (isWaiting) drawPeople(this.#people, session).catch(toastError);
    refill(this.element, [isWaiting, next], () => {
      if (isWaiting)
        return h("div", { class: "panel stack waiting-room" }, h("h2", {}, "Waiting for friends"), this.#people);
      return next !== null && curtain(session, next);
    });
    return !this.element.hidden;
  }

  focus() {
    one(this.element, ".curtain button")?.focus();
  }
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function curtain(session, seat) {
  const { name } = session.info.seats[seat];
  announce(`Pass the screen to ${name}.`);
  return h(
    "div",
    { class: "curtain" },
    fanOfBacks(),
    h("h2", {}, "Pass the screen to ", h("bdi", {}, name)),
    h("p", { class: "muted" }, "Everyone else, look away."),
    button("Show my cards", () => session.send({ type: "look", seat }), { kind: "primary", icon: "eye" }),
  );
}
