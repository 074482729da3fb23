/** What the cards are called. A code is one character of rank, then one letter for each suit. */

/** @type {Readonly<Record<string, string>>} */
export const DECKTET_SUITS = { M: "Moons", S: "Suns", W: "Waves", L: "Leaves", Y: "Wyrms", K: "Knots" };

/** @type {Readonly<Record<string, string>>} */
export const STANDARD_SUITS = { S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs" };

/** @type {Record<string, string>} */
const DECKTET_RANKS = { A: "Ace", C: "Crown", P: "Pawn", Q: "Court" };

/** @type {Record<string, string>} */
const STANDARD_RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };

/** Every Decktet card but the Aces has a name. @type {Readonly<Record<string, string | undefined>>} */
export const DECKTET_NAMES = {
  "2MK": "Author",
  "2SY": "Desert",
  "2WL": "Origin",
  "3MW": "Journey",
  "3SK": "Painter",
  "3LY": "Savage",
  "4MS": "Mountain",
  "4WL": "Sailor",
  "4YK": "Battle",
  "5ML": "Forest",
  "5SW": "Discovery",
  "5YK": "Soldier",
  "6MW": "Lunatic",
  "6SY": "Penitent",
  "6LK": "Market",
  "7ML": "Chance Meeting",
  "7SK": "Castle",
  "7WY": "Cave",
  "8MS": "Diplomat",
  "8WL": "Mill",
  "8YK": "Betrayal",
  "9MS": "Pact",
  "9WY": "Darkness",
  "9LK": "Merchant",
  CM: "Huntress",
  CS: "Bard",
  CW: "Sea",
  CL: "End",
  CY: "Calamity",
  CK: "Windfall",
  PMSL: "Harvest",
  PMYK: "Watchman",
  PSWK: "Light Keeper",
  PWLY: "Borderland",
  QMWK: "Consul",
  QMLY: "Rite",
  QSWY: "Island",
  QSLK: "Window",
  X: "Excuse",
};

/**
 * Rank and suits in words: "7 of Suns and Knots", "Queen of Hearts".
 * @param {string} game
 * @param {string | null} code null for a face-down card
 * @returns {string}
 */
export function cardShortLabel(game, code) {
  if (!code) return "face-down card";
  if (code === "X") return "the Excuse";
  const [ranks, suits] = game === "memory" ? [STANDARD_RANKS, STANDARD_SUITS] : [DECKTET_RANKS, DECKTET_SUITS];
  const rank = code.charAt(0);
  const names = [...code.slice(1)].map((letter) => suits[letter]);
  const last = names.pop();
  return `${ranks[rank] ?? rank} of ${names.length ? `${names.join(", ")} and ${last}` : last}`;
}

/**
 * The full spoken name: "7 of Suns and Knots, the Castle", "Queen of Hearts".
 * @param {string} game
 * @param {string | null} code null for a face-down card
 * @returns {string}
 */
export function cardLabel(game, code) {
  const label = cardShortLabel(game, code);
  const name = game !== "memory" && code && code !== "X" && DECKTET_NAMES[code];
  return name ? `${label}, the ${name}` : label;
}
