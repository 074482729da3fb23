/** The page's side of the service worker: the first download, and the moment to change to a new version. */

import { MEGABYTES } from "./build.js";
import { HOME, NAME } from "./place.js";
import { advise, showProgress } from "./status.js";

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
  let isUpdating = false;
  const update = () => {
    if (!registration?.waiting || !registration.active || !mayUpdate()) return;
    isUpdating = true;
    document.body.inert = true; // nothing may be started that the reload would cut off
    registration.waiting.postMessage("take over");
  };
  const watch = () => registration?.installing?.addEventListener("statechange", update);
  workers.addEventListener("controllerchange", () => isUpdating && location.reload());
  // Offline, an existing registration is found where registering might fail.
  registration = workers.controller ? await workers.getRegistration(HOME) : undefined;
  registration ??= await workers.register(new URL("service-worker.js", HOME), { updateViaCache: "none" });
  registration.addEventListener("updatefound", watch);
  addEventListener("hashchange", () => setTimeout(update)); // after the page that was left has closed its table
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
