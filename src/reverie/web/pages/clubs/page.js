/** A club's own page. Its organisers have more buttons on it than its members. */

import { api, catalogue } from "../../lib/api.js";
import { notificationToggle } from "../../lib/attention.js";
import { poll } from "../../lib/poll.js";
import { number } from "../../text/formats.js";
import { t, tc, tn } from "../../text/index.js";
import { button, linkButton, segments } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { messagePage } from "../../ui/navigation.js";
import { toastError } from "../../ui/notices.js";
import { mount } from "../../ui/patch.js";
import { redraw } from "../../ui/redraw.js";
import { dayOf } from "../daily/dates.js";
import { levelName } from "../daily/levels.js";
import { Club } from "./club.js";
import { claimNotes, invitationPanel, membersPanel } from "./members.js";
import { openRoundForm } from "./round.js";
import { goToNewTable } from "./seated.js";
import { exportButton, standingsRule, standingsSheet } from "./standings.js";
import { currentGames, gameGroups } from "./tables.js";

/** @import { ClubTable, DailyResult } from "../../protocol.js" */

/**
 * @typedef {object} Page
 * @property {Club} club
 * @property {boolean} isLoopback whether only this computer can open the club's link
 * @property {"evening" | "standings"} span which standings are shown
 * @property {DailyResult[]} daily
 * @property {string} guestName as far as it is typed
 */

const DAILY_MS = 60_000;

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function showClub(main, id, signal) {
  const [club, { network }] = await Promise.all([Club.load(id), catalogue()]);
  /** @type {Page} */
  const page = { club, isLoopback: network.loopback, span: "evening", daily: [], guestName: "" };
  const loadDaily = async () => {
    page.daily = (await api(`${club.path}/daily/${dayOf()}`)).results;
    redraw();
  };
  await loadDaily();
  mount(main, () => (club.shutOut ? messagePage(t("This club could not be opened"), club.shutOut) : view(page)), { signal });
  const goToTable = () => goToNewTable(club.info.your_table, signal);
  club.follow(signal, { showsMoves: () => club.info.is_organiser, after: goToTable });
  poll(DAILY_MS, signal, loadDaily);
  goToTable();
}

/** @param {Page} page */
function view(page) {
  const { club } = page;
  const { name, season, tables, rounds } = club.info;
  const invitation = invitationPanel(club, page.isLoopback);
  const now = [claimNotes(club), nextStep(club), rounds === 0 && invitation, ...games(club, tables)];
  return h(
    "div",
    { class: "page club" },
    h("header", {}, h("p", { class: "eyebrow" }, t("Season {number}", { number: season })), h("h1", {}, name)),
    h(
      "div",
      { class: "club-columns" },
      h("div", { class: "stack" }, ...now),
      h("div", { class: "stack club-aside" }, standingsPanel(page), dailyPanel(page.daily)),
      h("div", { class: "stack" }, membersPanel(club, page), rounds > 0 && invitation),
    ),
  );
}

/**
 * An organiser is shown all the tables of the moment, and a member their own. The rest are folded away.
 * @param {Club} club
 * @param {ClubTable[]} tables
 */
function games(club, tables) {
  const { is_organiser, you } = club.info;
  const shown = currentGames(tables).filter(({ seats }) => is_organiser || seats.some(({ member }) => member === you));
  const others = tables.filter((table) => !shown.includes(table));
  const fold = h("details", { key: "others" }, h("summary", {}, t("The evening's other games")), h("div", { class: "stack" }, gameGroups(others, club)));
  return [gameGroups(shown, club), others.length > 0 && fold];
}

/** What the person is to do now: go to their table, wait for it, or seat a round. @param {Club} club */
function nextStep(club) {
  const { id, you, your_table, is_organiser, invite } = club.info;
  const plays = club.players.some((member) => member.id === you);
  const waiting = is_organiser
    ? [tn("{count} player has joined", "{count} players have joined", club.players.length), t("Seat a round, and every phone goes to its table.")]
    : [t("Waiting for the next round"), t("Keep this page open. It takes you to your table by itself.")];
  const [title, help] = your_table ? [t("Your table is ready")] : waiting;
  return h(
    "section",
    { class: "panel stack club-next", key: "next" },
    h("div", {}, h("h2", {}, title), help && h("p", { class: "muted" }, help)),
    h(
      "div",
      { class: "cluster" },
      your_table && linkButton(t("Go to your table"), `#/table/${your_table}`, { kind: "primary" }),
      is_organiser && button(t("Seat a round"), () => openRoundForm(club), { kind: your_table ? undefined : "primary", icon: "people" }),
      is_organiser && linkButton(t("The room's screen"), `#/club/${id}/screen`, { icon: "eye" }),
      linkButton(t("Score a game with real cards"), `#/pad?club=${id}`, { icon: "cards" }),
      !plays && linkButton(t("Play as well"), `#/club/${id}/join/${invite.code}`, { kind: "quiet" }),
    ),
    plays && notificationToggle(),
  );
}

/** @param {Page} page */
function standingsPanel(page) {
  const { club, span } = page;
  const { id, season, you, is_organiser } = club.info;
  /** @type {[Page["span"], string][]} */
  const spans = [["evening", t("Latest evening")], ["standings", t("Whole season")]];
  return h(
    "section",
    { class: "panel stack club-standings", key: "standings" },
    h("h2", {}, t("Standings")),
    segments(t("Standings of"), spans, span, (chosen) => (page.span = chosen)),
    standingsSheet(club.info[span], you),
    standingsRule(),
    h(
      "div",
      { class: "cluster club-links" },
      club.info[span].length > 0 && exportButton(club, `evening=${span === "evening"}`),
      linkButton(t("All games and seasons"), `#/club/${id}/season/${season}`, { kind: "quiet", icon: "list" }),
      is_organiser && club.info.standings.length > 0 && button(t("Start a new season"), () => startSeason(club).catch(toastError), { kind: "quiet", icon: "flag" }),
    ),
  );
}

/** @param {Club} club */
async function startSeason(club) {
  const after = club.info.season;
  const text = t("The standings start afresh. This season's can still be seen and exported.");
  if (await confirmed(t("Start a new season?"), text, t("Start a new season"))) await club.change("/seasons", { after });
}

/** @param {DailyResult[]} results */
function dailyPanel(results) {
  /** @param {DailyResult} result */
  const row = ({ name, level, has_won, points }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td", {}, levelName(level)),
      h("td", {}, h("span", { class: "badge", "data-outcome": has_won ? "won" : "lost" }, has_won ? tc("a game's outcome", "Won") : tc("a game's outcome", "Lost"))),
      h("td", {}, number(points)),
    );
  const headings = [t("Name"), t("Level"), t("Result"), t("Points")].map((label) => h("th", { scope: "col" }, label));
  return h(
    "section",
    { class: "panel stack", key: "daily" },
    h("h2", {}, h("a", { href: "#/daily" }, t("Today's daily"))),
    results.length > 0
      ? h("table", { class: "sheet" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, results.map(row)))
      : h("p", { class: "muted" }, t("No member has finished it yet.")),
  );
}
