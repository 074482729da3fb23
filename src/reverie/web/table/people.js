/** Who is at the table: the invitation, the seats and what the host can do with them, and requests to move a seat. */

import { api } from "../lib/api.js";
import { notificationToggle } from "../lib/attention.js";
import { botChoices, ratedText } from "../lib/ladder.js";
import { hasServer, pictureAddress } from "../lib/transport.js";
import { rich, t } from "../text/index.js";
import { button, copyField, select } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { h, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { ignoreTapsFor } from "../ui/input.js";
import { go } from "../ui/navigation.js";
import { toastError } from "../ui/notices.js";
import { drawnOnce } from "../ui/patch.js";
import { redraw } from "../ui/redraw.js";
import { hasCompany, isHoldingUp, isPlayedByBot, isUnderWay, nameOf, presenceOf, tableDetails } from "./describe.js";
import { confirmLeaving, confirmResigning } from "./leaving.js";

/** @import { Catalogue, Invite, SeatInfo } from "../protocol.js" */
/** @import { Session } from "./session.js" */

const USUAL_STAND_IN = "casual";
/** A request may appear under a finger that is on its way to something else. */
const TIME_TO_NOTICE_MS = 1200;

export class People {
  /** @type {string[]} by seat, the level that the host has picked for its bot */
  #levels = [];
  #session;
  #catalogue;
  #endVisit;

  /**
   * @param {Session} session
   * @param {Catalogue} catalogue
   * @param {() => void} endVisit stops the page from listening to the table
   */
  constructor(session, catalogue, endVisit) {
    this.#session = session;
    this.#catalogue = catalogue;
    this.#endVisit = endVisit;
  }

  /** The invitation, if there is one, and the seats. */
  view() {
    const { invite, seats } = this.#session.info;
    const rows = seats.map((seat, index) => this.#seatRow(seat, index));
    return h("div", { class: "stack", key: "people" }, invite && this.#invitation(invite), h("ul", { class: "seat-list" }, rows));
  }

  /** Show the people, the table's settings and its links in a dialog. */
  open() {
    const session = this.#session;
    /** @type {Invite | null} the invitation of a full table, which still serves to move a seat */
    let spare = null;
    const content = () => {
      const { info } = session;
      const isSeated = info.yours.length > 0;
      const mayBeCalled = isSeated && info.seats.some(({ kind, yours }) => kind !== "bot" && !yours);
      return [
        h("p", { class: "help" }, tableDetails(info)),
        isSeated && h("p", { class: "help" }, ratedText(info.unrated)),
        this.view(),
        mayBeCalled && notificationToggle(),
        hasServer && link(t("Link for spectators"), info.watch_url, t("Spectators see only what is public.")),
        spare && !info.invite && link(t("Link to move a seat"), spare.url, t("Open it in another browser to ask for a seat there.")),
      ];
    };
    const actions = () => [this.#resignButton(() => dialog.close()), this.leaveButton()];
    const dialog = openDialog(t("At this table"), content, { actions });
    if (session.info.yours.length === 0 || !hasCompany(session.info) || !isUnderWay(session.info)) return;
    api(`/tables/${session.info.id}/invitation`).then((invite) => {
      spare = invite;
      redraw();
    }, toastError);
  }

  leaveButton() {
    const { info } = this.#session;
    const leave = async () => {
      if (!(await confirmLeaving(info))) return;
      // News from before the leaving may still be on its way, and would have the page follow this game again.
      this.#endVisit();
      await go("/");
    };
    return info.yours.length > 0 && isUnderWay(info) && button(t("Leave this game"), leave, { icon: "leave" });
  }

  /** The first request to move a seat to another browser. It is no dialog, which would open in the middle of a move. */
  claim() {
    const { claims, seats, yours } = this.#session.info;
    const [claim] = claims;
    if (!claim) return null;
    const name = () => h("bdi", {}, nameOf(seats[claim.seat]));
    const isOwn = yours.length === 1 && yours[0] === claim.seat;
    const question = isOwn ? t("Move your seat to another browser?") : rich("Move {name}'s seat to another browser?", { name: name() });
    const who = rich("Someone on {device} says that they are {name}. They would get that seat's cards.", { device: claim.device_phrase, name: name() });
    const answer = (/** @type {boolean} */ approve) => () => this.#session.send({ type: "answer_claim", claim: claim.id, approve });
    const choices = [button(t("Refuse"), answer(false)), button(t("Approve"), answer(true), { kind: "primary" })];
    return h(
      "div",
      { class: "panel", key: claim.id },
      h("p", {}, h("strong", {}, question), " ", h("span", { class: "muted" }, who)),
      h("div", { class: "claim-answers" }, choices.map((choice) => ignoreTapsFor(choice, TIME_TO_NOTICE_MS))),
    );
  }

  /** At a shared screen it is for whoever has lifted the curtain. @param {() => void} onResigned */
  #resignButton(onResigned) {
    const { info, seat } = this.#session;
    if (!info.can_resign || seat === null || info.seats[seat].resigned) return null;
    return button(t("Resign"), async () => (await confirmResigning(info, seat)) && onResigned(), { icon: "flag" });
  }

  /** @param {Invite} invite */
  #invitation({ url, code }) {
    const advice = this.#catalogue.network.loopback
      ? [...loopbackAdvice(), " ", t("This table will be waiting, with a link that they can use.")]
      : t("Friends scan the code or open the link. They need no account.");
    // A reopened seat has a new invitation, and a browser keeps a picture by its address.
    const path = `/tables/${this.#session.info.id}/invite.svg?for=${code.slice(0, 4)}`;
    return h(
      "div",
      { class: "invitation" },
      drawnOnce(path, () => qrCode(path)),
      h("div", { class: "stack" }, copyField(t("Invitation link"), url), h("p", { class: "help" }, advice)),
    );
  }

  /**
   * @param {SeatInfo} seat
   * @param {number} index
   */
  #seatRow(seat, index) {
    const { info } = this.#session;
    const name = nameOf(seat);
    const isAbsent = seat.kind === "open" || isHoldingUp(seat, info);
    const canReopen = info.can_reopen && seat.kind === "person" && !seat.yours && !seat.resigned;
    const reopen = button(t("Reopen"), () => this.#reopen(index), { kind: "quiet" });
    const tools = [
      canReopen && set(reopen, { "aria-label": t("Reopen {name}'s seat", { name }) }),
      info.host && isAbsent && this.#handOver(index, name),
      seat.yours && seat.stand_in && !seat.resigned && button(t("Take my seat back"), () => this.#session.send({ type: "reclaim" })),
    ];
    return h(
      "li",
      { "data-absent": isAbsent },
      icon(isPlayedByBot(seat) ? "bot" : "person"),
      h("span", { class: "seat-name" }, h("bdi", {}, name), h("span", { class: "help" }, presenceOf(seat, info))),
      isUnderWay(info) && tools,
    );
  }

  /** @param {number} seat */
  async #reopen(seat) {
    const { seats, has_begun } = this.#session.info;
    const name = nameOf(seats[seat]);
    const cost = has_begun
      ? t("{name} loses the seat, and everyone is told. The game waits until someone takes it, with its cards, from a new invitation.", { name })
      : t("{name} loses the seat, and everyone is told.", { name });
    if (await confirmed(t("Reopen {name}'s seat?", { name }), cost, t("Reopen"))) this.#session.send({ type: "reopen", seat });
  }

  /**
   * @param {number} seat
   * @param {string} name
   */
  #handOver(seat, name) {
    const level = this.#levels[seat] ?? USUAL_STAND_IN;
    const choice = select(botChoices(this.#catalogue, this.#session.info.game), level, (chosen) => (this.#levels[seat] = chosen));
    return h(
      "span",
      { class: "hand-over" },
      set(choice, { "aria-label": t("Level of the bot for {name}", { name }) }),
      button(t("Seat a bot"), () => this.#session.send({ type: "hand_over", seat, level })),
    );
  }
}

/** Why a link works only on this computer, and what to do about it. */
export function loopbackAdvice() {
  const command = h("code", {}, "reverie serve --host 0.0.0.0");
  const remedy = rich("To let in phones on your home network, stop Reverie and start it with {command}.", { command });
  return [h("strong", {}, t("Only this computer can open the link for now.")), " ", ...remedy];
}

/** @type {(label: string, url: string, help: string) => HTMLElement} */
const link = (label, url, help) => h("div", { class: "field", key: label }, copyField(label, url), h("p", { class: "help" }, help));

/** @param {string} path of its picture */
function qrCode(path) {
  const picture = h("img", { alt: t("The invitation link as a QR code") });
  pictureAddress(path).then((src) => set(picture, { src }), toastError);
  return picture;
}
