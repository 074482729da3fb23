/**
 * The client's only way to the application: here, a server's routes and WebSockets (docs/researcher/protocol.md).
 * Paths are those of the routes without their /api, and every address is relative to the page's own.
 */

import { setClock } from "./clock.js";

/** @import { ClientMessage, ServerMessage } from "../protocol.js" */

/** False in the static edition, whose transport is pocket/transport.js: no other device can reach its tables. */
export const hasServer = /** @type {boolean} */ (true);

/** In the static edition, the address of a server on which friends can play, ending in a slash. Otherwise empty. */
export const friendsServer = /** @type {string} */ ("");

/** @param {string} path */
const addressOf = (path) => new URL(`api${path}`, document.baseURI);

/**
 * Rejects only if the application cannot be reached.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] a Blob is sent as it is, and anything else as JSON
 * @returns {Promise<{ status: number, answer: any }>} `answer` is the JSON, or null if there is none
 */
export async function request(method, path, body) {
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const content = body === undefined ? {} : body instanceof Blob ? { body } : json;
  const response = await fetch(addressOf(path), { method, ...content });
  setClock(response.headers.get("Date"));
  return { status: response.status, answer: await response.json().catch(() => null) };
}

/**
 * Open a channel to a table. Its listeners hear nothing once it is closed from this end.
 * @param {string} id
 * @param {string | undefined} since the id of the position to resume from
 * @param {{ onMessage: (message: ServerMessage) => void, onClose: () => void }} listeners
 * @returns {{ send: (message: ClientMessage) => boolean, close: () => void }} `send` is false if it is not open
 */
export function openChannel(id, since, { onMessage, onClose }) {
  const address = addressOf(`/tables/${encodeURIComponent(id)}/socket`);
  if (since) address.searchParams.set("since", since);
  const socket = new WebSocket(address.href.replace("http", "ws"));
  socket.onmessage = ({ data }) => onMessage(JSON.parse(data));
  socket.onclose = onClose;
  return {
    send(message) {
      if (socket.readyState !== WebSocket.OPEN) return false;
      socket.send(JSON.stringify(message));
      return true;
    },
    close: () => Object.assign(socket, { onmessage: null, onclose: null }).close(),
  };
}

/** Have the browser save a file, under the name that the application gives it. @param {string} path */
export async function download(path) {
  Object.assign(document.createElement("a"), { href: addressOf(path).href, download: "" }).click();
}

/** The address at which an <img> finds a picture. @param {string} path */
export const pictureAddress = async (path) => addressOf(path).href;
