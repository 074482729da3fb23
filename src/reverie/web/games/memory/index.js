/** Competitive Memory. */

import { counted } from "../../lib/words.js";
import { deck } from "./cards/index.js";
import { directions } from "./words.js";

/** @import { GameModule, Offer } from "../../types.js" */

/** @type {Offer} */
const memory = {
  game: "memory",
  kind: "memory",
  title: "Competitive Memory",
  shortTitle: "Memory",
  players: "2 to 4 players",
  pitch: "Lay your cards face down, remember everyone's, and match them before they are moved.",
  cards: [null, "QS", "QH", null],
  options: {},
  shows: () => true,
  variant: () => [],
};

/** @type {GameModule} */
export default {
  deck,
  offers: [memory],
  credit: "Competitive Memory is from the Ringling Game Design Club.",
  lessons: ["memory"],
  options: {
    auto_end: { label: "End automatically" },
    patience: { inBrief: (turns) => `try a match at least every ${Number(turns) + 1} turns` },
    replace: {
      choices: { any: "Any card", other: "Another card" },
      help: "With “Another card”, the one that you pick up may not go straight back, so you need a card in hand.",
      inBrief: () => "a replaced card cannot go straight back",
    },
    idle_turns: { inBrief: (turns) => `the end after ${counted(Number(turns), "turn")} each without a set` },
  },
  directions,
};
