/** A table in words. */

import { dailyOffer, entryOf, gameNamed, offerOf } from "../games/index.js";
import { botName, isAgainstBots } from "../lib/ladder.js";
import { duration, listed, ownName } from "../lib/words.js";
import { dailyOf } from "../personal/dates.js";

/** @import { SeatInfo, SeatView, TableInfo } from "../protocol.js" */
/** @import { Player } from "../types.js" */

/** @typedef {Pick<TableInfo, "game" | "options">} Played a table, a record or a deal */

const SLOW_SECONDS = 3600;

/** @param {Played} played */
export const gameTitle = (played) => offerOf(played).title;

/** @param {Played & Pick<TableInfo, "origin">} info */
export const tableTitle = (info) => (dailyOf(info.origin) ? dailyOffer().daily.title : gameTitle(info));

/** The house rules that are on, each as part of a sentence. @param {Played} played */
export function houseRulesOf({ game, options }) {
  const changed = entryOf(game).options.filter((each) => each.house && (options[each.name] ?? each.default) !== each.default);
  return changed.map(({ name, label }) => {
    const value = options[name];
    return gameNamed(game).options?.[name]?.inBrief?.(value, options) ?? `${label.toLowerCase()}: ${value}`;
  });
}

/** @param {Played} played */
export function houseRulesLine(played) {
  const rules = houseRulesOf(played);
  return rules.length > 0 && `House rules: ${listed(rules)}`;
}

/** The options worth a mention, other than house rules. @param {Played} played */
export const formatOf = (played) => offerOf(played).variant(played.options).filter(Boolean).join(" · ");

/** All the options worth a mention, in a line. @param {Played} played */
export const variantOf = (played) => [formatOf(played), houseRulesLine(played)].filter(Boolean).join(" · ");

/**
 * What everyone at the table should know about how it was set up.
 * @param {TableInfo} info
 */
export function tableBadges({ memory_aid, hints, seats, seed, prepared, origin, spectators, unrated, yours }) {
  const isCompany = seats.filter(({ kind }) => kind !== "bot").length > 1;
  return [
    yours.length > 0 && isAgainstBots(unrated) && origin !== "tutorial" && (unrated.length > 0 ? "Unrated" : "Rated"),
    memory_aid && "Memory aid",
    hints && isCompany && "Hints allowed",
    seed !== null && `Seed ${seed}`,
    prepared && !origin && "Prepared deal",
    spectators > 0 && `${spectators} watching`,
  ].flatMap((badge) => badge || []);
}

/** Whether the timer is for a whole turn, and runs while everyone is away. @param {{ turn_seconds?: number | null }} table */
export const isSlow = ({ turn_seconds }) => (turn_seconds ?? 0) > SLOW_SECONDS;

/** All of its settings, in a line. @param {TableInfo} info */
export function tableDetails(info) {
  const timer = info.turn_seconds && `${duration(info.turn_seconds)} a ${isSlow(info) ? "turn" : "move"}`;
  return [variantOf(info), timer, ...tableBadges(info)].filter(Boolean).join(" · ");
}

/** Whether this is a rematch that you have not answered. @param {TableInfo} info */
export const isExpected = ({ seats }) => seats.some(({ yours, expected }) => yours && expected);

/** Whether a table follows this one, and has a seat for you. @param {TableInfo} info */
export const hasRematch = ({ rematch, rematch_by, declined, yours }) =>
  rematch !== null && yours.length > 0 && !declined.some((seat) => seat === rematch_by || yours.includes(seat));

/**
 * What you are wanted for at a table, if anything.
 * @param {TableInfo} info
 * @param {number[]} awaited the seats that must act
 */
export function callOf(info, awaited) {
  if (info.claims.length > 0) return "A request for a seat";
  if (isExpected(info)) return "Rematch offered";
  return awaited.some((seat) => info.seats[seat].yours && !info.seats[seat].stand_in) ? "Your turn" : null;
}

/**
 * Whether someone else is idle, or away when they should be here, with no bot standing in.
 * @param {SeatInfo} seat
 * @param {TableInfo} info
 */
export const isHoldingUp = ({ kind, yours, stand_in, expected, connected, idle }, info) =>
  kind === "person" && !yours && !stand_in && (idle || (!connected && (expected || !isSlow(info))));

/** @param {TableInfo} info */
export const isUnderWay = ({ status }) => status === "waiting" || status === "playing";

/** @param {TableInfo} info */
export const hasCompany = ({ seats }) => seats.some(({ kind, yours }) => kind === "person" && !yours);

/**
 * @param {SeatInfo} seat
 * @param {TableInfo} info
 */
export function presenceOf({ kind, name, level, connected, yours, stand_in, expected, idle }, info) {
  if (kind === "open") return info.has_begun ? "to be taken" : "not here yet";
  if (expected && !yours) return "has not answered yet";
  if (stand_in) return "a bot is standing in";
  if (kind === "bot" && ownName(level)) return "";
  if (kind === "bot") return name.toLowerCase().includes(level ?? "") ? "" : botName(level ?? "");
  if (yours) return info.yours.length > 1 ? "at this screen" : "you";
  return !connected ? "not connected" : idle ? "idle" : "connected";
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
  const holdUps = info.seats.filter((each, seat) => seats.includes(seat) && isHoldingUp(each, info));
  const why = holdUps.map(({ name, connected }) => (connected ? `${name} has not moved for a while.` : `${name} is not connected.`));
  return { title: `Waiting for ${names}`, detail: why.join(" ") };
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
