/** The score sheet between rounds, and the end of the game. */

import { button, downloading } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { sentence } from "../lib/words.js";
import { isSlow, verdictOf } from "./describe.js";

/** @import { SeatView, TableInfo } from "../protocol.js" */
/** @import { Rematch } from "./rematch.js" */

/** A turn timer waits only so long for the sheet to be read. */
const TIMED_SHEET_MS = 8000;

/**
 * @param {TableInfo} info
 * @param {string} why the round ended
 * @param {HTMLElement} sheet
 */
export async function showRoundEnd(info, why, sheet) {
  const actions = [button("Next round", () => dialog.close(), { kind: "primary" })];
  const dialog = openDialog("End of the round", [h("p", { class: "muted" }, why), sheet], { actions });
  if ((info.turn_seconds && !isSlow(info)) || info.yours.length === 0) setTimeout(dialog.close, TIMED_SHEET_MS);
  await dialog.closed;
}

/**
 * @param {TableInfo} info
 * @param {SeatView} view
 * @param {{ sheet: HTMLElement, extra?: Node | null, rematch: Rematch }} parts
 */
export function showResult(info, view, { sheet, extra, rematch }) {
  const download = button("Download the record", downloading(`/tables/${info.id}/record`), { kind: "quiet", icon: "download" });
  const actions = [
    h("a", { class: "button quiet", href: "#/" }, "Home"),
    h("a", { class: "button", href: `#/review/${info.id}` }, "Review this game"),
    rematch.buttons,
  ];
  const why = h("p", { class: "muted" }, sentence(view.ending?.text ?? "The game is over"));
  const isWon = view.winners.some((seat) => info.yours.includes(seat));
  const content = [rematch.line, why, sheet, extra, h("p", { class: "download" }, download)];
  openDialog(verdictOf(info, view), content, { actions, kind: `result ${isWon ? "won" : ""}` });
}
