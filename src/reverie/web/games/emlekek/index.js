/** Emlékek and Sandman in the browser. */

import { sheet } from "../shared/sheet.js";
import { EmlekekBoard } from "./board.js";

/** @import { BoardHandlers, EmlekekTable, Scene } from "../../types.js" */

/** Older rounds of a long match share one column. */
const ROUNDS_SHOWN = 4;

/** @param {BoardHandlers} [handlers] */
export const createBoard = (handlers = {}) => new EmlekekBoard(handlers);

/** @param {Scene<EmlekekTable>} scene */
export function scoreSheet(scene) {
  const { sandman, results, rounds, hands } = scene.table;
  if (sandman) {
    const points = hands.reduce((sum, hand) => sum + (hand.points ?? 0), 0);
    return sheet(scene, [
      ["His cards", [`${sandman.saved.length} of ${sandman.total}`]],
      ["Points", [points]],
    ]);
  }
  const last = Math.min(rounds, Math.max(ROUNDS_SHOWN, results.length));
  const first = Math.max(0, last - ROUNDS_SHOWN);
  /** @type {Parameters<typeof sheet>[1]} */
  const columns = [];
  if (first > 0) {
    const earlier = scene.scores.map((_, seat) =>
      results.slice(0, first).reduce((sum, { points }) => sum + points[seat], 0),
    );
    columns.push([first > 1 ? `R1–${first}` : "R1", earlier]);
  }
  for (let round = first; round < last; round++) {
    columns.push([`R${round + 1}`, results[round]?.points ?? scene.scores.map(() => "–")]);
  }
  return sheet(scene, [...columns, ["Total", scene.scores]]);
}
