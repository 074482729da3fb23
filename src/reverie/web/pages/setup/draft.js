/** The state of the form that opens a table. Each game's form starts as it was last used in this browser. */

import { entryOf } from "../../games/index.js";
import { recall, remember } from "../../lib/storage.js";
import { Seating } from "./seating.js";

/** @import { Catalogue, GameOption, Options, TableRequest } from "../../protocol.js" */
/** @import { Offer } from "../../types.js" */
/** @import { Seat } from "./seating.js" */

/** @typedef {{ memory_aid: boolean, hints: boolean, turn_seconds: number | null }} TableSettings */

/** @type {TableSettings} */
export const PLAIN_TABLE = { memory_aid: false, hints: false, turn_seconds: null };

export class Draft {
  /** @type {Options} */
  options = {};
  table = { ...PLAIN_TABLE };
  /** As it was typed. */
  seed = "";
  /** What has been typed as the name of a new preset. */
  presetName = "";

  /**
   * The form with the game's defaults.
   * @param {Offer} offer
   * @param {Catalogue} catalogue
   */
  constructor(offer, catalogue) {
    this.offer = offer;
    this.entry = entryOf(offer.game);
    this.shown = this.entry.options.filter(({ name }) => offer.shows(name));
    this.seating = new Seating(catalogue, offer.game);
    this.setOptions({ ...defaultsOf(this.shown), ...offer.options });
  }

  get players() {
    return Number(this.options.players ?? 1);
  }

  /** Take over those of some options that this form has. @param {Options} options */
  setOptions(options) {
    for (const { name } of this.shown) if (name in options) this.options[name] = options[name];
  }

  /** @param {number} players */
  setPlayers(players) {
    this.options.players = players;
    // Numbers left over for seats that nobody has would mark a standard game as having house rules.
    for (const option of this.shown.filter(({ numbers }) => numbers > 0)) {
      const used = String(this.options[option.name]).split("-").slice(0, players - 1);
      this.options[option.name] = [...used, ...String(option.default).split("-").slice(used.length)].join("-");
    }
  }

  /** @returns {TableRequest} */
  get request() {
    const seed = this.seed === "" ? null : Number(this.seed);
    return { game: this.offer.game, options: this.options, seats: this.seating.requests(this.players), ...this.table, seed };
  }

  /** Have the next form for this game start like this one. */
  remember() {
    const { options, table, seed } = this;
    remember(`setup.${this.offer.kind}`, { options, table, seed, seats: this.seating.toRemember() });
  }

  /** Fill the form in as it was last remembered. */
  recall() {
    /** @type {{ options?: Options, table?: TableSettings, seed?: string, seats?: Seat[] }} */
    const last = recall(`setup.${this.offer.kind}`, {});
    // A number that was left unfinished has been stored as null.
    this.setOptions(Object.fromEntries(Object.entries(last.options ?? {}).filter(([, value]) => value !== null)));
    this.table = { ...PLAIN_TABLE, ...last.table };
    this.seed = last.seed ?? "";
    this.seating.recall(last.seats ?? []);
  }
}

/**
 * @param {GameOption[]} options
 * @returns {Options}
 */
export const defaultsOf = (options) => Object.fromEntries(options.map((option) => [option.name, option.default]));
