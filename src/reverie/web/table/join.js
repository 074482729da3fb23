/** #/join/ID/INVITE: where an invitation leads. */

import { api, ApiError } from "../lib/api.js";
import { poll } from "../lib/poll.js";
import { adoptName, nameInput, profile } from "../lib/profile.js";
import { t } from "../text/index.js";
import { button, field, form } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { fanOfBacks } from "../ui/fan.js";
import { go } from "../ui/navigation.js";
import { toastError } from "../ui/notices.js";
import { drawnOnce, mount } from "../ui/patch.js";
import { redraw } from "../ui/redraw.js";
import { gameTitle, isUnderWay, nameOf, tableDetails } from "./describe.js";
import { findTable, loadTableStyles } from "./index.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { TableInfo } from "../protocol.js" */
/** @import { Route } from "../types.js" */

/**
 * @typedef {object} Visit the page's state
 * @property {TableInfo} info
 * @property {string} invite the invitation's code
 * @property {string} name as typed so far
 * @property {string} news what became of the last request for a seat
 * @property {AbortSignal} signal
 */

const ANSWER_POLL_MS = 1000;
const INVITE_LENGTH = 22;

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { path: [id, invite = ""], signal }) {
  const [info] = await Promise.all([latestTable(id), loadTableStyles()]);
  /** @type {Visit} */
  const visit = { info, invite: invite.slice(0, INVITE_LENGTH), name: profile.name ?? "", news: "", signal };
  await update(visit, info);
  mount(main, () => view(visit), { signal });
}

/**
 * A rematch keeps the invitation, so that leads to the rematch that is under way, if there is one.
 * @param {string} id
 */
async function latestTable(id) {
  const invited = await findTable(id);
  let info = invited;
  while (info.status === "over" && info.rematch) info = await findTable(info.rematch).catch(() => ({ ...info, rematch: null }));
  return isUnderWay(info) ? info : invited;
}

/**
 * Take in how the table now stands: go to it if it has a seat for you, and watch for the answer to a request.
 * @param {Visit} visit
 * @param {TableInfo} info
 */
async function update(visit, info) {
  if (visit.signal.aborted) return;
  if (info.yours.length > 0) return go(`/table/${info.id}`, { replace: true });
  visit.info = info;
  redraw();
  if (info.claimed === null) return;
  const name = nameOf(info.seats[info.claimed]);
  poll(ANSWER_POLL_MS, visit.signal, async () => {
    const answered = await findTable(info.id);
    if (answered.claimed !== null) return false;
    visit.news = t("The move of {name}'s seat was not approved. You can ask again.", { name });
    await update(visit, answered);
    return true;
  });
}

/** @param {Visit} visit */
function view(visit) {
  const { info } = visit;
  const game = gameTitle(info);
  const names = { all: info.seats.filter(({ kind }) => kind !== "open").map(nameOf) };
  const home = h("a", { class: "button primary", href: "#/" }, t("Choose a game"));
  const table = `#/table/${info.id}`;
  if (info.status === "abandoned") return frame(t("This table is closed"), [t("Everyone has left it. Ask for a new invitation.")], home);
  if (info.status === "over") {
    const ways = h("div", { class: "cluster" }, h("a", { class: "button", href: table }, t("See how it ended")), home);
    return frame(t("This game has finished"), [t("{game}, played by {names}.", { game, names })], ways);
  }
  if (info.claimed !== null) {
    return frame(t("Waiting for approval"), [
      t("You have asked to move {name}'s seat to this browser.", { name: nameOf(info.seats[info.claimed]) }),
      t("The host can approve it at the table, and so can you, in the app or browser where you sat down. Keep this page open."),
    ]);
  }
  const hasRoom = info.seats.some(({ kind }) => kind === "open");
  const name = field(t("Your name"), nameInput(visit.name, (typed) => (visit.name = typed)));
  return frame(
    hasRoom ? t("Come and play {game}", { game }) : t("Every seat is taken"),
    [t("At the table: {names}.", { names }), tableDetails(info)],
    visit.news !== "" && h("p", { class: "error", role: "alert" }, visit.news),
    returning(visit),
    hasRoom && form({ label: t("Take a seat"), submit: () => sitDown(visit) }, name),
    h("a", { href: table }, t("Just watch")),
  );
}

/**
 * @param {string} title
 * @param {string[]} lines
 * @param {...Child} parts
 */
function frame(title, lines, ...parts) {
  const text = h("div", { class: "muted" }, lines.map((line) => h("p", {}, line)));
  return h("div", { class: "page message-page join-page" }, drawnOnce("fan", fanOfBacks), h("h1", {}, title), text, parts);
}

/** The way back for somebody who sat down in another browser. @param {Visit} visit */
function returning(visit) {
  const question = t("Are you already at this table?");
  const people = [...visit.info.seats.entries()].filter(([, { kind, resigned }]) => kind === "person" && !resigned);
  const buttons = people.map(([index, seat]) => button(t("I am {name}", { name: nameOf(seat) }), () => claim(visit, index)));
  return h(
    "section",
    { class: "panel stack returning", "aria-label": question },
    h("h2", {}, question),
    h("p", { class: "help" }, t("If you sat down in another app or browser, ask to move your seat here.")),
    h("div", { class: "cluster" }, buttons),
  );
}

/** @param {Visit} visit */
async function sitDown(visit) {
  const { id, seats } = visit.info;
  const name = visit.name.trim();
  const namesake = seats.findIndex((seat) => seat.kind === "person" && nameOf(seat).toLowerCase() === name.toLowerCase());
  const answer = namesake < 0 ? "new" : await askIfReturning(nameOf(seats[namesake]));
  if (answer === "returning") return claim(visit, namesake);
  if (answer !== "new") return;
  try {
    const joined = await api(`/tables/${id}/join`, { invite: visit.invite, name: name || undefined });
    await adoptName(name);
    await update(visit, joined);
  } catch (refusal) {
    if (!(refusal instanceof ApiError && refusal.code === "unavailable")) throw refusal;
    await update(visit, await findTable(id)); // The table has filled or closed since this page was drawn.
  }
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
function claim(visit, seat) {
  visit.news = "";
  return api(`/tables/${visit.info.id}/claim`, { invite: visit.invite, seat }).then((info) => update(visit, info), toastError);
}

/** @param {string} name of someone at the table, which the visitor has given as their own */
async function askIfReturning(name) {
  let answer = "";
  const answering = (/** @type {string} */ given) => () => {
    answer = given;
    dialog.close();
  };
  const actions = () => [
    button(t("No, I am another {name}", { name }), answering("new")),
    button(t("Yes, move my seat"), answering("returning"), { kind: "primary" }),
  ];
  const content = () => h("p", {}, t("{name} has a seat already. If that is you, a second one would be a friend's.", { name }));
  const dialog = openDialog(t("Are you already at this table?"), content, { actions });
  await dialog.closed;
  return answer;
}
