/** The players around the tableau: plates, hands, and the Sandman's own cards. */

import { cardLabel } from "../../cards/index.js";
import { rich, t, tc } from "../../text/index.js";
import { h, one, set } from "../../ui/dom.js";
import { drawnFrom, island, patch } from "../../ui/patch.js";
import { arrowKeys } from "../shared/input.js";
import { HandFan, heldCard, pieceButton, plate, seatsFrom } from "../shared/pieces.js";
import { pointsHeld } from "./sheet.js";
import { sandmanSeal, stack } from "./stack.js";

/** @import { Player, Scene } from "../../types.js" */
/** @import { EmlekekSight, Sandman } from "./shapes.js" */
/** @import { CardHandlers, Look, Standing } from "../shared/pieces.js" */

/** In the solitaire, the player is side 0 and the Sandman side 1. */
export const HIS_SIDE = 1;

export class Sides {
  rivals = h("div", { class: "rivals" });
  own = h("div", { class: "own" });
  /** @type {HandFan[]} */
  #hands = [];
  #pairs = h("div", { class: "his-pairs", role: "group", "aria-label": t("The Sandman's own cards") });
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
    patch(this.own, this.#side(scene, near));
    patch(set(this.rivals, { "data-count": far.length }), far.map((side) => this.#side(scene, side)));
    if (sandman) this.#drawPairs(sandman, lookOf);
    hands.forEach((hand, side) => this.hand(side).draw(hand, playerAt(scene, side).name, lookOf));
  }

  /** @param {number} side */
  hand(side) {
    return (this.#hands[side] ??= new HandFan("emlekek", this.#handlers));
  }

  /** @param {number} side */
  plate(side) {
    const selector = `.side[data-key="${side}"] .plate`;
    return one(this.own, selector) ?? one(this.rivals, selector);
  }

  /** @param {number} index */
  pairAnchor(index) {
    return one(this.#pairs, `[data-key="${index}"] .piece`);
  }

  /**
   * @param {Scene<EmlekekSight>} scene
   * @param {number} side
   */
  #side(scene, side) {
    const his = side === HIS_SIDE ? scene.table.sandman : null;
    const [player, standing] = [playerAt(scene, side), standingOf(scene, side)];
    const name = drawnFrom("plate", [player, standing], () => plate(player, standing));
    const hand = island(this.hand(side).element);
    const parts = his
      ? [h("div", { class: "his-head" }, name, goal(his)), h("div", { class: "his-cards" }, island(this.#pairs), !his.automatic && hand)]
      : [name, hand];
    return h("div", { class: "side", key: side, "data-active": standing.active }, parts);
  }

  /**
   * @param {Sandman} sandman
   * @param {(card: string) => Look} lookOf
   */
  #drawPairs({ pairs, automatic }, lookOf) {
    const next = automatic ? pairs.findIndex(({ top }) => top) : -1;
    const buttons = pairs.map(({ top, face_down, hidden }, index) => {
      const cards = top ? [top] : [];
      const look = top ? lookOf(top) : {};
      const isNext = index === next;
      const labels = top ? [cardLabel("emlekek", top), face_down && t("on a face-down card"), isNext && t("his next")] : [t("Used up")];
      return pieceButton(
        { key: index, class: "held", "data-used": !top && !face_down, ...(top && heldCard(top, look, this.#handlers)) },
        { labels, look, caption: isNext ? h("span", { class: "next-label" }, tc("the Sandman's card", "next")) : undefined },
        stack({ cards, face_down, hidden }, cards),
      );
    });
    patch(this.#pairs, buttons);
    this.#refreshKeys();
  }
}

/** @param {Sandman} sandman */
function goal({ total }) {
  const win = rich("To win, collect all {total} of his {seal} cards.", { total, seal: sandmanSeal() });
  return h("p", { class: "goal" }, h("b", {}, win), " ", t("If one is at either end of a run, you lose."));
}

/**
 * @param {Scene<EmlekekSight>} scene
 * @param {number} side
 * @returns {Player}
 */
function playerAt({ players, table: { sandman, hands, phase } }, side) {
  if (sandman && side === HIS_SIDE) {
    return { name: t("The Sandman"), note: sandman.automatic ? t("plays by himself") : t("you move for him") };
  }
  const { points, count } = hands[side];
  const showsPoints = points !== null && count > 0 && !sandman && phase !== "over";
  return showsPoints ? { ...players[side], note: t("+{points} in hand", { points }) } : players[side];
}

/**
 * @param {Scene<EmlekekSight>} scene
 * @param {number} side
 * @returns {Standing}
 */
function standingOf({ table, scores, to_move }, side) {
  const { sandman } = table;
  if (!sandman) return { active: to_move === side, score: scores[side], unit: tc("after a score", "total") };
  const active = to_move === 0 && table.side === side;
  if (side !== HIS_SIDE) return { active, score: pointsHeld(table), unit: tc("after a score", "points") };
  return { active, score: `${sandman.saved.length}/${sandman.total}`, unit: tc("after a score", "saved"), emblem: "hourglass" };
}
