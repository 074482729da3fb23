/** What the panel beside the hand says while there is nothing to choose. */

import { sentence } from "../lib/words.js";
import { verdictOf, waitingFor } from "./describe.js";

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
  const { info, prompt, seat, sent, delay, isOnline } = session;
  if (info.status === "abandoned") return { title: "This game was abandoned", detail: "Everyone has left it." };
  if (view.is_over) {
    const actions = showResult ? [{ label: rematch.isOffered ? "Answer" : "Result", primary: true, run: showResult }] : [];
    return { title: verdictOf(info, view), detail: rematch.news || sentence(view.ending?.text ?? ""), actions };
  }
  if (!isOnline) return { title: "Reconnecting…", detail: "The game is kept as it stands." };
  if (info.seats.some(({ yours, stand_in }) => yours && stand_in)) {
    const reclaim = { label: "Take my seat back", primary: true, run: () => session.send({ type: "reclaim" }) };
    return { title: "A bot is playing for you", detail: lastEvent, actions: [reclaim] };
  }
  if (sent === "undo") return { title: "Taking your move back…" };
  const actor = info.seats[view.to_move ?? -1];
  const isOurs = seat !== null && view.to_move === seat;
  if (!prompt) {
    const ours = sent ? "Playing your move…" : "Catching up…";
    return { title: !actor ? "Shuffling…" : isOurs ? ours : `${actor.name} is playing`, detail: lastEvent };
  }
  if (prompt.moves.length > 0) return { title: "Your turn", detail: lastEvent };
  const { title, detail } = waitingFor(info, prompt.waiting_for);
  const actions = info.host && detail ? [{ label: "Seat a bot…", run: showPeople }] : [];
  return { title, detail: detail || delay || lastEvent, actions };
}
