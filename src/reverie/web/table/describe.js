/** A table in words. */

import { dailyOffer, entryOf, offerOf, readingOf } from "../games/index.js";
import { botName, isAgainstBots, ownName } from "../lib/ladder.js";
import { dailyOf } from "../pages/daily/dates.js";
import { say, t, tc, tn } from "../text/index.js";

/** @import { GamePreset, SeatInfo, SeatView, TableInfo } from "../protocol.js" */
/** @import { Player } from "../types.js" */

/** @typedef {Pick<TableInfo, "game" | "options">} Played a table, a record or a deal */

const SLOW_SECONDS = 3600;

/** Labels in a row, without the empty ones. @param {unknown[]} labels */
const inLine = (labels) => labels.filter(Boolean).join(" · ");

/** @param {SeatInfo} seat */
export const nameOf = (seat) => say(seat.name_phrase);

/** The players' names, by seat. @param {TableInfo} info */
export const namesOf = ({ seats }) => seats.map(nameOf);

/** @param {Played} played */
export const gameTitle = (played) => offerOf(played).title;

/** @param {Played & Pick<TableInfo, "origin">} info */
export const tableTitle = (info) => (dailyOf(info.origin) ? dailyOffer().daily.title : gameTitle(info));

/** A label for each house rule that is on. @param {Played} played */
export function houseRulesOf({ game, options }) {
  const changed = entryOf(game).options.filter((each) => each.house && (options[each.name] ?? each.default) !== each.default);
  return changed.map(({ name }) => readingOf({ game, options }, name));
}

/** @param {Played} played */
export function houseRulesLine(played) {
  const rules = houseRulesOf(played);
  return rules.length > 0 && t("House rules: {rules}", { rules: inLine(rules) });
}

/** The house rules in a word or two: the name of the preset that they make up, if there is one. @param {Played} played */
export function houseRulesInBrief({ game, options }) {
  const rules = inLine(houseRulesOf({ game, options }));
  const isPlayed = (/** @type {GamePreset} */ preset) =>
    preset.options.players === options.players && inLine(houseRulesOf({ game, options: preset.options })) === rules;
  const preset = entryOf(game).presets.find(isPlayed);
  return preset ? say(preset.title_phrase) : t("House rules");
}

/** The options worth a mention, other than house rules. @param {Played} played */
export const formatOf = (played) => inLine(offerOf(played).variant(played.options));

/** All the options worth a mention, in a line. @param {Played} played */
export const variantOf = (played) => inLine([formatOf(played), houseRulesLine(played)]);

/**
 * What everyone at the table should know about how it was set up.
 * @param {TableInfo} info
 */
export function tableBadges({ memory_aid, hints, seats, seed, prepared, origin, spectators, unrated, yours }) {
  const isCompany = seats.filter(({ kind }) => kind !== "bot").length > 1;
  return [
    yours.length > 0 && isAgainstBots(unrated) && origin !== "tutorial" && (unrated.length > 0 ? t("Unrated") : t("Rated")),
    spectators > 0 && tn("{count} watching", "{count} watching", spectators),
    memory_aid && t("Memory aid"),
    hints && isCompany && t("Hints allowed"),
    seed !== null && t("Seed {seed}", { seed: String(seed) }),
    prepared && !origin && t("Prepared deal"),
  ].flatMap((badge) => badge || []);
}

/** Whether the timer is for a whole turn, and runs while everyone is away. @param {{ turn_seconds?: number | null }} table */
export const isSlow = ({ turn_seconds }) => (turn_seconds ?? 0) > SLOW_SECONDS;

/** All of its settings, in a line. @param {TableInfo} info */
export function tableDetails(info) {
  const time = { seconds: info.turn_seconds ?? 0 };
  const timer = isSlow(info) ? t("{time} a turn", { time }) : time.seconds > 0 && t("{time} a move", { time });
  return inLine([variantOf(info), timer, ...tableBadges(info)]);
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
  if (info.claims.length > 0) return t("A request for a seat");
  if (isExpected(info)) return t("Rematch offered");
  return awaited.some((seat) => info.seats[seat].yours && !isPlayedByBot(info.seats[seat])) ? t("Your turn") : null;
}

