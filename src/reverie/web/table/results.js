/** The score sheet between rounds, and the end of the game. */

import { api } from "../lib/api.js";
import { t } from "../text/index.js";
import { button, downloading } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { island } from "../ui/patch.js";
import { endingOf, isSlow, verdictOf } from "./describe.js";

/** @import { SeatView, TableInfo } from "../protocol.js" */
/** @import { Rematch } from "./rematch.js" */

/** A turn timer waits only so long for the sheet to be read. */
const TIMED_SHEET_MS = 8000;

/**
 * The view at the end of a round or of the game with every hand face up, or as it is if they cannot be had.
 * @param {string} id of the table
 * @param {SeatView} view
 * @returns {Promise<SeatView>}
 */
export async function withHandsShown(id, view) {
  const shown = await api(`/tables/${id}/hands?move_count=${view.move_count}`).catch(() => null);
  return { ...view, table: { ...view.table, ...shown } };
}

/**
 * Show a round's scores, until they have been read.
 * @param {TableInfo} info
 * @param {string} why the round ended
 * @param {() => HTMLElement} sheet
 */
export async function showRoundEnd(info, why, sheet) {
  const actions = () => button(t("Next round"), () => dialog.close(), { kind: "primary" });
  const dialog = openDialog(t("End of the round"), () => [h("p", { class: "muted" }, why), sheet()], { actions, kind: "scores" });
  if ((info.turn_seconds && !isSlow(info)) || info.yours.length === 0) setTimeout(dialog.close, TIMED_SHEET_MS);
  await dialog.closed;
}

/**
 * @param {TableInfo} info
 * @param {SeatView} view
 * @param {{ sheet: () => HTMLElement, extra?: Element | null, rematch: Rematch, onward?: () => HTMLElement }} parts
 */
export function showResult(info, view, { sheet, extra, rematch, onward }) {
  const saveRecord = downloading(`/tables/${info.id}/record`);
  const content = () => [
    h("p", { class: "rematch-news", role: "status" }, rematch.news || null),
    h("p", { class: "muted" }, endingOf(info, view)),
    sheet(),
    extra && island(extra),
    h("p", { class: "download" }, button(t("Download the record"), saveRecord, { kind: "quiet", icon: "download" })),
  ];
  const actions = () => [
    h("a", { class: "button quiet", href: "#/" }, t("Home")),
    h("a", { class: "button", href: `#/review/${info.id}` }, t("Review this game")),
    ...(onward ? [onward()] : rematch.buttons()),
  ];
  const isWon = view.winners.some((seat) => info.yours.includes(seat));
  openDialog(verdictOf(info, view), content, { actions, kind: `scores result ${isWon ? "won" : ""}` });
}
