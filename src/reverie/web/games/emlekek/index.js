/** Emlékek and Sandman. Sandman is an option of Emlékek to the server, and a game of its own to players. */

import { capitalised, counted } from "../../lib/words.js";
import { deck } from "./cards/index.js";
import { layoutPicker } from "./layout-picker.js";
import { directions } from "./words.js";

/** @import { GameModule, Offer } from "../../types.js" */

/** @type {Offer} */
const emlekek = {
  game: "emlekek",
  kind: "emlekek",
  title: "Emlékek",
  players: "2 to 4 players",
  pitch: "Trace runs and sets through a tableau of memories, and leave little for the next player.",
  cards: ["CM", "8MS", "6MW", "5ML"],
  options: {},
  shows: (option) => option !== "sandman",
  variant({ layout, rounds, burst }) {
    const shape = /^[o./\s]+$/i.test(String(layout)) ? "Own layout" : capitalised(String(layout));
    return [shape, counted(Number(rounds), "round"), burst && "Burst"];
  },
};

/** @type {Offer} */
const sandman = {
  game: "emlekek",
  kind: "sandman",
  title: "Sandman",
  players: "Solitaire",
  pitch: "Play both sides of a dream, and save every one of his cards before it slips away.",
  cards: [null, "9WY", "2SY"],
  options: { sandman: "easy" },
  shows: (option) => option === "sandman" || option === "redeal",
  variant: (options) => [capitalised(String(options.sandman))],
  solitaire: { option: "sandman", won: "The Sandman is beaten", lost: "The Sandman wins" },
  daily: {
    title: "Daily Sandman",
    goal: (total) => `Save all ${total} of his cards.`,
    mover: ({ side }) => (side === 1 ? "him" : "you"),
  },
};

/** @type {GameModule} */
export default {
  deck,
  offers: [emlekek, sandman],
  credit: "Emlékek is by Richard Skifton, for P.D. Magnus's Decktet.",
  lessons: ["emlekek", "burst", "sandman"],
  keys: { "C, D, I": "Collect, discard, inspect a stack" },
  optionLabels: { redeal: "Pass over dead deals", sandman: "Level" },
  optionControls: { layout: layoutPicker },
  directions,
};