/** @param {SeatInfo} seat */
export const isPlayedByBot = ({ kind, stand_in, resigned }) => kind === "bot" || stand_in || resigned;

/**
 * Whether someone else is idle, or away when they should be here, with no bot standing in.
 * @param {SeatInfo} seat
 * @param {TableInfo} info
 */
export function isHoldingUp(seat, info) {
  const { kind, yours, expected, connected, idle } = seat;
  return kind === "person" && !yours && !isPlayedByBot(seat) && (idle || (!connected && (expected || !isSlow(info))));
}

/** @param {TableInfo} info */
export const isUnderWay = ({ status }) => status === "waiting" || status === "playing";

/** @param {TableInfo} info */
export const hasCompany = ({ seats }) => seats.some(({ kind, yours }) => kind === "person" && !yours);

/**
 * What goes under a seat's name.
 * @param {SeatInfo} seat
 * @param {TableInfo} info
 */
export function presenceOf({ kind, name_phrase, level, connected, yours, stand_in, expected, idle, resigned }, info) {
  if (resigned) return tc("under a name", "resigned");
  if (kind === "open") return info.has_begun ? t("to be taken") : t("not here yet");
  if (expected && !yours) return t("has not answered yet");
  if (stand_in) return t("a bot is standing in");
  if (kind === "bot") return isNamedForItsLevel(name_phrase, level) ? "" : botName(level ?? "");
  if (yours) return info.yours.length > 1 ? t("at this screen") : tc("under a name", "you");
  if (!connected) return t("not connected");
  return idle ? tc("under a name", "idle") : tc("under a name", "connected");
}

/**
 * Whether a bot goes by the name that the table made up for it, which gives its level, and not by one that it was given.
 * @param {SeatInfo["name_phrase"]} name
 * @param {string | null} level
 */
const isNamedForItsLevel = (name, level) => Boolean(ownName(level)) || name.id !== "{text}";

/**
 * @param {TableInfo} info
 * @returns {Player[]}
 */
export function playersOf(info) {
  return info.seats.map((seat) => {
    const you = seat.yours && info.yours.length === 1;
    const bot = isPlayedByBot(seat);
    const away = seat.kind === "person" && !seat.connected && !seat.yours && !bot;
    return { name: nameOf(seat), note: you && !bot ? "" : presenceOf(seat, info), you, bot, away, resigned: seat.resigned };
  });
}

/**
 * Whom the game is waiting for, and why if they are holding it up.
 * @param {TableInfo} info
 * @param {number[]} awaited the seats that must act
 */
export function waitingFor(info, awaited) {
  const seats = awaited.map((seat) => info.seats[seat]);
  if (seats.length === 0) return { title: t("One moment…") };
  const names = { all: seats.map(nameOf) };
  if (seats.every(isPlayedByBot)) return { title: tn("{names} is thinking…", "{names} are thinking…", seats.length, { names }) };
  const reasons = seats.filter((seat) => isHoldingUp(seat, info)).map((seat) => {
    const name = nameOf(seat);
    return seat.connected ? t("{name} has not moved for a while.", { name }) : t("{name} is not connected.", { name });
  });
  return { title: t("Waiting for {names}", { names }), detail: reasons.join(" ") };
}

/**
 * Who won.
 * @param {TableInfo} info
 * @param {SeatView} view a finished game
 */
export function verdictOf(info, { winners }) {
  const { solitaire } = offerOf(info);
  if (solitaire) return winners.length > 0 ? solitaire.won : solitaire.lost;
  const names = winners.map((seat) => nameOf(info.seats[seat]));
  if (names.length > 1) return t("{names} share the win", { names: { all: names } });
  return info.yours.length === 1 && info.yours[0] === winners[0] ? t("You win") : t("{name} wins", { name: names[0] });
}

/**
 * Why the game ended.
 * @param {TableInfo} info
 * @param {SeatView} view a finished game
 */
export const endingOf = (info, { ending }) => (ending ? say(ending.text_phrase, namesOf(info)) : "");
