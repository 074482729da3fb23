/** What boards are made of: name plates, hands and piles. */

import { cardElement, cardLabel } from "../../cards/index.js";
import { all, h, keyed, one, refill, set } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { counted } from "../../lib/words.js";
import { arrowKeys, dragCard } from "./input.js";

/** @import { HandJson } from "../../protocol.js" */
/** @import { Player } from "../../types.js" */
/** @import { IconName } from "../../lib/icons.js" */

/**
 * @typedef {object} Look how something on the board is marked
 * @property {boolean} [offered] it can be chosen now
 * @property {boolean} [chosen]
 * @property {boolean} [hinted]
 * @property {boolean} [faded] it has no part in the choice under way
 */

/**
 * A button around a piece. What it shows is for the eye only; `mark` gives it its name.
 * @param {Parameters<typeof set>[1]} attributes
 * @param {HTMLElement} [caption]
 */
export function pieceButton(attributes, caption) {
  const shown = [h("span", { class: "piece" }), caption].map((part) => part && set(part, { "aria-hidden": true }));
  const button = h("button", { type: "button", ...attributes }, shown, h("span", { class: "visually-hidden" }));
  button.classList.add("piece-button");
  return button;
}

/** @param {HTMLElement} button made by `pieceButton` */
export const pieceOf = (button) => /** @type {HTMLElement} */ (button.firstElementChild);

/**
 * Mark a button for the eye and for screen readers.
 * @param {HTMLElement} button made by `pieceButton`
 * @param {string} label
 * @param {Look} look
 */
export function mark(button, label, { offered = false, chosen = false, hinted = false, faded = false }) {
  for (const [name, on] of Object.entries({ offered, chosen, hinted, faded })) button.classList.toggle(name, on);
  const name = [label, offered && !chosen && "can be chosen", hinted && "suggested"].filter(Boolean).join(", ");
  refill(button.children[button.children.length - 1], name, () => name);
  set(button, { "aria-pressed": offered || chosen ? chosen : null });
}

/**
 * The seats in the order in which they sit, starting with the nearest.
 * @param {number} count
 * @param {number | null} nearest
 */
export const seatsFrom = (count, nearest) => Array.from({ length: count }, (_, i) => (i + (nearest ?? 0)) % count);

/**
 * Draw who sits here and how they stand.
 * @param {HTMLElement} plate
 * @param {Player} player
 * @param {{ active: boolean, score: number | string, unit: string, emblem?: IconName }} standing
 */
export function drawPlate(plate, player, standing) {
  const { active, score, unit, emblem = player.bot ? "bot" : "person" } = standing;
  set(plate, { class: "plate", "data-active": active, "data-away": Boolean(player.away) });
  refill(plate, [player, standing], () => [
    h("span", { class: "avatar" }, icon(emblem)),
    h(
      "span",
      { class: "plate-text" },
      h("bdi", { class: "plate-name", title: player.name }, player.name),
      h("span", { class: "plate-note" }, player.note),
      active && h("span", { class: "visually-hidden" }, "to move"),
    ),
    h("span", { class: "plate-score" }, h("b", {}, score), " ", h("span", { class: "plate-unit" }, unit)),
  ]);
}

/**
 * A card that is face down on the table: its back, or in a review its face behind a veil.
 * @param {string} game
 * @param {string | null | undefined} hidden
 */
export const faceDown = (game, hidden) =>
  h("span", { class: hidden ? "veiled" : "" }, cardElement(game, hidden ?? null));

/**
 * @typedef {object} CardHandlers
 * @property {(card: string) => void} tap
 * @property {(card: string) => void} lift a drag has begun
 */

/**
 * Let a button stand for the card in its `data-card`, to be tapped or dragged.
 * @param {CardHandlers} handlers
 */
export function cardButton({ tap, lift }) {
  const button = pieceButton({ class: "held" });
  const card = () => button.dataset.card ?? "";
  button.addEventListener("click", () => tap(card()));
  button.addEventListener("pointerdown", (press) => {
    if (button.classList.contains("offered")) dragCard(press, button, () => lift(card()));
  });
  return button;
}

/** A fan of cards: faces where they are known, otherwise backs and a count. */
export class HandFan {
  element = h("div", { class: "hand", role: "group" });
  #refreshKeys = arrowKeys(this.element);
  /** @type {number | undefined} */
  #faces;
  #rows = 1;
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
   * @param {string} owner a name
   * @param {(card: string) => Look & { tag?: string }} lookOf
   */
  draw({ count, cards }, owner, lookOf) {
    set(this.element, {
      "aria-label": `Hand of ${owner}, ${counted(count, "card")}`,
      "data-closed": !cards,
      "data-empty": count === 0,
    });
    if (count === 0) keyed(this.element, ["none"], () => note(null, "No cards"));
    else if (!cards) keyed(this.element, [`${count} backs`], () => this.#backs(count));
    else this.#drawFaces(cards, lookOf);
    this.#refreshKeys();
    if (cards?.length !== this.#faces || this.#width === 0) this.#keepHeight(cards?.length ?? 0);
    this.#faces = cards?.length;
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
    set(this.element, { "--hand-rows": (this.#rows = Math.max(this.#rows, rows)) });
  }

  /**
   * Where a card lies, or failing that the hand as a whole.
   * @param {string} [card]
   */
  anchor(card) {
    return one(this.element, `[data-card="${card}"] .card`) ?? one(this.element, ".backs") ?? this.element;
  }

  /**
   * @param {string[]} cards
   * @param {(card: string) => Look & { tag?: string }} lookOf
   */
  #drawFaces(cards, lookOf) {
    keyed(this.element, cards, (card) => set(cardButton(this.#handlers), { "data-card": card })).forEach(
      (button, index) => {
        const card = cards[index];
        const { tag, ...look } = lookOf(card);
        refill(pieceOf(button), [tag], () => [cardElement(this.#game, card), tag && h("span", { class: "tag" }, tag)]);
        mark(button, cardLabel(this.#game, card) + (tag ? `, ${tag}` : ""), look);
      },
    );
  }

  /** @param {number} count */
  #backs(count) {
    const backs = Array.from({ length: Math.min(count, 10) }, () => h("span", {}, cardElement(this.#game, null)));
    return note(h("span", { class: "backs" }, backs), count);
  }
}

/**
 * @param {HTMLElement | null} picture
 * @param {string | number} count
 */
function note(picture, count) {
  return h("span", { class: "hand-note" }, picture, h("span", {}, count, h("span", { class: "wordy" }, " in hand")));
}

/** A pile of cards with a caption. */
export class Pile {
  #caption = h("span", { class: "pile-caption" });
  #game;
  #name;

  /**
   * @param {string} game
   * @param {string} name
   * @param {() => void} onclick
   */
  constructor(game, name, onclick) {
    this.#game = game;
    this.#name = name;
    this.element = pieceButton({ class: "pile", "data-pile": name, onclick }, this.#caption);
    this.anchor = pieceOf(this.element);
  }

  /**
   * @param {number} count
   * @param {string | null} top the card on top, if it lies face up
   * @param {Look} look
   */
  draw(count, top, look) {
    set(this.anchor, { "data-depth": Math.min(count, 3) });
    refill(this.anchor, [count > 0, top], () => count > 0 && cardElement(this.#game, top));
    refill(this.#caption, count, () => [h("span", {}, this.#name), " ", h("b", {}, count)]);
    const showing = top ? `, ${cardLabel(this.#game, top)} on top` : "";
    mark(this.element, `${this.#name}, ${counted(count, "card")}${showing}`, look);
  }
}
