import { sheet } from "../shared/sheet.js";

/** @import { Scene } from "../../types.js" */
/** @import { EmlekekSight } from "./shapes.js" */

/** Older rounds of a long match share one column. */
const ROUNDS_SHOWN = 4;

/** @param {Scene<EmlekekSight>} scene */
export function scoreSheet(scene) {
  const { sandman, results, rounds } = scene.table;
  if (sandman) {
    return sheet(scene, [
      ["His cards", [`${sandman.saved.length} of ${sandman.total}`]],
      ["Points", [sandman.points ?? "–"]],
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
