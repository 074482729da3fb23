/** The room's screen, for a laptop or a projector: the QR code, who sits where, and the standings. It has no cards. */

import { poll } from "../../lib/poll.js";
import { keepAwake } from "../../table/awake.js";
import { t, tn } from "../../text/index.js";
import { linkButton } from "../../ui/controls.js";
import { h, one } from "../../ui/dom.js";
import { messagePage } from "../../ui/navigation.js";
import { mount } from "../../ui/patch.js";
import { Club } from "./club.js";
import { qrPicture } from "./members.js";
import { ruleInBrief, standingsSheet } from "./standings.js";
import { currentGames, gameGroups } from "./tables.js";

const PAGE_MS = 10_000;

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function showScreen(main, id, signal) {
  const club = await Club.load(id);
  mount(main, () => (club.shutOut ? messagePage(t("This club could not be opened"), club.shutOut) : view(club)), { signal });
  club.follow(signal, { showsMoves: () => true, after: () => keepAwake(!signal.aborted) });
  signal.addEventListener("abort", () => keepAwake(false));
  poll(PAGE_MS, signal, async () => turnPage(one(main, ".club-screen:not(:focus-within)")));
}

/** Nobody scrolls a projector, so a club that does not fit is shown a screenful at a time. @param {HTMLElement | null} screen */
function turnPage(screen) {
  if (!screen) return;
  const { scrollTop, clientHeight, scrollHeight } = screen;
  const isAtEnd = scrollTop + clientHeight >= scrollHeight - 1;
  screen.scrollTo(0, isAtEnd ? 0 : scrollTop + 0.8 * clientHeight);
}

/** @param {Club} club */
function view(club) {
  const { id, name, tables, evening } = club.info;
  const current = currentGames(tables);
  const arrivals = [
    h("h2", {}, tn("{count} player has joined", "{count} players have joined", club.players.length)),
    h("ul", { class: "club-members" }, club.players.map((member) => h("li", { key: member.id }, h("bdi", {}, member.name)))),
  ];
  return h(
    "div",
    { class: "full-screen club-screen", "data-begun": current.length > 0, tabindex: 0 },
    h("header", {}, h("h1", {}, name), linkButton(t("Back to the club"), `#/club/${id}`, { kind: "quiet", icon: "back" })),
    h("section", { class: "stack club-door" }, qrPicture(club), h("h2", {}, t("Scan to join"))),
    h("div", { class: "stack" }, current.length > 0 ? gameGroups(current, null) : arrivals),
    current.length > 0 && h("section", { class: "panel stack" }, h("h2", {}, t("Standings")), standingsSheet(evening), h("p", { class: "help" }, ruleInBrief())),
  );
}
