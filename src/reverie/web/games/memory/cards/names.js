/** What the standard deck's cards are called. A code is one character of rank and one of suit. */

import { inForm } from "../../../cards/naming.js";
import { t, tc } from "../../../text/index.js";

/** The suits by their letters, as stylesheets and lessons know them. @type {Readonly<Record<string, string>>} */
export const SUITS = { S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs" };

/** @type {Record<string, () => string>} */
const SUIT_NAMES = {
  Spades: () => tc("suit", "Spades"),
  Hearts: () => tc("suit", "Hearts"),
  Diamonds: () => tc("suit", "Diamonds"),
  Clubs: () => tc("suit", "Clubs"),
};

/** @type {import("../../../cards/naming.js").NamesByRank} */
const NAMES = {
  A: (of) => [t("Ace of {suit}", of), t("the Ace of {suit}", of), tc("object", "the Ace of {suit}", of)],
  2: (of) => [t("2 of {suit}", of), t("the 2 of {suit}", of), tc("object", "the 2 of {suit}", of)],
  3: (of) => [t("3 of {suit}", of), t("the 3 of {suit}", of), tc("object", "the 3 of {suit}", of)],
  4: (of) => [t("4 of {suit}", of), t("the 4 of {suit}", of), tc("object", "the 4 of {suit}", of)],
  5: (of) => [t("5 of {suit}", of), t("the 5 of {suit}", of), tc("object", "the 5 of {suit}", of)],
  6: (of) => [t("6 of {suit}", of), t("the 6 of {suit}", of), tc("object", "the 6 of {suit}", of)],
  7: (of) => [t("7 of {suit}", of), t("the 7 of {suit}", of), tc("object", "the 7 of {suit}", of)],
  8: (of) => [t("8 of {suit}", of), t("the 8 of {suit}", of), tc("object", "the 8 of {suit}", of)],
  9: (of) => [t("9 of {suit}", of), t("the 9 of {suit}", of), tc("object", "the 9 of {suit}", of)],
  T: (of) => [t("10 of {suit}", of), t("the 10 of {suit}", of), tc("object", "the 10 of {suit}", of)],
  J: (of) => [t("Jack of {suit}", of), t("the Jack of {suit}", of), tc("object", "the Jack of {suit}", of)],
  Q: (of) => [t("Queen of {suit}", of), t("the Queen of {suit}", of), tc("object", "the Queen of {suit}", of)],
  K: (of) => [t("King of {suit}", of), t("the King of {suit}", of), tc("object", "the King of {suit}", of)],
};

/** A suit in the reader's language. @param {string} suit such as "Hearts" */
export const suitName = (suit) => SUIT_NAMES[suit]();

/** @type {import("../../../types.js").Deck["name"]} */
export const name = ([rank, letter], form) => inForm(NAMES[rank]({ suit: suitName(SUITS[letter]) }), form);

/** @param {string} code */
export const label = (code) => name(code, "bare");
