/** A table's WebSocket, which notices when it has died and comes back by itself. */

/** @import { ServerMessage } from "../types.js" */

const HEARTBEAT_MS = 15_000;
const ANSWER_MS = 8_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4_000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {string | undefined} the last position received, from which the server resumes */
  #position;
  #failures = 0;
  #retry = 0;
  #watchdog = 0;
  #id;
  #signal;
  #listener;

  /**
   * @param {string} id
   * @param {AbortSignal} signal closes the connection for good
   * @param {{ onMessage: (message: ServerMessage) => void, onLost: () => void }} listener
   */
  constructor(id, signal, listener) {
    this.#id = id;
    this.#signal = signal;
    this.#listener = listener;
    const heartbeat = setInterval(() => this.#test(), HEARTBEAT_MS);
    signal.addEventListener("abort", () => {
      clearInterval(heartbeat);
      this.#close();
    });
    // A phone that wakes holds a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => this.#test(), { signal });
    addEventListener("online", () => this.#test(), { signal });
    this.#open();
  }

  /**
   * Send a message if the line is up. Nothing is kept for later: after a reconnection the player sees the table first.
   * @param {{ type: string } & Record<string, unknown>} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (message.type === "move" || message.type === "ping") this.#expectAnswer();
  }

  #open() {
    if (this.#signal.aborted) return;
    const url = new URL(`/api/tables/${encodeURIComponent(this.#id)}/socket`, location.origin.replace("http", "ws"));
    if (this.#position) url.searchParams.set("since", this.#position);
    this.#close();
    this.#socket = new WebSocket(url);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#lose();
    this.#expectAnswer();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    if (message.type === "sync") this.#failures = 0;
    if ("prompt" in message) this.#position = message.prompt.position;
    this.#listener.onMessage(message);
  }

  #test() {
    if (this.#socket) this.send({ type: "ping" });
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
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}
