import { cardElement } from "../cards/index.js";
import { h } from "./dom.js";

/**
 * A few cards fanned out as an ornament.
 * @param {string} game
 * @param {(string | null)[]} cards null for a back
 */
export function cardFan(game, cards) {
  const middle = (cards.length - 1) / 2;
  return h(
    "div",
    { class: "card-fan" },
    cards.map((card, index) => h("span", { "--place": index - middle }, cardElement(game, card))),
  );
}

export const fanOfBacks = (count = 3) => cardFan("", Array(count).fill(null));
