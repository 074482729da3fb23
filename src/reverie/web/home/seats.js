/** Choosing who sits where. */

import { select } from "../lib/controls.js";
import { fill, h, set } from "../lib/dom.js";
import { botChoices, botName, rungOf, usualLevel } from "../lib/ladder.js";
import { needsServer } from "../lib/needs-server.js";
import { profile } from "../lib/profile.js";
import { hasServer } from "../lib/transport.js";
import { capitalised } from "../lib/words.js";

/** @import { Catalogue, SeatRequest } from "../protocol.js" */

export class SeatPicker {
  element = h("fieldset", { class: "field seats" });
  /** @type {{ row: HTMLElement, who: string, name: HTMLInputElement }[]} `who`: "person", "friend" or a level */
  #seats = [];
  #count = 0;
  #strengths = h("p", { class: "help" });
  #catalogue;
  #game;
  #ownSeat;

  /**
   * @param {Catalogue} catalogue
   * @param {string} game
   * @param {number} ownSeat where the person sits until they choose otherwise
   */
  constructor(catalogue, game, ownSeat = 0) {
    this.#game = game;
    this.#ownSeat = ownSeat;
    this.#catalogue = catalogue;
  }

  /** @returns {SeatRequest[]} */
  get value() {
    return this.#seats.slice(0, this.#count).map(({ who, name }) => {
      if (who === "person") return { kind: who, name: name.value.trim() || undefined };
      return who === "friend" ? { kind: who } : { kind: "bot", level: who };
    });
  }

  /** @param {number} count */
  resize(count) {
    this.#count = count;
    while (this.#seats.length < count) this.#addSeat();
    fill(
      this.element,
      h("legend", {}, "Seats, in order of play"),
      this.#seats.slice(0, count).map(({ row }) => row),
      this.#strengths,
      !hasServer && count > 1 && needsServer("Friends on their own phones need a server."),
    );
    this.#drawStrengths();
  }

  #drawStrengths() {
    const levels = new Set(this.value.flatMap(({ level }) => level ?? []));
    const lines = [...levels].flatMap((level) => {
      const rung = rungOf(this.#catalogue, this.#game, level);
      if (!rung) return [];
      const facts = [rung.name && `rung ${rung.level} of ${this.#catalogue.ladders[this.#game].length}`, rung.rating && `rated ${Math.round(rung.rating)}`];
      return facts.some(Boolean) ? `${capitalised(botName(level))}: ${facts.filter(Boolean).join(", ")}.` : [];
    });
    fill(set(this.#strengths, { hidden: lines.length === 0 }), lines.join(" "));
  }

  #addSeat() {
    const { limits } = this.#catalogue;
    const number = this.#seats.length + 1;
    const isOwn = number === this.#ownSeat + 1;
    const name = h("input", {
      type: "text",
      placeholder: `Player ${number}`,
      maxlength: limits.name_length,
      hidden: !isOwn,
    });
    set(name, { "aria-label": `Name for seat ${number}`, value: isOwn ? profile.name : "" });
    const seat = { row: h("div", { class: "seat-row" }), who: isOwn ? "person" : usualLevel(this.#catalogue, this.#game), name };
    const bots = botChoices(this.#catalogue, this.#game);
    /** @type {[string, string][]} */
    const friend = hasServer ? [["friend", "Invited friend"]] : [];
    const who = select([["person", "At this screen"], ...friend, ...bots], seat.who, (chosen) => {
      seat.who = chosen;
      name.hidden = chosen !== "person";
      this.#drawStrengths();
    });
    fill(
      seat.row,
      h("span", { class: "seat-number", "aria-hidden": true }, number),
      set(who, { "aria-label": `Seat ${number}` }),
      name,
    );
    this.#seats.push(seat);
  }
}
