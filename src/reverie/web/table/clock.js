/** The turn timer as the toolbar shows it. */

import { h, refill, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { announce } from "../lib/notices.js";
import { countdown } from "../lib/words.js";

/** @import { Session } from "./session.js" */

const HURRY_SECONDS = 10;
const TICK_MS = 250;

/**
 * @param {Session} session
 * @param {AbortSignal} signal stops it
 */
export function clockFace(session, signal) {
  const element = h("span", { class: "badge clock", role: "timer", hidden: true });
  const tick = () => {
    const { info, clock, prompt } = session;
    element.hidden = !info.turn_seconds || info.status !== "playing";
    if (!info.turn_seconds) return;
    const run = clock ? Math.max(0, Date.now() - clock.startsAt) / 1000 : 0;
    const left = Math.max(0, Math.ceil((clock?.seconds ?? info.turn_seconds) - run));
    set(element, { "data-hurry": run > 0 && left <= HURRY_SECONDS, "data-paused": run === 0 });
    refill(element, countdown(left), () => {
      if (left === HURRY_SECONDS && prompt?.moves.length) announce(`${left} seconds left.`);
      return [icon("clock"), countdown(left)];
    });
  };
  const ticking = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  return { element, tick };
}
