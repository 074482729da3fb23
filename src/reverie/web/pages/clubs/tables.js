/** A club's games: who sits where, how far each table has got, and how it ended. */

import { gameTitle } from "../../table/describe.js";
import { date, number, percent } from "../../text/formats.js";
import { t, tc, tn } from "../../text/index.js";
import { iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { memberName } from "./club.js";
import { openTableControls } from "./controls.js";

/** @import { ClubSeat, ClubTable, Correction } from "../../protocol.js" */
/** @import { Club } from "./club.js" */

/**
 * Pick the games of the moment: the latest round, any that go on, and those with real cards since that round.
 * @param {ClubTable[]} tables the oldest first
 */
export function currentGames(tables) {
  const latest = tables.findLast(({ round }) => round !== null)?.created ?? 0;
  return tables.filter(({ created, status }) => created >= latest || status === "playing");
}

/**
 * Show games round by round, the latest first.
 * @param {ClubTable[]} tables the oldest first
 * @param {Club | null} club null on the room's screen, which is nobody's own and has no buttons
 */
export function gameGroups(tables, club) {
  return [...new Set(tables.map(({ round }) => round))].reverse().map((round) => {
    const group = tables.filter((table) => table.round === round);
    const notes = round === null ? [] : [gameTitle(group[0]), dayOfPlay(group[0]), group[0].same_deals && t("The same cards for all")];
    return h(
      "section",
      { class: "club-round", key: `round ${round}` },
      h("h2", {}, round === null ? t("With real cards") : t("Round {number}", { number: round })),
      h("p", { class: "help" }, notes.filter(Boolean).join(" · ")),
      h("div", { class: "club-tables" }, group.map((table) => tableCard(table, club))),
    );
  });
}

/** @param {ClubTable} table */
const dayOfPlay = ({ created }) => date(new Date(created * 1000));

/** @param {ClubTable} table */
const tableName = (table) => (table.number === null ? gameTitle(table) : t("Table {number}", { number: table.number }));

/**
 * @param {ClubTable} table
 * @param {Club | null} club
 */
function tableCard(table, club) {
  const title = tableName(table);
  const you = club?.info.you;
  // A member's page is not told of every move, so it shows no progress that would go stale.
  const isLive = !club || club.info.is_organiser;
  const manage = club?.info.is_organiser && iconButton("sliders", t("Manage {table}", { table: title }), () => openTableControls(club, table, title));
  return h(
    "div",
    { class: "panel club-table", key: table.id, "data-void": table.is_void, "data-yours": table.seats.some(({ member }) => member === you) },
    h("div", { class: "club-heading" }, h("h3", {}, title), statusBadge(table, isLive), manage),
    h("ol", {}, table.seats.map((seat) => seatLine(seat, table, isLive))),
    table.corrections.map((correction) => h("p", { class: "help" }, correctionText(correction))),
  );
}

/**
 * @param {ClubTable} table
 * @param {boolean} isLive
 */
function statusBadge(table, isLive) {
  const { status, is_void, move_count, round } = table;
  if (is_void) return h("span", { class: "badge", "data-outcome": "lost" }, tc("a game", "Void"));
  if (status === "abandoned") return h("span", { class: "badge" }, tc("a game", "Abandoned"));
  if (status === "over") return h("span", { class: "badge" }, round === null ? dayOfPlay(table) : tc("a game", "Finished"));
  const progress = isLive && move_count !== null ? tn("{count} move", "{count} moves", move_count) : tc("a game", "Under way");
  return h("span", { class: "badge", "data-outcome": "playing" }, progress);
}

/**
 * @param {ClubSeat} seat
 * @param {ClubTable} table
 * @param {boolean} isLive
 */
function seatLine(seat, { status, is_slow }, isLive) {
  const isPlaying = status === "playing";
  const isTold = !isPlaying || isLive;
  const isMissing = isPlaying && !is_slow && !seat.is_connected;
  const note = seat.has_bot ? t("with a bot's help") : isMissing ? t("not connected") : seat.is_awaited && tc("under a name", "to move");
  return h(
    "li",
    { "data-won": seat.place === 1, "data-missing": isMissing && !seat.has_bot },
    h("span", {}, h("bdi", {}, seat.name), " ", isTold && note && h("small", {}, note)),
    h("span", {}, isTold && typeof seat.score === "number" && number(seat.score)),
    typeof seat.share === "number" && h("small", {}, percent(seat.share)),
  );
}

/** @param {Correction} correction */
function correctionText({ kind, by, scores_before }) {
  const name = memberName({ name: by });
  if (kind === "voided") return t("Voided by {name}.", { name });
  if (kind === "restored") return t("Restored by {name}.", { name });
  if (!scores_before) return t("Scores entered by {name}.", { name });
  return t("Corrected by {name}, from {scores}.", { name, scores: scores_before.map((score) => number(score)).join("–") });
}
