/** Who is at the table: invitations, stand-ins and leaving. */

import { api, catalogue } from "../lib/api.js";
import { button, copyField, select } from "../lib/controls.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { fill, h, refill, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { go } from "../lib/navigation.js";
import { toastError } from "../lib/notices.js";
import { pictureAddress } from "../lib/transport.js";
import { capitalised } from "../lib/words.js";
import { dailyOf } from "../personal/dates.js";
import { presenceOf } from "./describe.js";

/** @import { Catalogue, SeatInfo, TableInfo } from "../protocol.js" */
/** @import { Session } from "./session.js" */

/**
 * Draw the invitation, if there is one, and the seats.
 * @param {HTMLElement} element
 * @param {Session} session
 */
export async function drawPeople(element, session) {
  const { network, levels } = await catalogue();
  const { id, seats, host, status, invite } = session.info;
  const qrCode = invite ? await pictureAddress(`/tables/${id}/invite.svg`) : "";
  refill(element, [seats, host, status, invite], () => [
    invite && invitation(invite.url, qrCode, network),
    h(
      "ul",
      { class: "seat-list" },
      seats.map((seat, index) => seatRow(session, seat, index, levels)),
    ),
  ]);
}

/**
 * @param {Session} session
 * @param {HTMLElement} people an element that `drawPeople` keeps up to date
 */
export function openPeople(session, people) {
  const { info } = session;
  const canLeave = info.yours.length > 0 && ["waiting", "playing"].includes(info.status);
  const actions = canLeave ? [button("Leave this game", () => leave(info), { icon: "leave" })] : [];
  const watching = h("p", { class: "help" }, "Spectators see only what is public.");
  const link = h("div", { class: "field" }, copyField("Link for spectators", info.watch_url), watching);
  openDialog("At this table", [people, link], { actions });
}

/**
 * Give up your seats, after asking.
 * @param {TableInfo} info
 * @returns {Promise<boolean>} whether they were given up
 */
export async function confirmLeaving({ id, seats, origin }) {
  const isCompany = seats.some(({ kind, yours }) => kind === "person" && !yours);
  const alone = dailyOf(origin)
    ? "This gives up your one attempt at this daily deal."
    : "The game is abandoned and cannot be resumed.";
  const outcome = isCompany ? "A bot takes your seat for the rest of the game." : alone;
  if (!(await confirmed("Leave this game?", outcome, "Leave"))) return false;
  return api(`/tables/${id}/leave`, {}).then(
    () => true,
    (error) => (toastError(error), false),
  );
}

/** @param {TableInfo} info */
async function leave(info) {
  if (await confirmLeaving(info)) go("/");
}

/**
 * @param {string} url
 * @param {string} qrCode the address of its picture
 * @param {Catalogue["network"]} network
 */
function invitation(url, qrCode, { loopback }) {
  const advice = loopback
    ? [
        h("strong", {}, "Only this computer can open the link for now. "),
        "To let in phones on your home network, stop Reverie and start it with ",
        h("code", {}, "reverie serve --host 0.0.0.0"),
        ". This table will be waiting, with a link that they can use.",
      ]
    : "Friends scan the code or open the link. They need no account.";
  return h(
    "div",
    { class: "invitation" },
    h("img", { src: qrCode, alt: "The invitation link as a QR code" }),
    h("div", { class: "stack" }, copyField("Invitation link", url), h("p", { class: "help" }, advice)),
  );
}

/**
 * @param {Session} session
 * @param {SeatInfo} seat
 * @param {number} index
 * @param {string[]} levels
 */
function seatRow(session, seat, index, levels) {
  const { info } = session;
  const isAbsent = seat.kind === "open" || (seat.kind === "person" && !seat.connected && !seat.stand_in);
  const canHandOver = info.host && isAbsent && ["waiting", "playing"].includes(info.status);
  const row = h("li", { "data-absent": isAbsent });
  return fill(
    row,
    icon(seat.kind === "bot" || seat.stand_in ? "bot" : "person"),
    h("span", { class: "seat-name" }, h("bdi", {}, seat.name), h("span", { class: "help" }, presenceOf(seat, info))),
    canHandOver && handOver(session, index, levels),
    seat.yours && seat.stand_in && button("Take my seat back", () => session.send({ type: "reclaim" })),
  );
}

/**
 * @param {Session} session
 * @param {number} seat
 * @param {string[]} levels
 */
function handOver(session, seat, levels) {
  let level = "casual";
  const choice = select(
    levels.map((each) => [each, capitalised(each)]),
    level,
    (chosen) => (level = chosen),
  );
  set(choice, { "aria-label": `Level of the bot for ${session.info.seats[seat].name}` });
  return h(
    "span",
    { class: "hand-over" },
    choice,
    button("Seat a bot", () => session.send({ type: "hand_over", seat, level })),
  );
}
