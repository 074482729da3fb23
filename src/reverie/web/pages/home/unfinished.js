/** "Carry on": the games that are not over, with those that want you first. */

import { offerOf } from "../../games/index.js";
import { api } from "../../lib/api.js";
import { callFor } from "../../lib/attention.js";
import { poll } from "../../lib/poll.js";
import { callOf, hasCompany, isExpected, isUnderWay, nameOf, tableTitle, variantOf } from "../../table/describe.js";
import { missedEndings, unfollow } from "../../table/followed.js";
import { confirmLeaving } from "../../table/leaving.js";
import { ago, date, listed, roughDuration } from "../../text/formats.js";
import { t, tn } from "../../text/index.js";
import { button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { cardFan } from "../../ui/fan.js";
import { toastError } from "../../ui/notices.js";
import { drawnOnce } from "../../ui/patch.js";
import { redraw } from "../../ui/redraw.js";
import { scoreLine } from "../history/scores.js";
import { loadToday } from "./today.js";

/** @import { SeatInfo, TableInfo } from "../../protocol.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Home } from "./index.js" */

const REFRESH_MS = 15_000;

/** @param {TableInfo} info */
const hasStandIn = ({ seats }) => seats.some(({ yours, stand_in }) => yours && stand_in);
/** What you are wanted for, if anything. @param {TableInfo} info */
const callAt = (info) => callOf(info, info.waiting_for);
/** @param {TableInfo} info */
const keepsPeopleWaiting = (info) => callAt(info) !== null && hasCompany(info);
/** People who wait come before a seat to take back, and that before bots, which do not mind. @param {TableInfo} info */
const urgency = (info) => [callAt(info) !== null, hasStandIn(info), keepsPeopleWaiting(info)].lastIndexOf(true);
/** @param {TableInfo} info */
const yourTimeLeft = (info) => (callAt(info) ? info.seconds_left : null) ?? Number.MAX_VALUE;
/** @param {TableInfo} info */
const begunAt = ({ created }) => date(new Date(created * 1000), { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
/** @param {SeatInfo[]} seats */
const namesOf = (seats) => ({ all: seats.map(nameOf) });

/**
 * Fetch the games, and keep them up to date.
 * @param {Home} home
 * @param {AbortSignal} signal
 */
export async function followTables(home, signal) {
  const refresh = async () => {
    await loadTables(home);
    if (signal.aborted) return;
    const calling = home.tables.filter(keepsPeopleWaiting);
    const several = tn("{count} game is waiting for you", "{count} games are waiting for you", calling.length);
    callFor(calling.length > 1 ? several : (calling.map(callAt)[0] ?? null), listed(calling.map(tableTitle)));
  };
  await refresh();
  poll(REFRESH_MS, signal, refresh);
}

/** @type {WeakMap<Home, Promise<unknown>>} */
const latestRequests = new WeakMap();

/** @param {Home} home */
async function loadTables(home) {
  const request = api("/tables");
  latestRequests.set(home, request);
  /** @type {TableInfo[]} */
  const tables = (await request).tables;
  // An answer from before a game was left would bring it back, and have it followed again.
  if (latestRequests.get(home) !== request) return;
  home.ended = await missedEndings(tables);
  home.tables = tables.sort((a, b) => urgency(b) - urgency(a) || yourTimeLeft(a) - yourTimeLeft(b));
  redraw();
}

/** @param {Home} home */
export function unfinishedGames(home) {
  const rows = [...home.tables.map((info) => tableRow(info, home)), ...home.ended.map((info) => endedRow(info, home))];
  const attributes = { class: "unfinished", key: "unfinished", "aria-label": t("Unfinished games") };
  return rows.length > 0 && h("section", attributes, h("h2", {}, t("Carry on")), h("ul", { class: "tiles" }, rows));
}

/**
 * @param {TableInfo} info
 * @param {Home} home
 */
function tableRow(info, home) {
  // Leaving a game may change a rating or end a daily attempt.
  const refresh = () => Promise.all([loadTables(home), loadToday(home)]).catch(toastError);
  const leave = async () => (await confirmLeaving(info)) && refresh();
  const decline = () => api(`/tables/${info.id}/leave`, {}).then(refresh, toastError);
  const action = isExpected(info)
    ? button(t("Decline"), decline, { kind: "quiet" })
    : iconButton("trash", t("Leave this game of {game}", { game: tableTitle(info) }), leave);
  const badge = h("span", { class: "badge", "data-calls": callAt(info) !== null || hasStandIn(info) }, stateOf(info));
  return row(info, badge, linesOf(info, home.tables), action);
}

/** @param {TableInfo} info */
function stateOf(info) {
  const call = callAt(info);
  if (call) return call;
  if (hasStandIn(info)) return t("A bot is standing in for you");
  const awaited = info.seats.filter((seat, index) => seat.expected || info.waiting_for.includes(index));
  return awaited.length > 0 ? t("Waiting for {names}", { names: namesOf(awaited) }) : t("Waiting for friends");
}

/**
 * Who and what, and how it stands.
 * @param {TableInfo} info
 * @param {TableInfo[]} tables all of them, since those that began in one minute are numbered
 */
function linesOf(info, tables) {
  const { seats, yours, scores, updated, has_begun, move_count, seconds_left } = info;
  const others = seats.filter((seat) => seat.kind !== "open" && (yours.length > 1 || !seat.yours));
  const alike = tables.filter((other) => tableTitle(other) === tableTitle(info) && begunAt(other) === begunAt(info));
  const place = alike.sort((a, b) => a.created - b.created).indexOf(info) + 1;
  const progress = [
    seats.length > 1 && scores.some(Boolean) && scoreLine(scores, yours),
    has_begun && tn("{count} move", "{count} moves", move_count),
    has_begun && ago(updated),
    (!has_begun || alike.length > 1) && t("Begun {when}", { when: begunAt(info) }),
    alike.length > 1 && t("{number} of {total}", { number: place, total: alike.length }),
  ];
  const lines = [[others.length > 0 && t("with {names}", { names: namesOf(others) }), variantOf(info)], progress];
  const deadline = seconds_left !== null && h("strong", {}, t("{time} left", { time: roughDuration(Math.max(0, seconds_left)) }));
  return [...lines.map((parts) => parts.filter(Boolean).join(" · ")), deadline];
}

/**
 * @param {TableInfo} info
 * @param {Home} home
 */
function endedRow(info, home) {
  const news = isUnderWay(info) || info.yours.length === 0 ? t("No longer your seat") : t("Ended while you were away");
  const others = info.seats.filter(({ kind, yours }) => kind !== "open" && !yours);
  const dismiss = () => {
    unfollow(info.id);
    home.ended = home.ended.filter(({ id }) => id !== info.id);
  };
  const action = iconButton("close", t("Dismiss this game of {game}", { game: tableTitle(info) }), dismiss);
  return row(info, h("span", { class: "badge" }, news), [others.length > 0 && t("with {names}", { names: namesOf(others) })], action);
}

/**
 * @param {TableInfo} info
 * @param {HTMLElement} badge
 * @param {Child[]} lines
 * @param {HTMLElement} action
 */
function row(info, badge, lines, action) {
  const faces = offerOf(info).cards.filter(Boolean).slice(0, 2);
  const text = h(
    "span",
    { class: "tile-text" },
    h("span", { class: "cluster" }, h("strong", {}, tableTitle(info)), badge),
    lines.filter(Boolean).map((line) => h("span", { class: "help" }, line)),
  );
  const picture = h("div", { class: "tile-cards", "aria-hidden": true }, drawnOnce(info.game, () => cardFan(info.game, faces)));
  return h("li", { key: info.id }, h("a", { href: `#/table/${info.id}` }, picture, text), action);
}
