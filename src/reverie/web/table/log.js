/** The log: the game's events, and among them the notices of who came, went or ran out of time. */

import { fill, h } from "../lib/dom.js";
import { toast } from "../lib/notices.js";

/** @import { LogLine } from "../protocol.js" */

const MOST_LINES = 600;
const MOST_TOLD = 2;
/** The notices whose gist the page shows anyway. */
const EVIDENT = ["joined", "rematch", "declined"];
const NOTICES = [...EVIDENT, "left", "moved", "reopened", "handed_over", "reclaimed", "timeout", "bot_failed"];

export class Log {
  element = h("ol", { class: "log", tabindex: 0, "aria-label": "Log" });
  /** Whether there is a notice that the player has had no lasting sight of. */
  hasNews = false;
  /** @type {LogLine[]} every notice, shown or not */
  notices = [];
  /** @type {LogLine[]} notices from further on than the moves that have been shown */
  #ahead = [];
  /** The notices that have been told to whoever missed them. */
  #told = new Set();
  #moveCount = 0;
  #lastEvent = { move: -1, index: 0 };
  #actor = -1;

  /**
   * @param {LogLine[]} lines
   * @param {number} moveCount how many moves the screen shows
   * @param {{ tellsMissed?: boolean }} [how] whether to say aloud what has happened to people since then
   */
  reset(lines, moveCount, { tellsMissed = false } = {}) {
    this.notices = lines.filter(({ kind }) => NOTICES.includes(kind));
    this.#ahead = this.notices.filter(({ move }) => move > moveCount);
    this.#moveCount = moveCount;
    this.#lastEvent = { move: moveCount - 1, index: Infinity };
    const shown = lines.filter((line) => !this.#ahead.includes(line));
    fill(this.element, shown.map((line) => this.#line(line)));
    const missed = this.notices.filter((line) => tellsMissed && line.move >= moveCount && this.#isNews(line));
    if (missed.length > 0) toast(missed.slice(-MOST_TOLD).map(({ text }) => text).join(" "));
  }

  /**
   * @param {LogLine} event
   * @param {number} index among its move's events, by which one that is shown again is known
   */
  addEvent(event, index) {
    const last = this.#lastEvent;
    if (event.move < last.move || (event.move === last.move && index <= last.index)) return;
    this.#lastEvent = { move: event.move, index };
    this.#add(event);
  }

  /** @param {LogLine} notice */
  addNotice(notice) {
    this.notices.push(notice);
    this.#ahead.push(notice);
    this.#isNews(notice);
    this.reach(this.#moveCount);
  }

  /** @param {number} moveCount how many moves the screen now shows */
  reach(moveCount) {
    this.#moveCount = moveCount;
    for (const notice of this.#ahead.filter(({ move }) => move <= moveCount)) this.#add(notice);
    this.#ahead = this.#ahead.filter(({ move }) => move > moveCount);
  }

  showEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** @param {LogLine} notice true the first time that it is asked about, unless it is evident */
  #isNews({ kind, move, text }) {
    const isNews = !EVIDENT.includes(kind) && !this.#told.has(`${move} ${text}`);
    this.#told.add(`${move} ${text}`);
    this.hasNews ||= isNews;
    return isNews;
  }

  /** @param {LogLine} line */
  #add(line) {
    const log = this.element;
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
    log.append(this.#line(line));
    if (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
    if (isAtEnd) this.showEnd();
  }

  /** @param {LogLine} line */
  #line({ kind, seat, text }) {
    if (NOTICES.includes(kind)) return h("li", { class: "notice", "data-kind": kind }, text);
    const isNewActor = seat !== null && seat !== this.#actor;
    this.#actor = seat ?? this.#actor;
    return h("li", { "data-kind": kind, "data-new-actor": isNewActor }, text);
  }
}
