/**
 * Saving the site on the device for use offline, and changing to a new version at a quiet moment.
 *
 * Firefox stops a service worker after about a minute, even while it installs. So the page has the files fetched, and
 * the service worker finds them in the cache.
 */

import { catalogueAddress } from "../text/language.js";
import { link } from "./calls.js";
import { holdCache } from "./download.js";
import { showProgress } from "./notes.js";
import { HOME } from "./place.js";

/** The name of the version that this page is of, from its folder. */
const PAGE_VERSION = import.meta.url.match(/.*\/app-([0-9a-f]+)\//)?.[1];
const RETRY_MS = 3000;
/** A host may change a file on its way or never serve it, so the games are then tried without saving them. */
const ATTEMPTS_AT_WRONG_FILES = 2;
/** For a page to finish loading: a browser puts off the change while the old service worker has requests to answer. */
const SETTLING_MS = 2000;

/** @typedef {{ isIdle: () => boolean, isAtHome: () => boolean }} Page whether a reload would disturb the player */

let hasMetWrongFiles = false;

/**
 * Save the site on this device, unless that has been done. A connection that breaks is waited for.
 * @param {Page} page
 * @returns {Promise<"saved" | "incomplete" | "refused">} whether it is saved, the host lacks files, or the browser declines
 */
export async function install(page) {
  try {
    if (navigator.serviceWorker.controller) {
      navigator.serviceWorker.controller.postMessage({ pageVersion: PAGE_VERSION });
      navigator.serviceWorker.ready.then((registration) => watchForUpdates(registration, page));
      return "saved";
    }
    if (PAGE_VERSION) await holdCache(HOME, PAGE_VERSION);
    const version = await downloadPatiently();
    if (!version) return "incomplete";
    const registration = await navigator.serviceWorker.register(new URL("service-worker.js", HOME), { updateViaCache: "none" });
    await activation(registration);
    // During an upload, the files that this page loaded for itself may have been missing, or of the version before.
    if ((hasMetWrongFiles || version !== PAGE_VERSION) && page.isIdle()) location.reload();
    watchForUpdates(registration, page);
    // The language may have been changed during the download.
    const language = catalogueAddress();
    if (language) fetch(language).catch(() => {});
    return "saved";
  } catch {
    return "refused";
  }
}

/** Say that the download has broken off, and wait a little before it is tried again. */
export async function waitToRetry() {
  showProgress("interrupted");
  await new Promise((done) => setTimeout(done, RETRY_MS));
}

/** Fetch the host's version, however often the connection breaks. Return its name, unless the host lacks files of it. */
async function downloadPatiently() {
  let furthest = 0;
  // A new attempt counts again what was kept, and says nothing until it has come further than the last.
  const onProgress = (/** @type {number} */ fraction) => {
    if (fraction <= furthest) return;
    furthest = fraction;
    if (!hasMetWrongFiles) showProgress("fetching", fraction);
  };
  if (!hasMetWrongFiles) showProgress("fetching", 0);
  let wrongAttempts = 0;
  while (wrongAttempts < ATTEMPTS_AT_WRONG_FILES) {
    const { version, fault } = await downloadLatest(onProgress);
    if (version) return version;
    if (fault === "wrong file") {
      hasMetWrongFiles = true;
      wrongAttempts++;
    }
    await waitToRetry();
  }
  return undefined;
}

/**
 * Try once to fetch the version that the host has now.
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Promise<import("./download.js").Outcome>}
 */
async function downloadLatest(onProgress = () => {}) {
  const worker = new Worker(new URL("workers/download.js", import.meta.url), { type: "module" });
  const notLoaded = new Promise((resolve) => (worker.onerror = () => resolve({ fault: "wrong file" })));
  const { call } = link(worker, { onProgress });
  try {
    return await Promise.race([call("download", HOME.href, catalogueAddress()?.href), notLoaded]);
  } finally {
    worker.terminate();
  }
}

/**
 * Wait until a service worker serves the page.
 * @param {ServiceWorkerRegistration} registration
 */
async function activation({ active, waiting, installing }) {
  const worker = active ?? waiting ?? installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The service worker could not be installed.");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

/**
 * See that a new version arrives whole, and reload into it when the player is idle on the home page.
 * @param {ServiceWorkerRegistration} registration
 * @param {Page} page
 */
function watchForUpdates(registration, page) {
  let hasAskedToChange = false;
  let hasChanged = false;
  let timer = 0;
  let lastFetched = PAGE_VERSION;

  function changeIfIdle() {
    if (!page.isIdle() || !page.isAtHome()) return;
    if (hasChanged) return location.reload();
    if (!registration.waiting || !registration.active) return;
    hasAskedToChange = true;
    registration.waiting.postMessage("take over");
  }

  function changeSoon() {
    clearTimeout(timer);
    timer = setTimeout(changeIfIdle, SETTLING_MS);
  }

  /** Fetch what the new service worker had no time for, and have the browser install it again. */
  async function finishDownload() {
    const { version } = await downloadLatest();
    if (!version || version === lastFetched) return;
    lastFetched = version;
    await registration.update();
  }

  function watchInstalling() {
    const worker = registration.installing;
    // Whatever fails here is tried again when the browser next looks for an update.
    worker?.addEventListener("statechange", () => (worker.state === "redundant" ? finishDownload().catch(() => {}) : changeSoon()));
  }

  // The browser may take its time, so a game may have been opened by then. It goes on with the files that it began with.
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    hasChanged = hasAskedToChange;
    if (hasChanged) changeIfIdle();
  });
  registration.addEventListener("updatefound", watchInstalling);
  addEventListener("hashchange", changeSoon);
  // An app on the home screen may go weeks without a page load, which is when a browser looks for itself.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  watchInstalling();
  changeSoon();
}
