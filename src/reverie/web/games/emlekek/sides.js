/** The players around the tableau: plates, hands, and the Sandman's own cards. */

import { cardLabel } from "../../cards/index.js";
import { h, keyed, one, refill, set } from "../../lib/dom.js";
import { arrowKeys } from "../shared/input.js";
import { cardButton, drawPlate, HandFan, mark, pieceOf, seatsFrom } from "../shared/pieces.js";
import { pointsHeld } from "./sheet.js";
import { sandmanSeal, stack } from "./tableau.js";

/** @import { Scene } from "../../types.js" */
/** @import { EmlekekSight, Sandman } from "./shapes.js" */
/** @import { CardHandlers, Look } from "../shared/pieces.js" */

export class Sides {
  rivals = h("div", { class: "rivals" });
  own = h("div", { class: "own" });
  /** @type {{ element: HTMLElement, plate: HTMLElement, hand: HandFan }[]} */
  #sides = [];
  #pairs = h("div", { class: "his-pairs", role: "group", "aria-label": "The Sandman's own cards" });
  #goal = h("p", { class: "goal" });
  #refreshKeys = arrowKeys(this.#pairs);
  #handlers;

  /** @param {CardHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
  }

  /**
   * @param {Scene<EmlekekSight>} scene
   * @param {(card: string) => Look} lookOf
   */
  draw(scene, lookOf) {
    const { hands, sandman } = scene.table;
    const [near, ...far] = seatsFrom(hands.length, scene.seat);
    const hisNote = sandman?.automatic ? "plays by himself" : "you move for him";
    hands.forEach((hand, side) => {
      const { plate, hand: fan } = this.side(side);
      const player = sandman && side === 1 ? { name: "The Sandman", note: hisNote } : scene.players[side];
      const inHand = typeof hand.points === "number" && hand.count > 0 && !sandman && scene.table.phase !== "over";
      const note = inHand ? `+${hand.points} in hand` : player.note;
      drawPlate(plate, { ...player, note }, standing(scene, side));
      fan.draw(hand, player.name, lookOf);
      fan.element.hidden = side === 1 && Boolean(sandman?.automatic);
    });
    keyed(this.own, [String(near)], (side) => this.side(Number(side)).element);
    keyed(this.rivals, far.map(String), (side) => this.side(Number(side)).element);
    set(this.rivals, { "data-count": far.length });
    if (sandman) this.#drawPairs(sandman, lookOf);
  }

  /** @param {number} index */
  side(index) {
    while (this.#sides.length <= index) {
      const [plate, hand] = [h("div"), new HandFan("emlekek", this.#handlers)];
      this.#sides.push({ element: h("div", { class: "side" }, plate, hand.element), plate, hand });
    }
    return this.#sides[index];
  }

  /** @param {number} index */
  pairAnchor(index) {
    return one(this.#pairs, `[data-key="${index}"] .piece`);
  }

  /**
   * @param {Sandman} sandman
   * @param {(card: string) => Look} lookOf
   */
  #drawPairs({ pairs, total, automatic }, lookOf) {
    if (!this.#pairs.parentNode) this.side(1).plate.after(this.#pairs, this.#goal);
    refill(this.#goal, total, () => [
      h("b", {}, `To win, collect all ${total} of his `, sandmanSeal(), " cards."),
      " If one is at either end of a run, you lose.",
    ]);
    const next = automatic ? pairs.findIndex(({ top }) => top) : -1;
    keyed(this.#pairs, Object.keys(pairs), () => cardButton(this.#handlers)).forEach((button, index) => {
      const { top, face_down, hidden } = pairs[index];
      const cards = top ? [top] : [];
      set(button, { "data-card": top, "data-next": index === next });
      refill(pieceOf(button), pairs[index], () => stack({ cards, face_down, hidden }, cards));
      const label = top ? cardLabel("emlekek", top) + (face_down ? ", on a face-down card" : "") : "Used up";
      mark(button, label + (index === next ? ", his next" : ""), top ? lookOf(top) : {});
    });
    this.#refreshKeys();
  }
}

/**
 * @param {Scene<EmlekekSight>} scene
 * @param {number} side
 * @returns {Parameters<typeof drawPlate>[2]}
 */
function standing({ table, scores, to_move }, side) {
  const { sandman } = table;
  if (!sandman) return { active: to_move === side, score: scores[side], unit: "total" };
  const active = to_move === 0 && table.side === side;
  if (side === 1)
    return { active, score: `${sandman.saved.length}/${sandman.total}`, unit: "saved", emblem: "hourglass" };
  return { active, score: pointsHeld(table), unit: "points" };
}
