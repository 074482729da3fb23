/** What boards are made of: name plates, hands and piles. */

import { cardElement, cardLabel } from "../../cards/index.js";
import { t, tc, tn } from "../../text/index.js";
import { all, h, one, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { drawnFrom, drawnOnce, patch } from "../../ui/patch.js";
import { arrowKeys, dragCard } from "./input.js";

/** @import { HandJson } from "../../protocol.js" */
/** @import { Player } from "../../types.js" */
/** @import { Attributes, Child } from "../../ui/dom.js" */
/** @import { IconName } from "../../ui/icons.js" */

/**
 * @typedef {object} Look how something on the board is marked
 * @property {boolean} [offered] it can be chosen now
 * @property {boolean} [chosen]
 * @property {boolean} [hinted]
 * @property {boolean} [faded] it has no part in the choice under way
 * @property {string} [tag] a word that is pinned to a card in a hand
 */

/** A closed hand shows no more backs than this, since its count says the rest. */
const MOST_BACKS = 10;

/**
 * A card for a view. Its picture is drawn once, however often the view is.
 * @param {string} game
 * @param {string | null} code null for the back
 */
export const drawnCard = (game, code) => drawnOnce(`${game} ${code}`, () => cardElement(game, code));

/**
 * A card that is face down on the table: its back, or in a review its face behind a veil.
 * @param {string} game
 * @param {string | null | undefined} hidden
 */
export const faceDown = (game, hidden) => h("span", { class: hidden ? "veiled" : "" }, drawnCard(game, hidden ?? null));

/**
 * A button around a piece. What it shows is for the eye only, and a screen reader is given its labels instead.
 * @param {Attributes} attributes
 * @param {{ labels: (string | false | null | undefined)[], look: Look, caption?: HTMLElement }} about
 * @param {...(Child | Child[])} shown
 */
export function pieceButton(attributes, { labels, look, caption }, ...shown) {
  const { offered = false, chosen = false, hinted = false, faded = false } = look;
  const marks = Object.entries({ offered, chosen, hinted, faded }).flatMap(([mark, isOn]) => (isOn ? mark : []));
  const spoken = [...labels, offered && !chosen && t("can be chosen"), hinted && t("suggested")].filter(Boolean);
  return h(
    "button",
    {
      type: "button",
      "aria-pressed": offered || chosen ? chosen : null,
      ...attributes,
      class: [attributes.class, "piece-button", ...marks].join(" "),
    },
    h("span", { class: "piece", "aria-hidden": true }, ...shown),
    caption && set(caption, { "aria-hidden": true }),
    h("span", { class: "visually-hidden" }, spoken.join(", ")),
  );
}

/**
 * The seats in the order in which they sit, starting with the nearest.
 * @param {number} count
 * @param {number | null} nearest
 */
export const seatsFrom = (count, nearest) => Array.from({ length: count }, (_, i) => (i + (nearest ?? 0)) % count);

/**
 * @typedef {object} Standing how a player stands in the game
 * @property {boolean} active they are to move
 * @property {Child} score
 * @property {string} unit what the score counts
 * @property {Child} [meter] a picture of the score, to go under the name
 * @property {IconName} [emblem]
 */

/**
 * Who sits here, and how they stand.
 * @param {Player} player
 * @param {Standing} standing
 */
export function plate(player, { active, score, unit, meter, emblem = player.bot ? "bot" : "person" }) {
  return h(
    "div",
    { class: "plate", key: "plate", "data-active": active, "data-away": Boolean(player.away) },
    h("span", { class: "avatar" }, icon(emblem)),
    h(
      "span",
      { class: "plate-text" },
      h("bdi", { class: "plate-name", title: player.name }, player.you ? tc("name plate", "You") : player.name),
      h("span", { class: "plate-note" }, player.note),
      meter,
      active && h("span", { class: "visually-hidden" }, t("to move")),
    ),
    h("span", { class: "plate-score" }, h("b", {}, score), " ", h("span", { class: "plate-unit" }, unit)),
  );
}

/**
 * @typedef {object} CardHandlers
 * @property {(card: string) => void} tap
 * @property {(card: string) => void} lift a drag has begun
 */

/**
 * The attributes that let a `pieceButton` stand for a card, to be tapped or dragged.
 * @param {string} card
 * @param {Look} look
 * @param {CardHandlers} handlers
 * @returns {Attributes}
 */
export const heldCard = (card, { offered }, { tap, lift }) => ({
  class: "held",
  "data-card": card,
  onclick: () => tap(card),
  onpointerdown: (press) => offered && dragCard(press, press.currentTarget, () => lift(card)),
});

/** A fan of cards: faces where they are known, otherwise backs and a count. */
export class HandFan {
  element = h("div", { class: "hand", role: "group" });
  #refreshKeys = arrowKeys(this.element);
  /** @type {number | undefined} how many faces it showed last */
  #faces;
  #rows = 1;
  /** The window's width when the rows were counted. */
  #width = 0;
  #game;
  #handlers;

  /**
   * @param {string} game
   * @param {CardHandlers} handlers
   */
  constructor(game, handlers) {
    this.#game = game;
    this.#handlers = handlers;
  }

  /**
   * @param {HandJson} hand
   * @param {string} name its owner's
   * @param {(card: string) => Look} lookOf
   */
  draw({ count, cards }, name, lookOf) {
    set(this.element, {
      "aria-label": tn("Hand of {name}, {count} card", "Hand of {name}, {count} cards", count, { name }),
      "data-closed": !cards,
      "data-empty": count === 0,
    });
    const faces = cards?.map((card) => {
      const look = lookOf(card);
      return drawnFrom(card, look, () => this.#face(card, look));
    });
    patch(this.element, faces ?? drawnFrom("backs", count, () => this.#backs(count)));
    this.#refreshKeys();
    if (cards?.length !== this.#faces || this.#width !== innerWidth) this.#keepHeight(cards?.length ?? 0);
    this.#faces = cards?.length;
  }

  /**
   * Where a card lies, or failing that the hand as a whole.
   * @param {string} [card]
   */
  anchor(card) {
    return one(this.element, `[data-card="${card}"] .card`) ?? one(this.element, ".backs") ?? this.element;
  }

  /**
   * A hand that has needed another row keeps it until it is empty, so that playing a card does not move the board.
   * @param {number} faces
   */
  #keepHeight(faces) {
    set(this.element, { "--cards": faces || null });
    if (faces === 0 || this.#width !== innerWidth) this.#rows = 1;
    this.#width = this.element.isConnected ? innerWidth : 0;
    const rows = faces > 1 ? new Set(all(this.element, ".held").map(({ offsetTop }) => offsetTop)).size : 1;
    this.#rows = Math.max(this.#rows, rows);
    set(this.element, { "--hand-rows": this.#rows });
  }

  /**
   * @param {string} card
   * @param {Look} look
   */
  #face(card, look) {
    return pieceButton(
      { key: card, ...heldCard(card, look, this.#handlers) },
      { labels: [cardLabel(this.#game, card), look.tag], look },
      drawnCard(this.#game, card),
      look.tag && h("span", { class: "tag" }, look.tag),
    );
  }

  /** @param {number} count */
  #backs(count) {
    const backs = Array.from({ length: Math.min(count, MOST_BACKS) }, () => h("span", {}, drawnCard(this.#game, null)));
    return h("span", { class: "hand-note" }, h("span", { class: "backs" }, backs), h("b", { class: "hand-count" }, count));
  }
}

/**
 * A pile of cards with a caption.
 * @param {string} game
 * @param {{ id: string, name: string, count: number, top?: string | null }} contents `top` if it lies face up
 * @param {Look} look
 * @param {() => void} onclick
 */
export function pile(game, { id, name, count, top = null }, look, onclick) {
  const labels = [name, tn("{count} card", "{count} cards", count), top && t("{card} on top", { card: cardLabel(game, top) })];
  const caption = h("span", { class: "pile-caption" }, h("span", {}, name), " ", h("b", {}, count));
  return pieceButton(
    { class: "pile", key: id, "data-pile": id, "data-depth": Math.min(count, 3), onclick },
    { labels, look, caption },
    count > 0 && drawnCard(game, top),
  );
}
