/**
 * A move being put together by taps. Every move with cards is made of one or two things (slots, a hand card, a pile),
 * chosen in either order, so narrowing down the offered moves needs no rules.
 */

/** @import { RowOffer } from "../../protocol.js" */
/** @import { MemoryPreview } from "./shapes.js" */

/** @param {MemoryPreview} move */
function partsOf({ verb, card, places, source }) {
  return verb === "lay" ? [card] : [...places, card, source].filter(Boolean);
}

export class Choice {
  /** @type {string | null} a slot, a card, "deck" or "discard" */
  first = null;

  /** @param {MemoryPreview[]} moves */
  constructor(moves) {
    this.moves = moves;
  }

  /** The offered moves that the choice so far is part of. */
  get reachable() {
    return this.moves.filter((move) => this.first === null || partsOf(move).includes(this.first));
  }

  /** @param {string} thing */
  offers(thing) {
    return this.reachable.some((move) => partsOf(move).includes(thing));
  }

  /**
   * @param {string} thing
   * @returns {MemoryPreview | undefined} the move, once there is one
   */
  pick(thing) {
    const { first } = this;
    const withThing = this.moves.filter((move) => partsOf(move).includes(thing));
    if (withThing.length === 0) return undefined;
    const pairsUp = (/** @type {MemoryPreview} */ move) =>
      first !== null && first !== thing && partsOf(move).includes(first);
    const move = withThing.find((each) => each.verb === "lay" || pairsUp(each));
    this.first = move || thing === first ? null : thing;
    return move;
  }
}

/** A row being arranged, face up, before it is laid all at once. */
export class RowDraft {
  #offer;

  /** @param {RowOffer} offer */
  constructor(offer) {
    this.#offer = offer;
    /** @type {(string | null)[]} */
    this.cards = Array(offer.slots).fill(null);
  }

  /** Whether this arranges the cards that are on offer. @param {RowOffer} offer */
  isFor(offer) {
    return JSON.stringify(offer) === JSON.stringify(this.#offer);
  }

  get missing() {
    return this.cards.filter((card) => card === null).length;
  }

  /** @param {string} card goes to the first free slot */
  place(card) {
    if (this.missing > 0) this.cards[this.cards.indexOf(null)] = card;
  }
}
