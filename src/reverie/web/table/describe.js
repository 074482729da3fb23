/** A table in words. */

import { dailyOffer, gameNamed, offerOf } from "../games/index.js";
import { spellOut } from "../games/shared/spell.js";
import { listed, sentence } from "../lib/words.js";
import { dailyOf } from "../personal/dates.js";

/** @import { SeatInfo, SeatView, TableInfo } from "../protocol.js" */
/** @import { Player } from "../types.js" */

/** @typedef {Pick<TableInfo, "game" | "options">} Played a table, a record or a deal */

/** @param {Played} played */
export const gameTitle = (played) => offerOf(played).title;

/** @param {Played & Pick<TableInfo, "origin">} info */
export const tableTitle = (info) => (dailyOf(info.origin) ? dailyOffer().daily.title : gameTitle(info));

/** The options worth a mention, in a line. @param {Played} played */
export const variantOf = (played) => offerOf(played).variant(played.options).filter(Boolean).join(" · ");

/**
 * What everyone at the table should know about how it was set up.
 * @param {TableInfo} info
 */
export function tableBadges({ memory_aid, hints, seats, seed, prepared, origin, spectators }) {
  const isCompany = seats.filter(({ kind }) => kind !== "bot").length > 1;
  return [
    memory_aid && "Memory aid",
    hints && isCompany && "Hints allowed",
    seed !== null && `Seed ${seed}`,
    prepared && !origin && "Prepared deal",
    spectators > 0 && `${spectators} watching`,
  ].flatMap((badge) => badge || []);
}

/**
 * @param {SeatInfo} seat
 * @param {TableInfo} info
 */
export function presenceOf({ kind, name, level, connected, yours, stand_in }, info) {
  if (kind === "open") return "not here yet";
  if (stand_in) return "a bot is standing in";
  if (kind === "bot") return name.toLowerCase().includes(level ?? "") ? "" : `${level} bot`;
  if (yours) return info.yours.length > 1 ? "at this screen" : "you";
  return connected ? "connected" : "not connected";
}

/**
 * @param {TableInfo} info
 * @returns {Player[]}
 */
export function playersOf(info) {
  return info.seats.map((seat) => ({
    name: seat.name,
    note: presenceOf(seat, info),
    bot: seat.kind === "bot" || seat.stand_in,
    away: seat.kind === "person" && !seat.connected && !seat.yours && !seat.stand_in,
  }));
}

/**
 * @param {TableInfo} info
 * @param {number[]} seats those who must act
 */
export function waitingFor(info, seats) {
  const players = playersOf(info).filter((_, seat) => seats.includes(seat));
  if (players.length === 0) return { title: "One moment…" };
  const names = listed(players.map(({ name }) => name));
  if (players.every(({ bot }) => bot)) return { title: `${names} ${players.length > 1 ? "are" : "is"} thinking…` };
  const away = players.filter((player) => player.away).map(({ name }) => name);
  return { title: `Waiting for ${names}`, detail: away.length > 0 ? `Not connected: ${listed(away)}.` : "" };
}

/**
 * @param {TableInfo} info
 * @param {SeatView} view a finished game
 */
export function verdictOf(info, { winners }) {
  const { seats, yours } = info;
  const { solitaire } = offerOf(info);
  if (solitaire) return winners.length > 0 ? solitaire.won : solitaire.lost;
  const names = listed(winners.map((seat) => seats[seat].name));
  if (winners.length > 1) return `${names} share the win`;
  return yours.length === 1 && yours[0] === winners[0] ? "You win" : `${names} wins`;
}

/**
 * @param {string} game
 * @param {{ moves: string[], reason: string }} hint
 */
export function adviceOf(game, { moves, reason }) {
  if (moves.length === 0) return "Thinking of a hint…";
  return spellOut(game, `Hint: ${moves.map(gameNamed(game).phrase).join(", then ")}. ${sentence(reason)}`);
}
