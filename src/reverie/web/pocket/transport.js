/** The static edition's transport, which `make site` puts in the place of lib/transport.js. */

import { say, t } from "../text/index.js";
import { awaitStart, callHost, isFirstUse, isStarting, listeners } from "./application.js";
import { FIRST_ANSWERS, FIXED_ANSWERS, SERVER } from "./build.js";
import { prepareJobs } from "./jobs.js";
import { promiseGame } from "./notes.js";

/** @import { ServerMessage } from "../protocol.js" */
/** @typedef {typeof import("../lib/transport.js")} Transport */

/** @typedef {{ status: number, file: File }} Answer */

/** The paths at which a POST begins a game. */
const BEGINS_GAME = /^\/(tables|deals\/open|daily\/.+)$/;
/** Long enough for the browser to have started on a download. */
const FILE_KEPT_MS = 60_000;

let channelCount = 0;
/** @type {{ path: string, body: unknown }} the game that was asked for last while the application was starting */
let awaitedGame;
/** @type {Promise<Answer> | undefined} */
let awaitedAnswer;

/** @type {Transport["hasServer"]} */
export const hasServer = false;

/** @type {Transport["friendsServer"]} */
export const friendsServer = SERVER;

/** @type {Transport["request"]} */
export async function request(method, path, body) {
  const prepared = method === "GET" && (await preparedAnswer(path));
  if (prepared) return { status: 200, answer: structuredClone(prepared) };
  const mustWait = method === "POST" && BEGINS_GAME.test(path) && isStarting();
  const { status, file } = await (mustWait ? beginOnceStarted(path, body) : ask(method, path, body));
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
  if (status >= 400) {
    const { message, message_phrase } = JSON.parse(await file.text()).error;
    throw new Error(message_phrase ? say(message_phrase) : message);
  }
  Object.assign(document.createElement("a"), { href: addressOf(file), download: file.name }).click();
}

/** @type {Transport["pictureAddress"]} */
export const pictureAddress = async (path) => addressOf((await ask("GET", path)).file);

/** What the application answered to this GET during the build, if that still holds. @param {string} path */
async function preparedAnswer(path) {
  if (path in FIRST_ANSWERS && (await isFirstUse())) return FIRST_ANSWERS[path];
  return FIXED_ANSWERS[path];
}

/**
 * Begin a game once the application has started. However many are asked for meanwhile, only the last is begun, and
 * every request gets that one as its answer.
 * @param {string} path
 * @param {unknown} body
 */
function beginOnceStarted(path, body) {
  awaitedGame = { path, body };
  promiseGame();
  awaitedAnswer ??= awaitStart().then(() => ask("POST", awaitedGame.path, awaitedGame.body));
  return awaitedAnswer;
}

/**
 * Send a request to the application.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<Answer>}
 */
async function ask(method, path, body) {
  const content = body instanceof Blob ? body : new Blob(body === undefined ? [] : [JSON.stringify(body)]);
  const [bytes, type, name, status] = await callHost("request", method, path, content).catch(notRunning);
  return { status, file: new File([bytes], name ?? "", { type }) };
}

/** The answer to every request once the application has failed or been stopped. */
function notRunning() {
  const error = { code: "unavailable", message: t("The games are not running. Reload the page to try again.") };
  return [JSON.stringify({ error }), "application/json", "", 503];
}

/** Give a file an address, for a short while. @param {File} file */
function addressOf(file) {
  const address = URL.createObjectURL(file);
  setTimeout(() => URL.revokeObjectURL(address), FILE_KEPT_MS);
  return address;
}
