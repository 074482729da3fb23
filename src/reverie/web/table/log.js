/** The log: the game's events, and among them the notices of who came, went or ran out of time. */

import { say, t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { drawnOnce, mount } from "../ui/patch.js";

/** @import { LogLine } from "../protocol.js" */
/** @typedef {Pick<LogLine, "move" | "kind" | "seat" | "text_phrase">} Line */

const MOST_LINES = 600;
const MOST_TOLD = 2;
/** A reader who is this near the end is following the log, and one who is further up is left there. */
const AT_END_PIXELS = 60;
/** The notices whose gist the page shows anyway. */
const EVIDENT = ["joined", "rematch", "declined"];
const NOTICES = [...EVIDENT, "left", "resigned", "moved", "reopened", "handed_over", "reclaimed", "timeout", "bot_failed"];

/** Some notices, one after another. @param {Line[]} notices */
export const inWords = (notices) => notices.map(({ text_phrase }) => say(text_phrase)).join(" ");

export class Log {
  element = h("ol", { class: "log", tabindex: 0, "aria-label": t("Log") });
  /** Whether there is a notice that the player has had no lasting sight of. */
  hasNews = false;
  /** @type {Line[]} every notice, shown or not */
  notices = [];
  /** @type {{ id: number, line: Line, isNewActor: boolean }[]} */
  #entries = [];
  /** @type {Line[]} notices from further on than the moves that have been shown */
  #ahead = [];
  /** The notices that have been told to whoever missed them. */
  #told = new Set();
  #moveCount = 0;
  #lastEvent = { move: -1, index: 0 };
  #lastId = 0;
  #actor = -1;
  #isFollowed = true;

  /** @param {AbortSignal} signal ends its drawing */
  constructor(signal) {
    const log = this.element;
    log.addEventListener("scroll", () => (this.#isFollowed = log.scrollHeight - log.scrollTop - log.clientHeight < AT_END_PIXELS));
    const view = () => this.#entries.map(({ id, line, isNewActor }) => drawnOnce(`line ${id}`, () => item(line, isNewActor)));
    mount(log, view, { signal, facts: () => [this.#lastId, this.#entries.length] });
  }

  /**
   * @param {Line[]} lines
   * @param {number} moveCount how many moves the screen shows
   * @param {{ tellsMissed?: boolean }} [how] whether to say aloud what has happened to people since then
   */
  reset(lines, moveCount, { tellsMissed = false } = {}) {
    this.notices = lines.filter(({ kind }) => NOTICES.includes(kind));
    this.#ahead = this.notices.filter(({ move }) => move > moveCount);
    this.#moveCount = moveCount;
    this.#lastEvent = { move: moveCount - 1, index: Infinity };
    this.#entries = [];
    this.#isFollowed = true;
    for (const line of lines) if (!this.#ahead.includes(line)) this.#add(line);
    const missed = this.notices.filter((line) => tellsMissed && line.move >= moveCount && this.#isNews(line));
    if (missed.length > 0) toast(inWords(missed.slice(-MOST_TOLD)));
  }

  /**
   * @param {Line} event
   * @param {number} index among its move's events, by which one that is shown again is known
   */
  addEvent(event, index) {
    const last = this.#lastEvent;
    if (event.move < last.move || (event.move === last.move && index <= last.index)) return;
    this.#lastEvent = { move: event.move, index };
    this.#add(event);
  }

  /** @param {Line} notice */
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

  /** Scroll to the latest line, unless the reader has gone back to earlier ones. */
  keepEndInSight() {
    if (this.#isFollowed) this.element.scrollTop = this.element.scrollHeight;
  }

  /** @param {Line} notice true the first time that it is asked about, unless it is evident */
  #isNews({ kind, move, seat }) {
    const key = `${move} ${kind} ${seat}`;
    const isNews = !EVIDENT.includes(kind) && !this.#told.has(key);
    this.#told.add(key);
    this.hasNews ||= isNews;
    return isNews;
  }

  /** @param {Line} line */
  #add(line) {
    const actor = NOTICES.includes(line.kind) ? this.#actor : (line.seat ?? this.#actor);
    this.#entries.push({ id: ++this.#lastId, line, isNewActor: actor !== this.#actor });
    this.#actor = actor;
    if (this.#entries.length > MOST_LINES) this.#entries.shift();
  }
}

/**
 * @param {Line} line
 * @param {boolean} isNewActor
 */
function item({ kind, text_phrase }, isNewActor) {
  return h("li", { class: NOTICES.includes(kind) && "notice", "data-kind": kind, "data-new-actor": isNewActor }, say(text_phrase));
}
