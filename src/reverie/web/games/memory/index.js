/** Competitive Memory. */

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
  optionLabels: { auto_end: "End automatically" },
  directions,
};
