/** Emlékek's score sheet. */

import { cardLabel } from "../../cards/index.js";
import { t, tc } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { drawnCard } from "../shared/pieces.js";
import { sheet } from "../shared/sheet.js";

/** @import { Scene } from "../../types.js" */
/** @import { Column } from "../shared/sheet.js" */
/** @import { EmlekekSight } from "./shapes.js" */

/** Older rounds of a long match share one column. */
const ROUNDS_SHOWN = 4;

/** @param {Scene<EmlekekSight>} scene */
export function scoreSheet(scene) {
  const { sandman } = scene.table;
  /** @type {Column[]} */
  const columns = sandman
    ? [
        [t("His cards"), [t("{saved} of {total}", { saved: sandman.saved.length, total: sandman.total })]],
        [t("Points"), [pointsHeld(scene.table)]],
      ]
    : [...roundColumns(scene), [t("Total"), scene.scores]];
  return sheet(scene, columns, scoredHands(scene.table));
}

/** The score so far against the Sandman, which a spectator cannot know. @param {EmlekekSight} table */
export const pointsHeld = ({ hands }) => (hands[0].points === null ? "–" : hands.reduce((sum, { points }) => sum + (points ?? 0), 0));

/**
 * @param {Scene<EmlekekSight>} scene
 * @returns {Column[]}
 */
function roundColumns({ table: { rounds, results }, scores }) {
  const last = Math.min(rounds, Math.max(ROUNDS_SHOWN, results.length));
  const merged = Math.max(0, last - ROUNDS_SHOWN);
  const heading = (/** @type {number} */ round) => tc("short for a round", "R{round}", { round });
  /** @type {Column[]} */
  const columns = [];
  if (merged > 0) {
    const earlier = scores.map((_, seat) => results.slice(0, merged).reduce((sum, { points }) => sum + points[seat], 0));
    columns.push([merged > 1 ? tc("short for rounds", "R1–{round}", { round: merged }) : heading(1), earlier]);
  }
  for (let round = merged; round < last; round++) {
    columns.push([heading(round + 1), results[round]?.points ?? scores.map(() => "–")]);
  }
  return columns;
}

/** By seat, what the round's score is the sum of. There is nothing to show until every hand is face up. @param {EmlekekSight} table */
function scoredHands({ hands, results, phase, sandman, bonus }) {
  if (results.length === 0 || !["deal", "over"].includes(phase) || hands.some(({ cards }) => !cards)) return [];
  const held = hands.map(({ cards }) => cards ?? []);
  return (sandman ? [held.flat()] : held).map((cards, seat) => handList(cards, bonus?.[seat] ?? 0));
}

/**
 * @param {string[]} cards
 * @param {number} bonus
 */
function handList(cards, bonus) {
  if (cards.length === 0) return h("p", { class: "help" }, bonus > 0 ? t("No cards, but a bonus of {bonus}", { bonus }) : t("No cards"));
  const name = (/** @type {string} */ card) => h("span", { class: "visually-hidden" }, cardLabel("emlekek", card));
  return h(
    "ul",
    { class: "scored-hand", "aria-label": t("Hand") },
    cards.map((card) => h("li", {}, drawnCard("emlekek", card), name(card))),
    bonus > 0 && h("li", { class: "help bonus" }, t("and a bonus of {bonus}", { bonus })),
  );
}
