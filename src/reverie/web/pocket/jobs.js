/**
 * The application's job runner. A worker cannot be interrupted, so a job that is more urgent than the running one gets a
 * second worker, which is kept only while it is needed.
 */

import { Python } from "./python.js";

const MOST_WORKERS = 2;
const SPARE_IDLE_MS = 30_000;

/** @typedef {{ priority: number, run: (python: Python) => Promise<unknown> }} Job the lowest priority is most urgent */
/** @typedef {{ python: Python, isLoaded: boolean, job?: Job }} Slot */

/** @type {Job[]} */
const queue = [];
/** @type {Slot[]} */
let slots = [];
let retirement = 0;

/**
 * @param {number} priority
 * @param {Uint8Array} call pickled, as the result is
 */
export function runJob(priority, call) {
  return new Promise((resolve, reject) => {
    queue.push({ priority, run: (python) => python.call("runJob", call).then(resolve, reject) });
    queue.sort((one, other) => one.priority - other.priority);
    dispatch();
  });
}

/** Have a worker ready for the first job. */
export function prepareJobs() {
  if (slots.length === 0) addWorker();
}

export function stopJobs() {
  queue.length = 0;
  for (const { python } of slots) python.stop();
}

function dispatch() {
  const [job] = queue;
  if (!job || slots.some((slot) => slot.job && slot.job.priority <= job.priority)) return;
  const idle = slots.find((slot) => slot.isLoaded && !slot.job);
  if (idle) {
    idle.job = queue.shift();
    job.run(idle.python).then(() => {
      idle.job = undefined;
      dispatch();
    });
    if (slots.every((slot) => slot.job)) retireSpareLater();
  } else if (slots.length < MOST_WORKERS && slots.every((slot) => slot.job)) {
    addWorker();
  }
}

function addWorker() {
  const python = new Python("jobs", () => (slots = slots.filter((other) => other !== slot)));
  /** @type {Slot} */
  const slot = { python, isLoaded: false };
  slots.push(slot);
  python.loaded.then(() => {
    slot.isLoaded = true;
    // With no worker to be had, a job fails with the cause, and does not wait for ever.
    if (slots.length === 0) queue.shift()?.run(python);
    if (slots.includes(slot) || slots.length === 0) dispatch();
  });
  retireSpareLater();
}

function retireSpareLater() {
  clearTimeout(retirement);
  retirement = setTimeout(() => {
    if (slots.length < 2) return;
    const spare = slots.findLast((slot) => slot.isLoaded && !slot.job);
    if (spare) spare.python.stop();
    else retireSpareLater();
  }, SPARE_IDLE_MS);
}
