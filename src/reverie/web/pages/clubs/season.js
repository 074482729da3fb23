/** One season of a club, with its standings and its games, where an older result can be corrected. */

import { api } from "../../lib/api.js";
import { t } from "../../text/index.js";
import { linkButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { toastError } from "../../ui/notices.js";
import { mount } from "../../ui/patch.js";
import { onRedraw, redraw } from "../../ui/redraw.js";
import { Club } from "./club.js";
import { exportButton, standingsRule, standingsSheet } from "./standings.js";
import { gameGroups } from "./tables.js";

/** @import { ClubSeason } from "../../protocol.js" */

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {string} wanted the season's number, as the address has it
 * @param {AbortSignal} signal
 */
export async function showSeason(main, id, wanted, signal) {
  const club = await Club.load(id);
  /** @type {() => Promise<ClubSeason>} */
  const load = () => api(`${club.path}/season?season=${wanted || club.info.season}`);
  let [season, revision] = [await load(), club.info.revision];
  const reloadAfterChange = async () => {
    if (revision === club.info.revision) return;
    revision = club.info.revision;
    season = await load();
    redraw();
  };
  onRedraw(() => reloadAfterChange().catch(toastError), signal);
  mount(main, () => view(club, season), { signal });
}

/**
 * @param {Club} club
 * @param {ClubSeason} season
 */
function view(club, { season, standings, tables }) {
  const { id, name, you } = club.info;
  const neighbours = [season - 1, season + 1].filter((number) => number >= 1 && number <= club.info.season);
  const links = neighbours.map((number) => linkButton(t("Season {number}", { number }), `#/club/${id}/season/${number}`));
  return h(
    "div",
    { class: "page club" },
    h("header", {}, h("p", { class: "eyebrow" }, name), h("h1", {}, t("Season {number}", { number: season }))),
    h("div", { class: "cluster" }, linkButton(t("Back to the club"), `#/club/${id}`, { icon: "back" }), links),
    h(
      "div",
      { class: "club-columns" },
      h("div", { class: "stack" }, gameGroups(tables, club)),
      h("section", { class: "panel stack" }, h("h2", {}, t("Standings")), standingsSheet(standings, you), standingsRule(), exportButton(club, `season=${season}`)),
    ),
  );
}
