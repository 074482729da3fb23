/** Giving up a game, by resigning or by leaving, and the question that says beforehand what it costs. */

import { api } from "../lib/api.js";
import { dailyOf } from "../pages/daily/dates.js";
import { t } from "../text/index.js";
import { confirmed } from "../ui/dialog.js";
import { toastError } from "../ui/notices.js";
import { nameOf } from "./describe.js";
import { unfollow } from "./followed.js";

/** @import { TableInfo } from "../protocol.js" */

/**
 * Give up your seats, after asking.
 * @param {Pick<TableInfo, "id">} table
 * @returns {Promise<boolean>} whether they were given up
 */
export async function confirmLeaving({ id }) {
  try {
    // What it costs depends on how the game stands now, and the caller's page may have been open for long.
    const info = await api(`/tables/${id}`);
    const yes = info.leaving_resigns ? t("Resign and leave") : t("Leave");
    if (!(await confirmed(t("Leave this game?"), costOfLeaving(info), yes))) return false;
    await api(`/tables/${id}/leave`, {});
  } catch (error) {
    toastError(error);
    return false;
  }
  unfollow(id);
  return true;
}

/**
 * Resign a seat, after asking.
 * @param {TableInfo} info
 * @param {number} seat
 * @returns {Promise<boolean>} whether the player went ahead
 */
export async function confirmResigning(info, seat) {
  const title = info.yours.length > 1 ? t("Resign for {name}?", { name: nameOf(info.seats[seat]) }) : t("Resign this game?");
  const isSure = await confirmed(title, costOfResigning(info, seat), t("Resign"));
  if (isSure) await api(`/tables/${info.id}/resign`, { seat }).catch(toastError);
  return isSure;
}

/** @param {TableInfo} info */
function costOfLeaving({ seats, yours, origin, has_begun, leaving_resigns }) {
  const others = seats.filter((seat) => seat.kind === "person" && !seat.yours);
  const isShared = yours.length > 1;
  if (leaving_resigns) return t("This game is rated, so leaving is resigning: you are placed last, and your rating counts it as a loss.");
  if (others.some(({ expected }) => !expected)) {
    if (has_begun && isShared) return t("A bot takes the seats at this screen for the rest of the game, and you cannot come back.");
    if (has_begun) return t("A bot takes your seat for the rest of the game, and you cannot come back.");
    if (isShared) return t("You give up the seats at this screen. They open again, and the others wait for someone else.");
    return t("You give up your seat. It opens again, and the others wait for someone else.");
  }
  if (others.length > 0) return t("Your offer of a rematch is withdrawn.");
  if (!has_begun) return t("The table is closed, and its invitation stops working.");
  return dailyOf(origin) ? t("This gives up your one attempt at this daily deal.") : t("The game is abandoned and cannot be resumed.");
}

/**
 * @param {TableInfo} info
 * @param {number} seat
 */
function costOfResigning({ seats, origin, unrated }, seat) {
  if (dailyOf(origin)) return t("This ends your one attempt at this daily deal, as a loss.");
  if (seats.length === 1) return t("The game ends now, as a loss.");
  if (unrated.length === 0) return t("The game ends now. You are placed last, and your rating counts it as a loss.");
  const staying = seats.filter((other, index) => index !== seat && !other.resigned);
  const goesOn = staying.length > 1 && staying.some((other) => other.kind !== "bot");
  return goesOn ? t("You are placed last, and a bot plays your cards so that the others can finish.") : t("The game ends now, and you are placed last.");
}
