/** What the panel beside the hand says while there is nothing to choose. */

import { t } from "../text/index.js";
import { endingOf, nameOf, verdictOf, waitingFor } from "./describe.js";

/** @import { SeatView } from "../protocol.js" */
/** @import { Message } from "../types.js" */
/** @import { Rematch } from "./rematch.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {SeatView} view
 * @param {{ lastEvent: string, rematch: Rematch, showResult: (() => void) | null, showPeople: () => void }} page
 * @returns {Message}
 */
export function statusOf(session, view, { lastEvent, rematch, showResult, showPeople }) {
  const { info, prompt, sent, delay, isOnline, hasLostSeat } = session;
  const own = info.seats.filter(({ yours }) => yours);
  if (info.status === "abandoned") return { title: t("This game was abandoned"), detail: t("Everyone has left it.") };
  if (view.is_over) {
    const actions = showResult ? [{ label: rematch.isOffered ? t("Answer") : t("Result"), primary: true, run: showResult }] : [];
    return { title: verdictOf(info, view), detail: rematch.news || endingOf(info, view), actions };
  }
  if (!isOnline) return { title: t("Reconnecting…"), detail: t("The game is kept as it stands.") };
  if (hasLostSeat) {
    return { title: t("You are only watching"), detail: t("This device was signed out, or your seat has gone to someone else.") };
  }
  if (own.length > 0 && own.every(({ resigned }) => resigned)) return { title: t("You have resigned"), detail: lastEvent };
  if (own.some(({ stand_in, resigned }) => stand_in && !resigned)) {
    const reclaim = { label: t("Take my seat back"), primary: true, run: () => session.send({ type: "reclaim" }) };
    return { title: t("A bot is playing for you"), detail: lastEvent, actions: [reclaim] };
  }
  if (sent === "undo") return { title: t("Taking your move back…") };
  if (!prompt) return { title: whileShowing(session, view), detail: lastEvent };
  if (prompt.moves.length > 0) return { title: t("Your turn"), detail: lastEvent };
  const { title, detail } = waitingFor(info, prompt.waiting_for);
  const actions = info.host && detail ? [{ label: t("Seat a bot…"), run: showPeople }] : [];
  return { title, detail: detail || delay || lastEvent, actions };
}

/**
 * What is going on while moves are acted out.
 * @param {Session} session
 * @param {SeatView} view
 */
function whileShowing({ info, seat, sent }, { to_move }) {
  const actor = info.seats[to_move ?? -1];
  if (!actor) return t("Shuffling…");
  if (to_move !== seat) return t("{name} is playing", { name: nameOf(actor) });
  return sent ? t("Playing your move…") : t("Catching up…");
}
