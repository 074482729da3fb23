/** Emlékek and Sandman. Sandman is an option of Emlékek to the server, and a game of its own to players. */

import { capitalised, counted } from "../../lib/words.js";
import { bySeatControl, numbersAtTable } from "./by-seat.js";
import { deck } from "./cards/index.js";
import { layoutPicker } from "./layout-picker.js";
import { directions, layoutName } from "./words.js";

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
  shows: (option) => !option.startsWith("sandman"),
  variant({ layout, rounds, burst }) {
    const shape = /^[o./\s]+$/i.test(String(layout)) ? "Own layout" : layoutName(String(layout));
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
  alternative: { label: "Automatic Sandman", options: { sandman_turn: "automatic" } },
  shows: (option) => ["sandman", "redeal", "suits", "sandman_turn"].includes(option),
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
  options: {
    layout: { control: layoutPicker },
    redeal: { label: "Pass over dead deals" },
    sandman: { label: "Level" },
    suits: {
      choices: { shared: "One suit throughout", chained: "Chained" },
      help: "In a chained run, each card need only share a suit with the next.",
      inBrief: () => "chained suits",
    },
    flips: {
      control: bySeatControl,
      inBrief: (value, options) => `opening flips of ${numbersAtTable(value, options).join("–")}`,
    },
    bonus: {
      control: bySeatControl,
      inBrief: (value, options) => `a bonus of ${numbersAtTable(value, options).join("–")} for moving later`,
    },
    sandman_turn: {
      choices: { yours: "You move for him", automatic: "Automatic" },
      help: "The automatic Sandman plays his cards on the highest card that is not his, and is much harder to beat.",
      inBrief: () => "automatic Sandman",
    },
  },
  directions,
};
