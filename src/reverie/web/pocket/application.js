/** Starts the application in a worker, and gives it what only the page has: the store, job workers and the screen. */

import { one } from "../lib/dom.js";
import { runJob, stopJobs } from "./jobs.js";
import { askToPersist, loadStored, store } from "./keeping.js";
import { install } from "./offline.js";
import { HOME } from "./place.js";
import { Python } from "./python.js";
import { button, halt, paragraph, removeNote, showNote, showProgress } from "./status.js";
import { OutOfDate } from "./store.js";
import { claimTab, takeOver } from "./tabs.js";

/** A start that is quicker than this needs no comment. */
const SILENT_START_MS = 1200;

/** @type {Map<number, (text: string) => void>} what hears each open channel */
export const listeners = new Map();

/** @type {Python | undefined} */
let python;
let isHalted = false;
let isEmpty = false;
let changesUnderWay = 0;

const mayPlay = claimTab(giveWay);
const stored = mayPlay.then(async (may) => {
  if (!may) giveWay();
  const blocks = may ? await loadStored() : [];
  isEmpty = may && blocks.length === 0;
  return new Blob(/** @type {BlobPart[]} */ (blocks));
});
const started = start();
started.catch(() => {}); // whoever calls is told

/** Whether nothing has been stored yet. */
export const isFirstUse = () => stored.then(() => isEmpty);

/**
 * Call reverie.pocket.host, once it has started. Calls arrive in the order in which they were made.
 * @type {import("./calls.js").Call}
 */
export async function callHost(name, ...parameters) {
  const counts = Number(name === "request" && parameters[0] !== "GET");
  changesUnderWay += counts;
  try {
    const host = await started;
    return await host.call("callHost", name, ...parameters);
  } finally {
    changesUnderWay -= counts;
  }
}

async function start() {
  if (!(await mayPlay)) return new Promise(() => {}); // the dialog's button loads the page again
  let slow = 0;
  try {
    if (typeof WebAssembly !== "object") throw new Error("WebAssembly is missing or switched off.");
    await install(isAtRest);
    // A bar that moves by itself is painted all the time, on a processor that the start needs.
    const announce = () => showProgress("Starting the games…", 1);
    if (one(document, ".pocket-notes progress")) announce();
    else slow = setTimeout(announce, SILENT_START_MS);
    if (isHalted) throw new Error("Another tab has taken over.");
    const deliver = (/** @type {number} */ channel, /** @type {string} */ text) => listeners.get(channel)?.(text);
    python = new Python("host", reportFailure, { store: save, runJob, deliver });
    await python.loaded;
    await python.call("makeHost", HOME.href.slice(0, -1));
    await python.call("callHost", "start", await stored);
    askToPersist();
    return python;
  } catch (error) {
    python?.stop();
    reportFailure(/** @type {Error} */ (error));
    throw error;
  } finally {
    clearTimeout(slow);
    removeNote("progress");
  }
}

/** @type {typeof store} */
async function save(changed, count) {
  try {
    await store(changed, count);
    isEmpty = false;
  } catch (error) {
    if (error instanceof OutOfDate) {
      const text = "Another tab has played since this one opened, or the browser's data was cleared.";
      stop("This tab is out of date", text, "Reload");
    }
    throw error;
  }
}

function giveWay() {
  stop("Reverie is open in another tab", "One tab plays at a time. Every move made there is saved.", "Play here");
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} label
 */
function stop(title, text, label) {
  if (isHalted) return;
  isHalted = true;
  python?.stop();
  stopJobs();
  halt(title, text, label, takeOver);
}

/** @param {Error} error */
function reportFailure(error) {
  if (isHalted) return;
  console.error(error);
  stopJobs();
  const reload = button("Reload", () => location.reload());
  showNote("failure", "urgent", explain(error), reload);
}

/** @param {Error} error */
function explain({ message }) {
  if (message.includes("StartupError")) {
    const text = "They are damaged, or from a newer Reverie, and were left untouched. Reload while online to update.";
    return paragraph("The stored games cannot be opened.", text);
  }
  const cause = message.trim().split("\n").at(-1)?.slice(0, 160);
  const text = `Check the connection and reload, or try an up-to-date Chrome, Firefox or Safari. Stored games are safe. (${cause})`;
  return paragraph("This browser could not run the games.", text);
}

/** On the home page, with no table or dialog open, and nothing being changed. */
function isAtRest() {
  return !isHalted && /^#?\/?$/.test(location.hash) && !listeners.size && !changesUnderWay && !one(document, "dialog[open]");
}
