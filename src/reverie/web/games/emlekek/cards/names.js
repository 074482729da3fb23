/** What the Decktet's cards are called. A code is one character of rank, then one letter for each suit. */

import { listed } from "../../../lib/words.js";

/** @type {Readonly<Record<string, string>>} */
export const SUIT_NAMES = { M: "Moons", S: "Suns", W: "Waves", L: "Leaves", Y: "Wyrms", K: "Knots" };

/** @type {Readonly<Record<string, string | undefined>>} */
export const RANK_NAMES = { A: "Ace", C: "Crown", P: "Pawn", Q: "Court" };

/** Every card but the Aces has a name. @type {Readonly<Record<string, string | undefined>>} */
export const CARD_NAMES = {
  "2MK": "Author", "2SY": "Desert", "2WL": "Origin",
  "3MW": "Journey", "3SK": "Painter", "3LY": "Savage",
  "4MS": "Mountain", "4WL": "Sailor", "4YK": "Battle",
  "5ML": "Forest", "5SW": "Discovery", "5YK": "Soldier",
  "6MW": "Lunatic", "6SY": "Penitent", "6LK": "Market",
  "7ML": "Chance Meeting", "7SK": "Castle", "7WY": "Cave",
  "8MS": "Diplomat", "8WL": "Mill", "8YK": "Betrayal",
  "9MS": "Pact", "9WY": "Darkness", "9LK": "Merchant",
  CM: "Huntress", CS: "Bard", CW: "Sea", CL: "End", CY: "Calamity", CK: "Windfall",
  PMSL: "Harvest", PMYK: "Watchman", PSWK: "Light Keeper", PWLY: "Borderland",
  QMWK: "Consul", QMLY: "Rite", QSWY: "Island", QSLK: "Window",
  X: "Excuse",
};

/** @param {string} code */
export function shortLabel([rank, ...suits]) {
  if (rank === "X") return "the Excuse";
  return `${RANK_NAMES[rank] ?? rank} of ${listed(suits.map((letter) => SUIT_NAMES[letter]))}`;
}

/** @param {string} code */
export const label = (code) => shortLabel(code) + (code !== "X" && CARD_NAMES[code] ? `, the ${CARD_NAMES[code]}` : "");
