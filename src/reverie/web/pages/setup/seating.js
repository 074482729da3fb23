/** Choosing who sits where. */

import { botChoices, botLabel, ratingText, rungOf, usualLevel } from "../../lib/ladder.js";
import { nameInput, profile } from "../../lib/profile.js";
import { hasServer } from "../../lib/transport.js";
import { t } from "../../text/index.js";
import { select } from "../../ui/controls.js";
import { h, set } from "../../ui/dom.js";

/** @import { Catalogue, SeatRequest } from "../../protocol.js" */

/** @typedef {{ who?: string, name?: string }} Seat `who` is "person", "friend" or a bot's level */

/** The seats of a table to be. It keeps what was chosen for a seat while there are fewer players. */
export class Seating {
  /** @type {Seat[]} by seat, what differs from the usual */
  #chosen = [];

  /**
   * @param {Catalogue} catalogue
   * @param {string} game
   * @param {number} ownSeat where the person sits until they choose otherwise
   */
  constructor(catalogue, game, ownSeat = 0) {
    this.catalogue = catalogue;
    this.game = game;
    this.ownSeat = ownSeat;
    /** Who has the other seats, until someone is chosen for them. */
    this.others = usualLevel(catalogue, game);
  }

  /** @returns {[string, string][]} */
  get choices() {
    /** @type {[string, string][]} */
    const friend = hasServer ? [["friend", t("Invited friend")]] : [];
    return [["person", t("At this screen")], ...friend, ...botChoices(this.catalogue, this.game)];
  }

  /**
   * @param {number} players
   * @returns {Required<Seat>[]}
   */
  seats(players) {
    return Array.from({ length: players }, (_, seat) => {
      const usual = seat === this.ownSeat ? { who: "person", name: profile.name ?? "" } : { who: this.others, name: "" };
      return { ...usual, ...this.#chosen[seat] };
    });
  }

  /**
   * @param {number} seat
   * @param {Seat} change
   */
  choose(seat, change) {
    this.#chosen[seat] = { ...this.#chosen[seat], ...change };
  }

  /** Give all the seats but the person's own to one kind of player. @param {string} who */
  fillWith(who) {
    this.others = who;
    this.#chosen = this.#chosen.map((seat, index) => (index !== this.ownSeat && seat?.name ? { name: seat.name } : {}));
  }

  /**
   * @param {number} players
   * @returns {SeatRequest[]}
   */
  requests(players) {
    return this.seats(players).map(({ who, name }) => {
      if (who === "person") return { kind: who, name: name.trim() || undefined };
      return who === "friend" ? { kind: who } : { kind: "bot", level: who };
    });
  }

  /** The seats without the usual bot and the person's own name, so that those follow later changes. */
  toRemember() {
    const usualBot = usualLevel(this.catalogue, this.game);
    const mostPlayers = this.catalogue.games.find(({ name }) => name === this.game)?.options.find(({ name }) => name === "players")?.high;
    return this.seats(mostPlayers ?? 1).map(({ who, name }, seat) => {
      const isOwn = seat === this.ownSeat;
      return { ...((isOwn || who !== usualBot) && { who }), ...((!isOwn || name !== (profile.name ?? "")) && { name }) };
    });
  }

  /** @param {Seat[]} seats from `toRemember`. A bot of the host's own may have gone since. */
  recall(seats) {
    const available = this.choices.map(([who]) => who);
    this.#chosen = seats.map((seat) => (!seat.who || available.includes(seat.who) ? seat : {}));
  }
}

/**
 * @param {Seating} seating
 * @param {number} players
 */
export function seatPicker(seating, players) {
  const seats = seating.seats(players);
  const strengths = [...new Set(seats.map(({ who }) => who))].flatMap((who) => strengthOf(seating, who) ?? []);
  return h(
    "fieldset",
    { class: "field seats", key: "seats" },
    h("legend", {}, t("Seats, in order of play")),
    seats.map((seat, index) => seatRow(seating, seat, index)),
    strengths.length > 0 && h("p", { class: "help" }, strengths.join(" ")),
  );
}

/**
 * @param {Seating} seating
 * @param {Required<Seat>} seat
 * @param {number} index
 */
function seatRow(seating, { who, name }, index) {
  const number = index + 1;
  const player = select(seating.choices, who, (chosen) => seating.choose(index, { who: chosen }));
  const naming = nameInput(name, (typed) => seating.choose(index, { name: typed }));
  return h(
    "div",
    { class: "seat-row" },
    h("span", { class: "seat-number", "aria-hidden": true }, number),
    set(player, { "aria-label": t("Seat {number}", { number }) }),
    who === "person" && set(naming, { placeholder: t("Player {number}", { number }), "aria-label": t("Name for seat {number}", { number }) }),
  );
}

/**
 * Say where a bot stands on the ladder, if it is on it.
 * @param {Seating} seating
 * @param {string} level
 */
function strengthOf({ catalogue, game }, level) {
  const rung = rungOf(catalogue, game, level);
  if (!rung?.rating) return null;
  const facts = { bot: botLabel(level), rung: rung.level, top: catalogue.ladders[game].length, rating: ratingText(rung.rating) };
  return rung.name ? t("{bot}: rung {rung} of {top}, rated {rating}.", facts) : t("{bot}: rated {rating}.", facts);
}
