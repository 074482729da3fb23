/** The connection to a table, which notices when its channel has died and opens another. */

import { openChannel } from "../lib/transport.js";

/** @import { ClientMessage, ServerMessage } from "../protocol.js" */

const HEARTBEAT_MS = 15_000;
const ANSWER_MS = 8_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4_000;

export class Connection {
  /** @type {ReturnType<typeof openChannel> | null} */
  #channel = null;
  #failures = 0;
  #retry = 0;
  #watchdog = 0;
  #id;
  #signal;
  #listener;

  /**
   * @param {string} id
   * @param {AbortSignal} signal closes the connection for good
   * @param {{ since: () => string | undefined, onMessage: (message: ServerMessage) => void, onLost: () => void }} listener
   *   `since` gives the id of the last position that was shown, from which the server resumes
   */
  constructor(id, signal, listener) {
    this.#id = id;
    this.#signal = signal;
    this.#listener = listener;
    const heartbeat = setInterval(() => this.#ping(), HEARTBEAT_MS);
    signal.addEventListener("abort", () => {
      clearInterval(heartbeat);
      this.#close();
    });
    // A phone that wakes holds a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => this.#ping(), { signal });
    addEventListener("online", () => this.#ping(), { signal });
    this.#open();
  }

  /**
   * Send a message if the channel is open. Nothing is kept for later: after a reconnection the player sees the table first.
   * @param {ClientMessage} message
   */
  send(message) {
    if (this.#channel?.send(message) && ["move", "look", "ping"].includes(message.type)) this.#expectAnswer();
  }

  #open() {
    if (this.#signal.aborted) return;
    this.#close();
    this.#channel = openChannel(this.#id, this.#listener.since(), {
      onMessage: (message) => this.#receive(message),
      onClose: () => this.#lose(),
    });
    this.#expectAnswer();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    if (message.type === "sync") this.#failures = 0;
    this.#listener.onMessage(message);
  }

  #ping() {
    if (this.#channel) this.send({ type: "ping" });
    else this.#open();
  }

  #expectAnswer() {
    this.#watchdog ||= setTimeout(() => this.#lose(), ANSWER_MS);
  }

  #lose() {
    this.#close();
    this.#retry = setTimeout(() => this.#open(), Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS));
    this.#listener.onLost();
  }

  #close() {
    clearTimeout(this.#retry);
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    this.#channel?.close();
    this.#channel = null;
  }
}
