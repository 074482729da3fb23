import { cardElement, cardLabel } from "../../cards/index.js";
import { h } from "../../lib/dom.js";
import { sheet } from "../shared/sheet.js";

/** @import { Scene } from "../../types.js" */
/** @import { EmlekekSight } from "./shapes.js" */

/** Older rounds of a long match share one column. */
const ROUNDS_SHOWN = 4;

/** @param {Scene<EmlekekSight>} scene */
export function scoreSheet(scene) {
  const { sandman, results, rounds, phase, bonus = [] } = scene.table;
  const hands = scene.table.hands.map(({ cards }) => cards);
  const isScored = results.length > 0 && ["deal", "over"].includes(phase) && !hands.includes(null);
  const scored = !isScored
    ? []
    : (sandman ? [hands.flat()] : hands).map((cards, seat) => handList(/** @type {string[]} */ (cards), bonus[seat] ?? 0));
  if (sandman) {
    const saved = `${sandman.saved.length} of ${sandman.total}`;
    return sheet(
      scene,
      [
        ["His cards", [saved]],
        ["Points", [pointsHeld(scene.table)]],
      ],
      scored,
    );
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
  return sheet(scene, [...columns, ["Total", scene.scores]], scored);
}

/** The score so far against the Sandman, which a spectator cannot know. @param {EmlekekSight} table */
export const pointsHeld = ({ hands }) => (hands[0].points === null ? "–" : hands.reduce((sum, { points }) => sum + (points ?? 0), 0));

/** What a round's score is the sum of. @type {(cards: string[], bonus: number) => HTMLElement} */
function handList(cards, bonus) {
  const name = (/** @type {string} */ card) => h("span", { class: "visually-hidden" }, cardLabel("emlekek", card));
  const items = cards.map((card) => h("li", {}, cardElement("emlekek", card), name(card)));
  if (bonus > 0) items.push(h("li", { class: "help bonus" }, `${cards.length > 0 ? "and" : "No cards, but"} a bonus of ${bonus}`));
  return items.length > 0
    ? h("ul", { class: "scored-hand", "aria-label": "Hand" }, items)
    : h("p", { class: "help" }, "No cards");
}
