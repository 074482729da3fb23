/** The page's side of the service worker: the first download, and the moment to change to a new version. */

import { MEGABYTES } from "./build.js";
import { HOME, NAME } from "./place.js";
import { advise, showProgress } from "./status.js";

/** For a page to finish loading: a browser puts off the change while the old service worker has requests to answer. */
const SETTLING_MS = 2000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/**
 * Resolves once the runtime can be loaded: from the service worker, or failing that from the network.
 * @param {() => boolean} mayUpdate whether the page can be reloaded without disturbing the player
 */
export async function install(mayUpdate) {
  try {
    const isInstalled = Boolean(navigator.serviceWorker.controller);
    const registering = register(mayUpdate);
    if (isInstalled) registering.catch(() => {});
    else await firstDownload(registering);
  } catch {
    const text = isSecureContext
      ? "Storage is full or refused, or the download broke off."
      : "It can be saved on this device only from an https address.";
    advise("online-only", "quiet", "Reverie will not work offline.", text);
  }
}

/** @param {() => boolean} mayUpdate */
async function register(mayUpdate) {
  const workers = navigator.serviceWorker;
  let [isAsked, hasChanged, timer] = [false, false, 0];
  const step = () => {
    if (!mayUpdate()) return;
    if (hasChanged) return location.reload();
    if (!registration?.waiting || !registration.active) return;
    isAsked = true;
    registration.waiting.postMessage("take over");
  };
  const update = () => {
    clearTimeout(timer);
    timer = setTimeout(step, SETTLING_MS);
  };
  const watch = () => registration?.installing?.addEventListener("statechange", update);
  // The browser may take its time, so a game may have been opened by then. It goes on with the files that it began with.
  workers.addEventListener("controllerchange", () => (hasChanged = isAsked) && step());
  // Offline, an existing registration is found where registering might fail.
  registration = workers.controller ? await workers.getRegistration(HOME) : undefined;
  registration ??= await workers.register(new URL("service-worker.js", HOME), { updateViaCache: "none" });
  registration.addEventListener("updatefound", watch);
  addEventListener("hashchange", update);
  // An app on the home screen may go weeks without a page load, which is when a browser looks for itself.
  document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
  watch();
  update();
  return registration;
}

/** @param {Promise<ServiceWorkerRegistration>} registering */
async function firstDownload(registering) {
  const text = `Fetching the games (${MEGABYTES} MB), once. The rules are ready to read.`;
  const progress = new BroadcastChannel(NAME);
  progress.onmessage = ({ data }) => showProgress(text, data);
  showProgress(text, 0);
  try {
    const { active, installing, waiting } = await registering;
    const worker = active ?? waiting ?? installing;
    while (worker?.state !== "activated") {
      if (!worker || worker.state === "redundant") throw new Error("The download failed.");
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
  } finally {
    progress.close();
  }
}
