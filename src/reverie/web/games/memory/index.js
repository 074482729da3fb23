/** Competitive Memory. */

import { t, tc } from "../../text/index.js";
import { deck } from "./cards/index.js";
import { directions } from "./words.js";

/** @import { GameModule, Offer } from "../../types.js" */

/** @type {Offer} */
const memory = {
  game: "memory",
  kind: "memory",
  title: t("Competitive Memory"),
  shortTitle: tc("short name of the game", "Memory"),
  players: t("2 to 4 players"),
  pitch: t("Lay your cards face down, remember everyone's, and match them before they are moved."),
  cards: [null, "QS", "QH", null],
  options: {},
  alternative: {
    label: tc("a short game", "Quick"),
    help: t("Quick: the first to make 5 sets wins."),
    options: { goal: 5, patience: 1 },
  },
  shows: () => true,
  variant: () => [],
};

/** @type {GameModule} */
export default {
  deck,
  offers: [memory],
  credit: t("Competitive Memory is from the Ringling Game Design Club."),
  lessons: ["memory"],
  directions,
};
