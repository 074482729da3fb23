/** A move being put together by taps. It only narrows down the offered moves, and so knows no rules. */

/** @import { Preview } from "../../protocol.js" */
/** @import { CollectPreview } from "./shapes.js" */

export class Choice {
  /** @type {string[]} */
  path = [];
  /** @type {string | null} */
  card = null;
  discarding = false;
  /** @type {string | null} the space chosen to drop, where a run ends in a tie */
  drop = null;
  /** Why the last tap chose nothing. It is said until the choice changes. */
  remark = "";

  /** @param {Preview[]} moves */
  constructor(moves) {
    this.moves = moves;
    this.collections = /** @type {CollectPreview[]} */ (moves.filter(({ verb }) => verb === "collect"));
  }

  get isBegun() {
    return this.card !== null || this.path.length > 0;
  }

  /** The collections that the path could still become, shortest first. */
  get reachable() {
    const holdsPath = this.collections.filter(({ places }) => this.path.every((space) => places.includes(space)));
    return this.card ? [] : holdsPath.sort((a, b) => a.places.length - b.places.length);
  }

  /** The collections of exactly the path: several when there is a choice of card to drop. */
  get complete() {
    return this.reachable.filter(({ places }) => places.length === this.path.length);
  }

  /** The one of them that is chosen. Until a drop is, it is the card that was added last. */
  get collection() {
    const { complete } = this;
    const byWish = [this.drop, ...this.path.toReversed()].flatMap((space) =>
      complete.filter(({ drop }) => drop === space),
    );
    return byWish.at(0) ?? complete.at(0);
  }

  /** The spaces whose card could be dropped instead. */
  get otherDrops() {
    const { collection } = this;
    return this.complete.filter((each) => each !== collection).map(({ drop }) => drop);
  }

  /** The path in the order in which it would be collected. */
  get orderedPath() {
    return ((this.collection ?? this.reachable[0])?.places ?? []).filter((space) => this.path.includes(space));
  }

  /** The ways to discard the chosen card. */
  get discards() {
    return this.moves.filter(({ verb, card }) => verb === "discard" && card === this.card);
  }

  /**
   * The move, if any, that one tap on a space would make now.
   * @param {string} space
   */
  moveAt(space) {
    const wanted = this.discarding ? "discard" : this.card ? "play" : "flip";
    return this.moves.find(({ verb, card, places }) => verb === wanted && card === this.card && places[0] === space);
  }

  /** @param {string} card */
  canUse(card) {
    return this.moves.some((move) => move.card === card);
  }

  /** The spaces to mark as ways to begin or go on: any of a set's, and those next in order along a run. */
  get continuations() {
    const { path } = this;
    return this.reachable.flatMap(({ shape, places }) =>
      places.filter(
        (_, i) => !path.length || shape === "set" || [i - 1, i + 1].some((at) => path.includes(places[at])),
      ),
    );
  }

  /**
   * Add a space to the path if some collection holds them all.
   * @param {string} space
   */
  extend(space) {
    const fits = !this.path.includes(space) && this.reachable.some(({ places }) => places.includes(space));
    if (!fits) return false;
    this.path.push(space);
    this.remark = "";
    return true;
  }

  /**
   * Make a space the one to drop, take it off the path, add it, or begin a new path there.
   * @param {string} space
   * @returns {boolean} false if the space is in no collection
   */
  toggle(space) {
    if (!this.collections.some(({ places }) => places.includes(space))) return false;
    this.remark = "";
    if (this.otherDrops.includes(space)) this.drop = space;
    else if (this.path.includes(space)) this.path = this.path.filter((other) => other !== space);
    else if (!this.extend(space)) this.path = [space];
    return true;
  }

  /** @param {string | null} card null clears the whole choice */
  hold(card) {
    this.card = card;
    this.path = [];
    this.discarding = false;
    this.drop = null;
    this.remark = "";
  }
}
