/** Emlékek and Sandman. Sandman is an option of Emlékek to the server, and a game of its own to players. */

import { t } from "../../text/index.js";
import { readingOf } from "../index.js";
import { bySeatControl } from "./by-seat.js";
import { deck } from "./cards/index.js";
import { layoutPicker } from "./layout-picker.js";
import { directions } from "./words.js";

/** @import { GameModule, Offer } from "../../types.js" */

/** @type {Offer} */
const emlekek = {
  game: "emlekek",
  kind: "emlekek",
  title: "Emlékek",
  players: t("2 to 4 players"),
  pitch: t("Trace runs and sets through a tableau of memories, and leave little for the next player."),
  cards: ["CM", "8MS", "6MW", "5ML"],
  options: {},
  shows: (option) => !option.startsWith("sandman"),
  variant(options) {
    const mentioned = options.burst ? ["layout", "rounds", "burst"] : ["layout", "rounds"];
    return mentioned.map((name) => readingOf({ game: "emlekek", options }, name));
  },
};

/** @type {Offer} */
const sandman = {
  game: "emlekek",
  kind: "sandman",
  title: t("Sandman"),
  players: t("Solitaire"),
  pitch: t("Play both sides of a dream, and save every one of his cards before it slips away."),
  cards: [null, "9WY", "2SY"],
  options: { sandman: "easy" },
  alternative: {
    label: t("Automatic Sandman"),
    help: t("The automatic Sandman plays his own cards, and is much harder to beat."),
    options: { sandman_turn: "automatic" },
  },
  shows: (option) => ["sandman", "redeal", "suits", "sandman_turn"].includes(option),
  variant: (options) => [readingOf({ game: "emlekek", options }, "sandman")],
  solitaire: { option: "sandman", won: t("The Sandman is beaten"), lost: t("The Sandman wins") },
  daily: {
    title: t("Daily Sandman"),
    goal: (total) => t("Save all {total} of his cards.", { total }),
    moveLabel: ({ side }) => (side === 1 ? t("His move") : t("Your move")),
  },
};

/** @type {GameModule} */
export default {
  deck,
  offers: [emlekek, sandman],
  credit: t("Emlékek is by Richard Skifton, for P.D. Magnus's Decktet."),
  lessons: ["emlekek", "burst", "sandman"],
  keys: { "C, D, I": t("Collect, discard, inspect a stack") },
  options: { layout: { control: layoutPicker }, flips: { control: bySeatControl }, bonus: { control: bySeatControl } },
  directions,
};
