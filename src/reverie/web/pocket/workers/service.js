/**
 * The service worker. It installs one whole version or nothing, and never serves a page the files of another.
 * The build puts VERSION in front of this, so the browser sees a new service worker whenever any file has changed.
 */

import { FROM_THE_HOST, holdCache, LocalCopy } from "../download.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = new URL(".", location.href);
const copy = new LocalCopy(HOME, VERSION);
holdCache(HOME, VERSION.name);

worker.addEventListener("install", (event) => event.waitUntil(copy.complete()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  else if (event.data.pageVersion === VERSION.name) event.waitUntil(deleteUnusedVersions());
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  if (origin !== HOME.origin || !pathname.startsWith(HOME.pathname) || event.request.method !== "GET") return;
  if (search === FROM_THE_HOST) return;
  const path = pathname.slice(HOME.pathname.length) || "index.html";
  if (Object.hasOwn(VERSION.files, path)) {
    // If the browser has cleared the file and the host has moved on, so does the page.
    event.respondWith(copy.get(path).catch(() => fetch(event.request)));
  } else if (/^(app|runtime)-[0-9a-f]+\//.test(path)) {
    // Another version's file, for a page that is still open. Its folder's name vouches for its contents.
    event.respondWith(caches.match(event.request, { ignoreSearch: true }).then((kept) => kept ?? fetch(event.request)));
  }
});

/** Delete the earlier versions if the page that has just opened is the only one. Any other may still be using them. */
async function deleteUnusedVersions() {
  const pages = await worker.clients.matchAll({ type: "window" });
  if (pages.length > 1) return;
  // A cache that was made after this version's is an update on its way.
  const names = await copy.allCacheNames();
  const earlier = names.slice(0, Math.max(0, names.indexOf(copy.cacheName)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}
