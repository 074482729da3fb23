/**
 * The service worker. It installs one whole version or nothing, and never serves a page the files of another.
 * `make site` puts BUILD in front of this, so the browser sees a new service worker whenever any file has changed.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = new URL(".", location.href);
const NAME = `reverie:${HOME.pathname}`;
const CACHE = `${NAME} ${BUILD.version}`;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = pathname.slice(HOME.pathname.length) || "index.html";
  if (origin !== HOME.origin || !pathname.startsWith(HOME.pathname) || event.request.method !== "GET") return;
  if (path === "index.html") event.waitUntil(deleteEarlierVersions());
  if (Object.hasOwn(BUILD.files, path)) {
    event.respondWith(serve(path, event.request));
  } else if (/^(app|runtime)-[0-9a-f]+\//.test(path)) {
    // Another version's file, for a page that is still open. Its folder's name vouches for its contents.
    event.respondWith(caches.match(event.request, { ignoreSearch: true }).then((kept) => kept ?? fetch(event.request)));
  }
});

async function install() {
  const [cache, progress] = [await caches.open(CACHE), new BroadcastChannel(NAME)];
  const total = Object.values(BUILD.files).reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => progress.postMessage((arrived += bytes) / total);
  const keep = async (/** @type {string} */ path) => {
    // What an earlier version or a broken download has left is not fetched again.
    const kept = await caches.match(keyOf(path));
    if (kept) count(BUILD.files[path].size);
    await cache.put(keyOf(path), kept ?? (await download(path, count)));
  };
  // The largest start first, so that the line stays busy while the small ones go to and fro.
  const paths = Object.keys(BUILD.files).sort((one, other) => BUILD.files[other].size - BUILD.files[one].size);
  await Promise.all(paths.map(keep));
}

/** Once this version's page is loaded. Until then, a page of the version before may still want its own files. */
async function deleteEarlierVersions() {
  // Caches are listed in the order in which they were made, and a later one is an update on its way.
  const ours = (await caches.keys()).filter((name) => name.startsWith(`${NAME} `));
  await Promise.all(ours.slice(0, Math.max(0, ours.indexOf(CACHE))).map((name) => caches.delete(name)));
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function serve(path, request) {
  const kept = await caches.match(keyOf(path), { cacheName: CACHE }).catch(() => undefined);
  if (kept) return kept;
  // The browser has cleared it. If the host has moved on, so does the page: another version's files have other names.
  try {
    const response = await download(path);
    await (await caches.open(CACHE)).put(keyOf(path), response.clone());
    return response;
  } catch {
    return fetch(request);
  }
}

/** @param {string} path */
const keyOf = (path) => new URL(`${path}?${BUILD.files[path].sha256}`, HOME);

/**
 * A file, if it is this version's. The headers are our own, so that the host need set none: a worker takes its policy
 * from them, and not from the page.
 * @param {string} path
 * @param {(bytes: number) => void} [count]
 */
async function download(path, count) {
  const { sha256, type } = BUILD.files[path];
  const headers = { "Content-Type": type, "Content-Security-Policy": BUILD.policy };
  const response = await fetch(new URL(path, HOME), { cache: "no-cache", priority: "low" });
  if (!response.ok || !response.body) throw new Error(`${path} could not be fetched (${response.status}).`);
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    count?.(part.value.length);
  }
  const content = new Blob(parts);
  // Some hosts add to every page that they serve, so the page is known by the version that it names.
  const isOurs = path === "index.html" ? (await content.text()).includes(BUILD.version) : (await hashOf(content)) === sha256;
  if (!isOurs) throw new Error(`${path} is not of version ${BUILD.version}.`);
  return new Response(content, { headers });
}

/** @param {Blob} content */
async function hashOf(content) {
  const hash = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
