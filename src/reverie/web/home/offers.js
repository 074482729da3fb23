/** The games that the home page offers. Sandman is an option of Emlékek to the server, and a game of its own here. */

/**
 * @typedef {object} Offer
 * @property {string} title
 * @property {string} game
 * @property {string} players
 * @property {string} pitch
 * @property {(string | null)[]} cards for its picture
 * @property {import("../types.js").Options} options where they differ from the game's defaults
 * @property {(option: string) => boolean} shows whether an option belongs in its form
 */

/** @type {Offer[]} */
export const OFFERS = [
  {
    title: "Emlékek",
    game: "emlekek",
    players: "2 to 4 players",
    pitch: "Trace runs and sets through a tableau of memories, and leave little for the next player.",
    cards: ["CM", "8MS", "6MW", "5ML"],
    options: {},
    shows: (option) => option !== "sandman",
  },
  {
    title: "Sandman",
    game: "emlekek",
    players: "Solitaire",
    pitch: "Play both sides of a dream, and save every one of his cards before it slips away.",
    cards: [null, "9WY", "2SY"],
    options: { sandman: "easy" },
    shows: (option) => option === "sandman" || option === "redeal",
  },
  {
    title: "Competitive Memory",
    game: "memory",
    players: "2 to 4 players",
    pitch: "Lay your cards face down, remember everyone's, and match them before they are moved.",
    cards: [null, "QS", "QH", null],
    options: {},
    shows: () => true,
  },
];
