/** Who is at the table: invitations, stand-ins, reopening a seat and leaving. */

import { api, catalogue } from "../lib/api.js";
import { notificationToggle } from "../lib/attention.js";
import { button, copyField, select } from "../lib/controls.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { h, refill, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { botChoices, ratedText } from "../lib/ladder.js";
import { go } from "../lib/navigation.js";
import { toastError } from "../lib/notices.js";
import { hasServer, pictureAddress } from "../lib/transport.js";
import { dailyOf } from "../personal/dates.js";
import { isHoldingUp, isUnderWay, presenceOf, tableDetails } from "./describe.js";
import { unfollow } from "./followed.js";

/** @import { Catalogue, SeatInfo, TableInfo } from "../protocol.js" */
/** @import { Session } from "./session.js" */

/**
 * Draw the invitation, if there is one, and the seats.
 * @param {HTMLElement} element
 * @param {Session} session
 */
export async function drawPeople(element, session) {
  const known = await catalogue();
  const [{ network }, levels] = [known, botChoices(known, session.info.game)];
  const asked = session.info;
  // A reopened seat has a new invitation, and a browser keeps a picture by its address.
  const qrCode = asked.invite ? await pictureAddress(`/tables/${asked.id}/invite.svg?for=${asked.invite.code.slice(0, 4)}`) : "";
  if (asked !== session.info) return;
  const { seats, host, can_reopen, status, invite } = asked;
  refill(element, [seats, host, can_reopen, status, invite], () => [
    invite && invitation(invite.url, qrCode, network),
    h("ul", { class: "seat-list" }, seats.map((seat, index) => seatRow(session, seat, index, levels))),
  ]);
}

/**
 * @param {Session} session
 * @param {HTMLElement} people an element that `drawPeople` keeps up to date
 */
export function openPeople(session, people) {
  const { info } = session;
  const watching = h("p", { class: "help" }, "Spectators see only what is public.");
  const link = hasServer && h("div", { class: "field" }, copyField("Link for spectators", info.watch_url), watching);
  const mayBeCalled = info.yours.length > 0 && info.seats.some(({ kind, yours }) => kind !== "bot" && !yours);
  const leave = leaveButton(session);
  const rated = info.yours.length > 0 && h("p", { class: "help" }, ratedText(info.unrated));
  const content = [h("p", { class: "help" }, tableDetails(info)), rated, people, mayBeCalled && notificationToggle(), link];
  openDialog("At this table", content, { actions: leave ? [leave] : [] });
}

/** @param {Session} session */
export function leaveButton(session) {
  const leave = async () => (await confirmLeaving(session.info)) && go("/");
  return session.info.yours.length > 0 && isUnderWay(session.info) && button("Leave this game", leave, { icon: "leave" });
}

/**
 * Give up your seats, after asking.
 * @param {TableInfo} info
 * @returns {Promise<boolean>} whether they were given up
 */
export async function confirmLeaving(info) {
  if (!(await confirmed("Leave this game?", costOfLeaving(info), "Leave"))) return false;
  return api(`/tables/${info.id}/leave`, {}).then(
    () => (unfollow(info.id), true),
    (error) => (toastError(error), false),
  );
}

/** @param {TableInfo} info */
function costOfLeaving({ seats, yours, origin, has_begun }) {
  const others = seats.filter((seat) => seat.kind === "person" && !seat.yours);
  const [yourSeats, open] = yours.length > 1 ? ["the seats at this screen", "They open"] : ["your seat", "It opens"];
  if (others.some(({ expected }) => !expected)) {
    if (has_begun) return `A bot takes ${yourSeats} for the rest of the game, and you cannot come back.`;
    return `You give up ${yourSeats}. ${open} again, and the others wait for someone else.`;
  }
  if (others.length > 0) return "Your offer of a rematch is withdrawn.";
  if (!has_begun) return "The table is closed, and its invitation stops working.";
  return dailyOf(origin) ? "This gives up your one attempt at this daily deal." : "The game is abandoned and cannot be resumed.";
}

/**
 * @param {string} url
 * @param {string} qrCode the address of its picture
 * @param {Catalogue["network"]} network
 */
function invitation(url, qrCode, { loopback }) {
  const advice = loopback
    ? [...loopbackAdvice(), " This table will be waiting, with a link that they can use."]
    : "Friends scan the code or open the link. They need no account.";
  return h(
    "div",
    { class: "invitation" },
    h("img", { src: qrCode, alt: "The invitation link as a QR code" }),
    h("div", { class: "stack" }, copyField("Invitation link", url), h("p", { class: "help" }, advice)),
  );
}

export const loopbackAdvice = () => [
  h("strong", {}, "Only this computer can open the link for now. "),
  "To let in phones on your home network, stop Reverie and start it with ",
  h("code", {}, "reverie serve --host 0.0.0.0"),
  ".",
];

/**
 * @param {Session} session
 * @param {SeatInfo} seat
 * @param {number} index
 * @param {[string, string][]} levels
 */
function seatRow(session, seat, index, levels) {
  const { info } = session;
  const isAbsent = seat.kind === "open" || isHoldingUp(seat, info);
  const canReopen = info.can_reopen && seat.kind === "person" && !seat.yours;
  const tools = [
    canReopen && set(button("Reopen", () => reopen(session, index), { kind: "quiet" }), { "aria-label": `Reopen ${seat.name}'s seat` }),
    info.host && isAbsent && handOver(session, index, levels),
    seat.yours && seat.stand_in && button("Take my seat back", () => session.send({ type: "reclaim" })),
  ];
  return h(
    "li",
    { "data-absent": isAbsent },
    icon(seat.kind === "bot" || seat.stand_in ? "bot" : "person"),
    h("span", { class: "seat-name" }, h("bdi", {}, seat.name), h("span", { class: "help" }, presenceOf(seat, info))),
    isUnderWay(info) && tools,
  );
}

/**
 * @param {Session} session
 * @param {number} seat
 */
async function reopen(session, seat) {
  const { seats, has_begun } = session.info;
  const { name } = seats[seat];
  const cards = has_begun ? " The game waits until someone takes it, with its cards, from a new invitation." : "";
  const isSure = await confirmed(`Reopen ${name}'s seat?`, `${name} loses the seat, and everyone is told.${cards}`, "Reopen");
  if (isSure) session.send({ type: "reopen", seat });
}

/**
 * @param {Session} session
 * @param {number} seat
 * @param {[string, string][]} levels
 */
function handOver(session, seat, levels) {
  let level = "casual";
  const choice = select(levels.map(([each, name]) => [each, name.replace(/ bot$/, "")]), level, (chosen) => (level = chosen));
  set(choice, { "aria-label": `Level of the bot for ${session.info.seats[seat].name}` });
  return h(
    "span",
    { class: "hand-over" },
    choice,
    button("Seat a bot", () => session.send({ type: "hand_over", seat, level })),
  );
}
