/** "Carry on": the games that are not over, with those that want you first. */

import { api } from "../lib/api.js";
import { callFor } from "../lib/attention.js";
import { button, iconButton } from "../lib/controls.js";
import { h, refill, set } from "../lib/dom.js";
import { toastError } from "../lib/notices.js";
import { poll } from "../lib/poll.js";
import { ago, counted, listed, timeLeft } from "../lib/words.js";
import { callOf, hasCompany, isExpected, isUnderWay, tableTitle, variantOf } from "../table/describe.js";
import { missedEndings, unfollow } from "../table/followed.js";
import { confirmLeaving } from "../table/people.js";

/** @import { TableInfo } from "../protocol.js" */

const REFRESH_MS = 15_000;

/** @param {TableInfo} info */
const callAt = (info) => callOf(info, info.waiting_for);
/** People who wait come before bots, which do not mind. @param {TableInfo} info */
const urgency = (info) => (callAt(info) ? (hasCompany(info) ? 2 : 1) : 0);
/** @param {TableInfo} info */
const yourDeadline = (info) => (callAt(info) && info.deadline) || Number.MAX_VALUE;
/** @param {TableInfo} info */
const begunAt = ({ created }) =>
  new Date(created * 1000).toLocaleString("en-GB", { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/**
 * The section, which keeps itself up to date.
 * @param {AbortSignal} signal
 */
export async function unfinished(signal) {
  const section = h("section", { "aria-label": "Unfinished games" });
  const refresh = async () => {
    /** @type {TableInfo[]} */
    const tables = (await api("/tables")).tables;
    const ended = await missedEndings(tables);
    if (signal.aborted) return;
    tables.sort((a, b) => urgency(b) - urgency(a) || yourDeadline(a) - yourDeadline(b));
    const calling = tables.filter((info) => urgency(info) === 2);
    const call = calling.length > 1 ? `${calling.length} games are waiting for you` : calling[0] && callAt(calling[0]);
    callFor(call ?? null, listed(calling.map(tableTitle)));
    const isEmpty = tables.length + ended.length === 0;
    set(section, { class: isEmpty ? null : "unfinished", hidden: isEmpty });
    const lines = tables.map((info) => linesOf(info, tables));
    refill(section, [tables, lines, ended], () => {
      const rows = tables.map((info, index) => tableRow(info, lines[index], refresh));
      return !isEmpty && [h("h2", {}, "Carry on"), h("ul", {}, rows, ended.map((info) => endedRow(info, refresh)))];
    });
  };
  await refresh();
  poll(REFRESH_MS, signal, refresh);
  return section;
}

/**
 * Who and what, and how it stands.
 * @param {TableInfo} info
 * @param {TableInfo[]} tables all of them, since those that began in one minute are numbered
 */
function linesOf(info, tables) {
  const { seats, yours, scores, updated, has_begun, move_count } = info;
  const others = seats.filter((seat) => seat.kind !== "open" && (yours.length > 1 || !seat.yours)).map(({ name }) => name);
  const alike = tables.filter((other) => tableTitle(other) === tableTitle(info) && begunAt(other) === begunAt(info));
  const number = alike.length > 1 && `${alike.sort((a, b) => a.created - b.created).indexOf(info) + 1} of ${alike.length}`;
  const score = seats.length > 1 && scores.some(Boolean) && [scores[yours[0]], ...scores.filter((_, seat) => seat !== yours[0])].join(" – ");
  return [
    [others.length > 0 && `with ${listed(others)}`, variantOf(info)],
    [score, has_begun && `${counted(move_count, "move")}, the last ${ago(updated)}`],
    [`Begun ${begunAt(info)}`, number, info.deadline && timeLeft(info.deadline)],
  ].map((parts) => parts.filter(Boolean).join(" · "));
}

/**
 * @param {TableInfo} info
 * @param {string[]} lines
 * @param {() => Promise<void>} refresh
 */
function tableRow(info, lines, refresh) {
  const title = tableTitle(info);
  const awaited = info.seats.filter((seat, index) => seat.expected || info.waiting_for.includes(index)).map(({ name }) => name);
  const call = callAt(info);
  const state = h("span", { class: "badge", "data-calls": call !== null }, call ?? `Waiting for ${listed(awaited) || "friends"}`);
  const leave = async () => (await confirmLeaving(info)) && refresh().catch(toastError);
  const decline = () => api(`/tables/${info.id}/leave`, {}).then(refresh).catch(toastError);
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/table/${info.id}` },
      h("span", { class: "cluster" }, h("strong", {}, title), state),
      lines.map((line) => line !== "" && h("span", { class: "help" }, line)),
    ),
    isExpected(info) ? button("Decline", decline, { kind: "quiet" }) : iconButton("trash", `Leave this game of ${title}`, leave),
  );
}

/**
 * @param {TableInfo} info
 * @param {() => Promise<void>} refresh
 */
function endedRow(info, refresh) {
  const title = tableTitle(info);
  const news = isUnderWay(info) || info.yours.length === 0 ? "No longer your seat" : "Ended while you were away";
  const others = info.seats.filter(({ kind, yours }) => kind !== "open" && !yours).map(({ name }) => name);
  const dismiss = () => (unfollow(info.id), refresh().catch(toastError));
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/table/${info.id}` },
      h("span", { class: "cluster" }, h("strong", {}, title), h("span", { class: "badge" }, news)),
      others.length > 0 && h("span", { class: "help" }, `with ${listed(others)}`),
    ),
    iconButton("close", `Dismiss this game of ${title}`, dismiss),
  );
}
