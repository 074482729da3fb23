/** Requests to move a seat to another browser, for whoever may answer them. */

import { button } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { ignoreTapsFor } from "../lib/input.js";

/** @import { Session } from "./session.js" */

const TIME_TO_NOTICE_MS = 1200;

/**
 * One at a time, and not in a dialog, which would open under a finger that is making a move.
 * @param {HTMLElement} element
 * @param {Session} session
 */
export function drawClaims(element, session) {
  const { claims, seats } = session.info;
  const [claim] = claims;
  refill(element, claim ?? null, () => {
    if (!claim) return null;
    const { name, yours } = seats[claim.seat];
    const answer = (/** @type {boolean} */ approve) => () => session.send({ type: "answer_claim", claim: claim.id, approve });
    const choices = [button("Refuse", answer(false)), button("Approve", answer(true), { kind: "primary" })];
    const whose = yours && session.info.yours.length === 1 ? ["your"] : [h("bdi", {}, name), "'s"];
    return h(
      "div",
      { class: "panel stack" },
      h("p", {}, h("strong", {}, "Move ", whose, " seat to another browser?")),
      h("p", { class: "help" }, `Someone on ${claim.device} says that they are `, h("bdi", {}, name), ". They would get that seat's cards."),
      h("div", { class: "cluster" }, choices.map((choice) => ignoreTapsFor(choice, TIME_TO_NOTICE_MS))),
    );
  });
}
