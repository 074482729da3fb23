/** Taking a phone to its table when a round is seated, from the club's page or from the table of the round before. */

import { api, ApiError } from "../../lib/api.js";
import { poll } from "../../lib/poll.js";
import { recall, remember } from "../../lib/storage.js";
import { isSlow, isUnderWay } from "../../table/describe.js";
import { t } from "../../text/index.js";
import { linkButton } from "../../ui/controls.js";
import { go } from "../../ui/navigation.js";

/** @import { ClubPulse, TableInfo } from "../../protocol.js" */
/** @import { TableHooks } from "../../types.js" */

export const POLL_MS = 2000;
const REMEMBERED_TABLES = 20;

/** Note that this browser has been at a table, and say whether that is new. @param {string} table */
function isFirstVisit(table) {
  const visited = recall("clubTables", /** @type {string[]} */ ([]));
  if (visited.includes(table)) return false;
  remember("clubTables", [table, ...visited].slice(0, REMEMBERED_TABLES));
  return true;
}

/**
 * Go to a table, but only once, so that its player can come back to look at the standings.
 * @param {string | null} table
 * @param {AbortSignal} signal of the page that is open
 */
export function goToNewTable(table, signal) {
  if (table && !signal.aborted && isFirstVisit(table)) go(`/table/${table}`);
}

/** Whether a refusal means that the club is no longer to be had. @param {unknown} error */
export const isShutOut = (error) => error instanceof ApiError && ["forbidden", "gone"].includes(error.code);

/**
 * At a club's table, watch for the next round, and return what leads back to the club. Elsewhere do nothing.
 * @param {TableInfo} info
 * @param {AbortSignal} signal
 * @returns {Partial<TableHooks>}
 */
export function followClubAt(info, signal) {
  const [kind, id] = (info.origin ?? "").split(":");
  if (kind !== "club") return {};
  isFirstVisit(info.id);
  // A league's next week must not pull somebody away from a turn of this week's game.
  if (!(isSlow(info) && isUnderWay(info))) {
    const check = (/** @type {ClubPulse} */ pulse) => goToNewTable(pulse.your_table, signal);
    poll(POLL_MS, signal, () => api(`/clubs/${id}/pulse`).then(check, isShutOut));
  }
  const exit = `#/club/${id}`;
  return info.yours.length > 0 ? { exit, onward: () => linkButton(t("Back to the club"), exit, { kind: "primary" }) } : {};
}
