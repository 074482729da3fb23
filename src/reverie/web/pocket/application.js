/** Starts the application in a worker, and gives it what only the page has: the store, the job worker and the screen. */

import { one } from "../ui/dom.js";
import { runJob, stopJobs, useHost } from "./jobs.js";
import { askToPersist, loadStored, store } from "./keeping.js";
import { halt, isProgressShown, removeProgress, showNote, showProgress } from "./notes.js";
import { install, waitToRetry } from "./offline.js";
import { HOME } from "./place.js";
import { Python } from "./python.js";
import { OutOfDate } from "./store.js";
import { claimTab, takeOver } from "./tabs.js";

/** A start that is quicker than this needs no comment. */
const SILENT_START_MS = 1200;

/** @type {Map<number, (text: string) => void>} what hears each open channel */
export const listeners = new Map();

/** @type {"starting" | "running" | "failed" | "halted"} */
let phase = "starting";
/** @type {Python | undefined} */
let python;
let isEmpty = false;
let changesUnderWay = 0;

/** @type {import("./offline.js").Page} */
const page = {
  isIdle: () => phase !== "halted" && !listeners.size && !changesUnderWay && !one(document, "dialog[open]"),
  isAtHome: () => /^#?\/?$/.test(location.hash),
};

const mayPlay = claimTab(() => stop("other tab"));
/** @type {Promise<Blob>} the database as it was stored when this page opened */
let stored = readStored();
const started = start();
started.catch(() => {}); // whoever calls is told

/** Whether nothing has been stored yet. */
export const isFirstUse = () => stored.then(() => isEmpty);

export const isStarting = () => phase === "starting";

/** Wait until the application has started or failed to. Meanwhile the page is not reloaded under the player. */
export async function awaitStart() {
  changesUnderWay++;
  await started.catch(() => {});
  changesUnderWay--;
}

/**
 * Call reverie.pocket.host, once it has started. Calls arrive in the order in which they were made.
 * @type {import("./calls.js").Call}
 */
export async function callHost(name, ...parameters) {
  const isChange = name === "request" && parameters[0] !== "GET";
  if (isChange) changesUnderWay++;
  try {
    const host = await started;
    return await host.call("callHost", name, ...parameters);
  } finally {
    if (isChange) changesUnderWay--;
  }
}

async function readStored() {
  if (!(await mayPlay)) {
    stop("other tab");
    return new Blob();
  }
  const blocks = await loadStored();
  isEmpty = blocks.length === 0;
  return new Blob(/** @type {BlobPart[]} */ (blocks));
}

/** @returns {Promise<Python>} */
async function start() {
  if (!(await mayPlay)) return new Promise(() => {}); // the dialog's button loads the page again
  const slowStart = setTimeout(() => isProgressShown() || showProgress("starting", 1), SILENT_START_MS);
  try {
    if (typeof WebAssembly !== "object") throw new Error("WebAssembly is missing or switched off.");
    const host = await loadHost();
    await host.call("callHost", "start", await stored);
    stored = Promise.resolve(new Blob()); // a long history is not held twice
    phase = "running";
    useHost(host);
    askToPersist(isEmpty);
    return host;
  } catch (error) {
    python?.stop();
    reportFailure(/** @type {Error} */ (error));
    throw error;
  } finally {
    clearTimeout(slowStart);
    removeProgress();
  }
}

/** Fetch Python and load the application into it. While the site is being uploaded, that is tried until it works. */
async function loadHost() {
  const deliver = (/** @type {number} */ channel, /** @type {string} */ text) => listeners.get(channel)?.(text);
  const onEnd = (/** @type {Error} */ error) => phase === "running" && reportFailure(error);
  for (;;) {
    const outcome = await install(page);
    if (phase === "halted") throw new Error("Another tab has taken over.");
    if (isProgressShown() && outcome !== "incomplete") showProgress("starting", 1);
    python = new Python("host", onEnd, { store: save, runJob, deliver });
    try {
      await python.loaded;
      await python.call("makeHost", HOME.href.slice(0, -1));
      if (outcome !== "saved") showNote("online-only");
      return python;
    } catch (error) {
      if (outcome !== "incomplete") throw error;
      python.stop();
      await waitToRetry();
    }
  }
}

/** @type {typeof store} */
async function save(changed, count) {
  try {
    await store(changed, count);
    isEmpty = false;
  } catch (error) {
    if (error instanceof OutOfDate) stop("out of date");
    throw error;
  }
}

/** End play in this tab, and offer to take it up again. @param {Parameters<typeof halt>[0]} reason */
function stop(reason) {
  if (phase === "halted") return;
  phase = "halted";
  python?.stop();
  stopJobs();
  halt(reason, takeOver);
}

/** @param {Error} error */
function reportFailure(error) {
  if (phase === "halted") return;
  phase = "failed";
  console.error(error);
  stopJobs();
  showNote(error.message.includes("StartupError") ? "damaged" : "failure");
}
