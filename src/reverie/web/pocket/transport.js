/** The static edition's transport, which `make site` puts in the place of lib/transport.js. */

import { callHost, isFirstUse, listeners } from "./application.js";
import { FIRST_ANSWERS, FIXED_ANSWERS } from "./build.js";
import { prepareJobs } from "./jobs.js";

/** @import { ServerMessage } from "../protocol.js" */
/** @typedef {typeof import("../lib/transport.js")} Transport */

const NOT_RUNNING = { error: { code: "unavailable", message: "The games are not running. Reload the page to try again." } };
/** Long enough for the browser to have started on a download. */
const FILE_KEPT_MS = 60_000;

let channelCount = 0;

/** @type {Transport["hasServer"]} */
export const hasServer = false;

/** @type {Transport["request"]} */
export async function request(method, path, body) {
  const ready = method === "GET" && (FIXED_ANSWERS[path] ?? (path in FIRST_ANSWERS && (await isFirstUse()) && FIRST_ANSWERS[path]));
  if (ready) return { status: 200, answer: structuredClone(ready) };
  const { status, file } = await ask(method, path, body);
  return { status, answer: file.type === "application/json" ? JSON.parse(await file.text()) : null };
}

/** @type {Transport["openChannel"]} */
export function openChannel(id, since, { onMessage, onClose }) {
  const channel = ++channelCount;
  const tell = (/** @type {string=} */ text) => callHost("receive", channel, text).catch(() => {});
  listeners.set(channel, (text) => {
    /** @type {ServerMessage} */
    const message = JSON.parse(text);
    onMessage(message);
    if (message.type === "sync" && message.info.seats.some(({ kind }) => kind === "bot")) prepareJobs();
  });
  callHost("serve_channel", channel, id, since ?? "")
    .catch(console.error)
    .then(() => listeners.delete(channel) && onClose());
  return {
    send(message) {
      if (listeners.has(channel)) tell(JSON.stringify(message));
      return listeners.has(channel);
    },
    close: () => void (listeners.delete(channel) && tell(undefined)),
  };
}

/** @type {Transport["download"]} */
export async function download(path) {
  const { status, file } = await ask("GET", path);
  if (status >= 400) throw new Error(JSON.parse(await file.text()).error.message);
  Object.assign(document.createElement("a"), { href: addressOf(file), download: file.name }).click();
}

/** @type {Transport["pictureAddress"]} */
export const pictureAddress = async (path) => addressOf((await ask("GET", path)).file);

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<{ status: number, file: File }>}
 */
async function ask(method, path, body) {
  const content = body instanceof Blob ? body : new Blob(body === undefined ? [] : [JSON.stringify(body)]);
  const failed = () => [JSON.stringify(NOT_RUNNING), "application/json", "", 503];
  const [bytes, type, name, status] = await callHost("request", method, path, content).catch(failed);
  return { status, file: new File([bytes], name ?? "", { type }) };
}

/** @param {File} file */
function addressOf(file) {
  const address = URL.createObjectURL(file);
  setTimeout(() => URL.revokeObjectURL(address), FILE_KEPT_MS);
  return address;
}
