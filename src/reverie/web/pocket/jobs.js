/**
 * The application's job runner: a second Python, so that the first can answer a move while a bot thinks.
 *
 * A worker cannot be interrupted, and a third Python would take more memory than a phone can spare. So a job that is more
 * urgent than the running one, such as a bot's move while a review is graded, is run by the application's own Python.
 */

import { Python } from "./python.js";

/** @typedef {{ priority: number, runOn: (python: Python) => Promise<unknown> }} Job the lowest priority is most urgent */

/** @type {Job[]} */
const queue = [];
/** @type {Job | undefined} */
let running;
/** @type {Python | undefined} */
let worker;
/** @type {Python | undefined} */
let host;
let isWorking = false;

/** Say which Python runs the application. @param {Python} python */
export function useHost(python) {
  host = python;
}

/**
 * Run a job, and resolve with its result.
 * @param {number} priority
 * @param {Uint8Array} call pickled, as the result is
 */
export function runJob(priority, call) {
  return new Promise((resolve, reject) => {
    /** @type {Job} */
    const job = { priority, runOn: (python) => python.call("runJob", call).then(resolve, reject) };
    if (host && running && priority < running.priority) return void job.runOn(host);
    queue.push(job);
    queue.sort((one, other) => one.priority - other.priority);
    if (!isWorking) workThroughQueue();
  });
}

/** Start the worker, unless it is running, so that it is ready for the first job. */
export function prepareJobs() {
  worker ??= new Python("jobs", () => (worker = undefined));
  return worker;
}

export function stopJobs() {
  queue.length = 0;
  worker?.stop();
}

async function workThroughQueue() {
  isWorking = true;
  while (queue.length > 0) {
    // If the worker cannot start, the job fails with the cause, and the next one tries a new worker.
    const python = prepareJobs();
    await python.loaded;
    running = queue.shift();
    await running?.runOn(python);
    running = undefined;
  }
  isWorking = false;
}
