/** What lies over the board while it must not be seen: the waiting room, and the curtain on a shared screen. */

import { rich, t } from "../text/index.js";
import { button } from "../ui/controls.js";
import { h, one } from "../ui/dom.js";
import { fanOfBacks } from "../ui/fan.js";
import { announce } from "../ui/notices.js";
import { drawnOnce } from "../ui/patch.js";
import { isPlayedByBot, nameOf, tableDetails, waitingFor } from "./describe.js";
import { inWords } from "./log.js";

/** @import { Log } from "./log.js" */
/** @import { People } from "./people.js" */
/** @import { Session } from "./session.js" */

/** A second tap or key within this time was meant for the curtain too. */
const SHIELD_MS = 500;
const LATEST_NOTICES = 3;

export class Cover {
  #liftedAt = -Infinity;
  /** What the last drawing showed, so that the focus and a screen reader are told only of a change. */
  #last = { isDown: false, lifter: /** @type {number | null} */ (null) };
  #session;
  #log;
  #people;

  /**
   * @param {Session} session
   * @param {Log} log
   * @param {People} people
   */
  constructor(session, log, people) {
    this.#session = session;
    this.#log = log;
    this.#people = people;
  }

  get isDown() {
    return this.#kind !== null;
  }

  view() {
    const views = { waiting: () => this.#waitingRoom(), closed: () => this.#closed(), curtain: () => this.#curtain() };
    const kind = this.#kind;
    return kind && h("div", { class: "cover", key: kind }, views[kind]());
  }

  /**
   * After a drawing, put the focus on a curtain that has come to be lifted, or on the board once nothing covers it.
   * @param {() => void} focusBoard
   */
  passFocus(focusBoard) {
    const { isDown } = this;
    const lifter = this.#lifter;
    if (lifter !== null && lifter !== this.#last.lifter) {
      announce(t("Pass the screen to {name}.", { name: nameOf(this.#session.info.seats[lifter]) }));
      if (!one(document, "dialog[open]")) one(document, ".curtain button")?.focus();
    }
    if (this.#last.isDown && !isDown) setTimeout(focusBoard, this.#liftedAt + SHIELD_MS - performance.now());
    this.#last = { isDown, lifter };
  }

  get #kind() {
    const { info, isCurtained, nextAtScreen, latestPrompt, view } = this.#session;
    if (info.status === "waiting") return "waiting";
    if (info.status === "abandoned" && !info.has_begun) return "closed";
    if (!isCurtained || info.status !== "playing" || view?.is_over) return null;
    // The public table is worth watching while someone elsewhere thinks, but a bot is too quick for that.
    const awaitsOthers = latestPrompt?.waiting_for.some((seat) => info.seats[seat].kind === "person" && !isPlayedByBot(info.seats[seat]));
    return nextAtScreen === null && awaitsOthers ? null : "curtain";
  }

  /** The seat whose player may lift the curtain now, if any. */
  get #lifter() {
    const { info, nextAtScreen, prompt, isOnline } = this.#session;
    return this.#kind === "curtain" && isOnline && (prompt !== null || info.yours.length === 1) ? nextAtScreen : null;
  }

  #waitingRoom() {
    const { info } = this.#session;
    const expected = info.seats.filter((seat) => seat.expected).map(nameOf);
    const forSeat = info.has_begun ? t("Waiting for a seat to be taken") : t("Waiting for friends");
    const heading = expected.length > 0 ? t("Waiting for {names}", { names: { all: expected } }) : forSeat;
    return h(
      "div",
      { class: "panel stack waiting-room" },
      h("header", {}, h("h2", {}, heading), h("p", { class: "help" }, tableDetails(info))),
      expected.length > 0 && h("p", {}, t("The rematch is on offer. No card is dealt and no clock runs until everyone has come.")),
      this.#latestNotices(),
      this.#people.view(),
      this.#people.leaveButton(),
    );
  }

  #closed() {
    return h(
      "div",
      { class: "curtain" },
      h("h2", {}, t("This table is closed")),
      h("p", { class: "muted" }, t("It was given up before any card was dealt.")),
      this.#latestNotices(),
      h("a", { class: "button primary", href: "#/" }, t("Choose a game")),
    );
  }

  #latestNotices() {
    const notices = this.#log.notices.filter(({ kind }) => kind !== "joined").slice(-LATEST_NOTICES);
    return notices.length > 0 && h("p", { class: "rematch-news", key: "news" }, inWords(notices));
  }

  #curtain() {
    const { info, nextAtScreen, latestPrompt } = this.#session;
    const seat = this.#lifter;
    const fan = drawnOnce("fan", fanOfBacks);
    if (seat === null) {
      const meanwhile = nextAtScreen === null ? waitingFor(info, latestPrompt?.waiting_for ?? []).title : t("One moment…");
      return h("div", { class: "curtain-wait" }, fan, h("h2", {}, meanwhile));
    }
    return h(
      "div",
      { class: "curtain", key: seat },
      fan,
      h("h2", {}, rich("Pass the screen to {name}", { name: h("bdi", {}, nameOf(info.seats[seat])) })),
      h("p", { class: "muted" }, t("Everyone else, look away.")),
      button(t("Show my cards"), () => this.#lift(seat), { kind: "primary", icon: "eye" }),
    );
  }

  /** For a moment the button's place goes on taking taps, which would otherwise choose a card. @param {number} seat */
  #lift(seat) {
    const { left, top, width, height } = /** @type {HTMLElement} */ (one(document, ".curtain button")).getBoundingClientRect();
    const shield = h("div", { class: "tap-shield" });
    Object.assign(shield.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    document.body.append(shield);
    setTimeout(() => shield.remove(), SHIELD_MS);
    this.#liftedAt = performance.now();
    this.#session.liftCurtain(seat);
  }
}
