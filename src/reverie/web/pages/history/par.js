/** Scores in a solitaire: par, which is what master makes of the same deal, and your bests. */

import { api } from "../../lib/api.js";
import { t, tn } from "../../text/index.js";

/** @import { Par, TablePar } from "../../protocol.js" */

/**
 * The answer comes once master has played the deal.
 * @param {string} id of a finished table
 * @returns {Promise<TablePar>}
 */
export const parAt = (id) => api(`/tables/${id}/par`);

/** @param {Par} par */
export const parText = ({ points, won }) => (won ? t("par {points}", { points }) : t("par {points} (lost)", { points }));

/** @param {{ points: number, won: boolean }} score */
export const pointsText = ({ points, won }) =>
  won ? tn("{count} point", "{count} points", points) : tn("{count} point (lost)", "{count} points (lost)", points);
