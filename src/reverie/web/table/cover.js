/** What lies over the board while it must not be seen: the waiting room, and the curtain on a shared screen. */

import { button } from "../lib/controls.js";
import { h, one, refill, set } from "../lib/dom.js";
import { fanOfBacks } from "../lib/fan.js";
import { announce, toastError } from "../lib/notices.js";
import { listed } from "../lib/words.js";
import { tableDetails, waitingFor } from "./describe.js";
import { drawPeople, leaveButton } from "./people.js";

/** @import { TableInfo } from "../protocol.js" */
/** @import { Log } from "./log.js" */
/** @import { Session } from "./session.js" */

/** A second tap or key within this time was meant for the curtain too. */
const DOUBLE_TAP_MS = 500;
const LATEST_NOTICES = 3;

export class Cover {
  element = h("div", { class: "cover", hidden: true });
  #people = h("div", { class: "stack" });
  #liftedAt = -Infinity;
  #session;
  #log;
  #focusBoard;

  /**
   * @param {Session} session
   * @param {Log} log
   * @param {() => void} focusBoard
   */
  constructor(session, log, focusBoard) {
    this.#session = session;
    this.#log = log;
    this.#focusBoard = focusBoard;
  }

  /** @returns {boolean} whether the board is covered */
  draw() {
    const { info, isCurtained, nextAtScreen, latestPrompt, prompt, view, isOnline } = this.#session;
    const awaited = latestPrompt?.waiting_for ?? [];
    // The public table is worth watching while someone elsewhere thinks, but a bot is too quick for that.
    const awaitsOthers = awaited.some((seat) => info.seats[seat].kind === "person" && !info.seats[seat].stand_in);
    const wasCovered = !this.element.hidden;
    this.element.hidden = false;
    if (info.status === "waiting") this.#drawWaitingRoom(info);
    else if (info.status === "abandoned" && !info.has_begun) this.#drawClosed();
    else if (isCurtained && info.status === "playing" && !view?.is_over && (nextAtScreen !== null || !awaitsOthers)) {
      const isReady = isOnline && (prompt !== null || info.yours.length === 1);
      this.#drawCurtain(isReady ? nextAtScreen : null, nextAtScreen === null ? waitingFor(info, awaited).title : "One moment…");
    } else {
      refill(set(this.element, { hidden: true }), null, () => null);
      if (wasCovered) setTimeout(this.#focusBoard, this.#liftedAt + DOUBLE_TAP_MS - performance.now());
    }
    return !this.element.hidden;
  }

  /** @param {TableInfo} info */
  #drawWaitingRoom(info) {
    drawPeople(this.#people, this.#session).catch(toastError);
    const expected = info.seats.filter((seat) => seat.expected).map(({ name }) => name);
    const forSeat = info.has_begun ? "Waiting for a seat to be taken" : "Waiting for friends";
    const heading = expected.length > 0 ? `Waiting for ${listed(expected)}` : forSeat;
    const note = expected.length > 0 && "The rematch is on offer. No card is dealt and no clock runs until everyone has come.";
    refill(this.element, [heading, this.#log.notices, info.yours, info.host], () => {
      const head = h("header", {}, h("h2", {}, heading), h("p", { class: "help" }, tableDetails(info)));
      const parts = [head, note && h("p", {}, note), this.#latestNotices(), this.#people, leaveButton(this.#session)];
      return h("div", { class: "panel stack waiting-room" }, parts);
    });
  }

  #drawClosed() {
    refill(this.element, ["closed", this.#log.notices], () => {
      const home = h("a", { class: "button primary", href: "#/" }, "Choose a game");
      const why = h("p", { class: "muted" }, "It was given up before any card was dealt.");
      return h("div", { class: "curtain" }, h("h2", {}, "This table is closed"), why, this.#latestNotices(), home);
    });
  }

  #latestNotices() {
    const notices = this.#log.notices.filter(({ kind }) => kind !== "joined").slice(-LATEST_NOTICES);
    return notices.length > 0 && h("p", { class: "rematch-news" }, notices.map(({ text }) => text).join(" "));
  }

  /**
   * @param {number | null} seat whose player may lift it now
   * @param {string} meanwhile what it says until there is one
   */
  #drawCurtain(seat, meanwhile) {
    const name = seat === null ? null : this.#session.info.seats[seat].name;
    refill(this.element, [seat, name ?? meanwhile], () => {
      if (seat === null) return h("div", { class: "curtain-wait" }, fanOfBacks(), h("h2", {}, meanwhile));
      announce(`Pass the screen to ${name}.`);
      const lift = button("Show my cards", () => this.#lift(seat, lift), { kind: "primary", icon: "eye" });
      queueMicrotask(() => one(document, "dialog[open]") ?? lift.focus());
      const heading = h("h2", {}, "Pass the screen to ", h("bdi", {}, name));
      return h("div", { class: "curtain" }, fanOfBacks(), heading, h("p", { class: "muted" }, "Everyone else, look away."), lift);
    });
  }

  /**
   * @param {number} seat
   * @param {HTMLElement} trigger for a moment, its place goes on taking taps, which would otherwise choose a card
   */
  #lift(seat, trigger) {
    const { left, top, width, height } = trigger.getBoundingClientRect();
    const shield = h("div", { class: "tap-shield" });
    Object.assign(shield.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    this.element.after(shield);
    setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
    this.#liftedAt = performance.now();
    this.#session.liftCurtain(seat);
  }
}
