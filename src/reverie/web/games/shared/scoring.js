import { api } from "../../lib/api.js";

/** @import { SeatView } from "../../protocol.js" */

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
