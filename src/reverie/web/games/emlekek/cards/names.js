/** What the Decktet's cards are called. A code is one character of rank, then one letter for each suit. */

import { inForm } from "../../../cards/naming.js";
import { t, tc } from "../../../text/index.js";

/** The suits by their letters, as stylesheets and lessons know them. @type {Readonly<Record<string, string>>} */
export const SUITS = { M: "Moons", S: "Suns", W: "Waves", L: "Leaves", Y: "Wyrms", K: "Knots" };

/** @type {Record<string, () => string>} */
const SUIT_NAMES = {
  Moons: () => tc("suit", "Moons"),
  Suns: () => tc("suit", "Suns"),
  Waves: () => tc("suit", "Waves"),
  Leaves: () => tc("suit", "Leaves"),
  Wyrms: () => tc("suit", "Wyrms"),
  Knots: () => tc("suit", "Knots"),
};

/** @type {import("../../../cards/naming.js").NamesByRank} */
const NAMES = {
  A: (of) => [t("Ace of {suits}", of), t("the Ace of {suits}", of), tc("object", "the Ace of {suits}", of)],
  2: (of) => [t("2 of {suits}", of), t("the 2 of {suits}", of), tc("object", "the 2 of {suits}", of)],
  3: (of) => [t("3 of {suits}", of), t("the 3 of {suits}", of), tc("object", "the 3 of {suits}", of)],
  4: (of) => [t("4 of {suits}", of), t("the 4 of {suits}", of), tc("object", "the 4 of {suits}", of)],
  5: (of) => [t("5 of {suits}", of), t("the 5 of {suits}", of), tc("object", "the 5 of {suits}", of)],
  6: (of) => [t("6 of {suits}", of), t("the 6 of {suits}", of), tc("object", "the 6 of {suits}", of)],
  7: (of) => [t("7 of {suits}", of), t("the 7 of {suits}", of), tc("object", "the 7 of {suits}", of)],
  8: (of) => [t("8 of {suits}", of), t("the 8 of {suits}", of), tc("object", "the 8 of {suits}", of)],
  9: (of) => [t("9 of {suits}", of), t("the 9 of {suits}", of), tc("object", "the 9 of {suits}", of)],
  C: (of) => [t("Crown of {suits}", of), t("the Crown of {suits}", of), tc("object", "the Crown of {suits}", of)],
  P: (of) => [t("Pawn of {suits}", of), t("the Pawn of {suits}", of), tc("object", "the Pawn of {suits}", of)],
  Q: (of) => [t("Court of {suits}", of), t("the Court of {suits}", of), tc("object", "the Court of {suits}", of)],
  X: () => [tc("card title", "Excuse"), t("the Excuse"), tc("object", "the Excuse")],
};

/** Every card but the Aces has a title of its own. @type {Record<string, (() => string) | undefined>} */
const TITLES = {
  "2MK": () => tc("card title", "Author"),
  "2SY": () => tc("card title", "Desert"),
  "2WL": () => tc("card title", "Origin"),
  "3MW": () => tc("card title", "Journey"),
  "3SK": () => tc("card title", "Painter"),
  "3LY": () => tc("card title", "Savage"),
  "4MS": () => tc("card title", "Mountain"),
  "4WL": () => tc("card title", "Sailor"),
  "4YK": () => tc("card title", "Battle"),
  "5ML": () => tc("card title", "Forest"),
  "5SW": () => tc("card title", "Discovery"),
  "5YK": () => tc("card title", "Soldier"),
  "6MW": () => tc("card title", "Lunatic"),
  "6SY": () => tc("card title", "Penitent"),
  "6LK": () => tc("card title", "Market"),
  "7ML": () => tc("card title", "Chance Meeting"),
  "7SK": () => tc("card title", "Castle"),
  "7WY": () => tc("card title", "Cave"),
  "8MS": () => tc("card title", "Diplomat"),
  "8WL": () => tc("card title", "Mill"),
  "8YK": () => tc("card title", "Betrayal"),
  "9MS": () => tc("card title", "Pact"),
  "9WY": () => tc("card title", "Darkness"),
  "9LK": () => tc("card title", "Merchant"),
  CM: () => tc("card title", "Huntress"),
  CS: () => tc("card title", "Bard"),
  CW: () => tc("card title", "Sea"),
  CL: () => tc("card title", "End"),
  CY: () => tc("card title", "Calamity"),
  CK: () => tc("card title", "Windfall"),
  PMSL: () => tc("card title", "Harvest"),
  PMYK: () => tc("card title", "Watchman"),
  PSWK: () => tc("card title", "Light Keeper"),
  PWLY: () => tc("card title", "Borderland"),
  QMWK: () => tc("card title", "Consul"),
  QMLY: () => tc("card title", "Rite"),
  QSWY: () => tc("card title", "Island"),
  QSLK: () => tc("card title", "Window"),
  X: () => tc("card title", "Excuse"),
};

/** A suit in the reader's language. @param {string} suit such as "Moons" */
export const suitName = (suit) => SUIT_NAMES[suit]();

/** What is written at the foot of a card: its title, or an Ace's suit. @param {string} code */
export const caption = (code) => TITLES[code]?.() ?? suitName(SUITS[code[1]]);

/** @type {import("../../../types.js").Deck["name"]} */
export function name([rank, ...letters], form) {
  const suits = { all: letters.map((letter) => suitName(SUITS[letter])) };
  return inForm(NAMES[rank]({ suits }), form);
}

/** A card's name with its title, for screen readers. @param {string} code */
export function label(code) {
  if (code === "X") return name(code, "");
  const [card, title] = [name(code, "bare"), TITLES[code]?.()];
  return title ? tc("card and its title", "{card}, the {title}", { card, title }) : card;
}
