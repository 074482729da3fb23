/** A review as the server gives it: the report, which grows until it is done, and positions a page at a time. */

import { ApiError, api } from "../../lib/api.js";
import { say } from "../../text/index.js";

/** @import { Attempt, Frame, Review } from "../../protocol.js" */

const PAGE = 100;
const POLL_MS = 400;
const RETRY_MS = 2000;

export class ReviewClient {
  /** @type {Map<string, Promise<{ frames: Frame[] }>>} */
  #pages = new Map();
  #path;

  /** @param {string} id */
  constructor(id) {
    this.#path = `/reviews/${encodeURIComponent(id)}`;
  }

  /** The report so far, with the players' names in the reader's language. */
  async report() {
    /** @type {Review} */
    const report = await api(this.#path);
    return { ...report, names: report.name_phrases.map((name) => say(name)) };
  }

  /**
   * Ask again until the report is done, through restarts and queues.
   * @param {(report: Review) => void} onReport
   * @param {(message: string) => void} onTrouble
   * @param {AbortSignal} signal
   */
  async follow(onReport, onTrouble, signal) {
    for (let pause = POLL_MS; ;) {
      await new Promise((resume) => setTimeout(resume, pause));
      if (signal.aborted) return;
      try {
        const report = await this.report();
        onReport(report);
        if (report.is_done) return;
        pause = POLL_MS;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        onTrouble(error.message);
        if (["gone", "unavailable"].includes(error.code)) return;
        pause = RETRY_MS;
      }
    }
  }

  /**
   * @param {number} moveNumber
   * @param {number | null} seat null for every card
   */
  async frame(moveNumber, seat) {
    const query = `first=${moveNumber - (moveNumber % PAGE)}&count=${PAGE}${seat === null ? "" : `&seat=${seat}`}`;
    const page = this.#pages.get(query) ?? api(`${this.#path}/frames?${query}`);
    this.#pages.set(query, page);
    page.catch(() => this.#pages.delete(query));
    return /** @type {Frame} */ ((await page).frames[moveNumber % PAGE]);
  }

  /**
   * @param {number} index
   * @param {string[]} moves
   * @returns {Promise<Attempt>}
   */
  attempt(index, moves) {
    return api(`${this.#path}/attempt`, { index, moves });
  }

  /**
   * @param {{ index: number, moves: string[], level: string, name?: string }} request
   * @returns {Promise<{ id: string }>} the new table
   */
  playOn(request) {
    return api(`${this.#path}/table`, request);
  }
}
