/**
 * Fetching a version of the site into the browser's cache, with every file checked.
 *
 * Both the page's worker and the service worker do this. The build pastes this file into the service worker, since
 * Firefox cannot run one that imports, so it may import nothing itself.
 */

/**
 * @typedef {object} Version what version.json holds
 * @property {string} name
 * @property {string} policy the content security policy
 * @property {Record<string, { size: number, sha256: string, type: string, isLanguage: boolean }>} files by path from the page
 */

/** @typedef {{ version?: string, fault?: "broken" | "wrong file" }} Outcome how a download ended: with one or the other */

/** A download on which nothing has arrived for this long is given up, so that it can be tried again. */
const STALLED_MS = 30_000;

/** A query that the service worker lets through, where it would otherwise answer with its own version's file. */
export const FROM_THE_HOST = "?from-the-host";

/** The connection failed. */
export class BrokenDownload extends Error {}

/** The host lacks a file of this version, as it does during an upload. */
export class WrongFile extends Error {}

/** The start of the names of this site's caches. A version's name follows it. @param {URL} home */
const cachePrefixOf = (home) => `reverie:${home.pathname} `;

/** @type {Promise<unknown>[]} */
const heldCaches = [];

/**
 * Keep a version's cache open for as long as this page or worker lives. In a private window, WebKit empties a cache as
 * soon as nobody has it open.
 * @param {URL} home
 * @param {string} version its name
 */
export function holdCache(home, version) {
  const opening = caches.open(cachePrefixOf(home) + version);
  heldCaches.push(opening.catch(() => {}));
  return opening;
}

/** The copy of one version that this browser keeps. */
export class LocalCopy {
  /**
   * @param {URL} home the page's folder
   * @param {Version} version
   */
  constructor(home, version) {
    this.home = home;
    this.version = version;
    this.cachePrefix = cachePrefixOf(home);
    this.cacheName = this.cachePrefix + version.name;
  }

  /**
   * Fetch whatever is still missing. Of the languages, that is only those which the player has used.
   * @param {{ language?: string, onProgress?: (fraction: number) => void }} [how] `language` is a catalogue's address
   */
  async complete({ language, onProgress } = {}) {
    const cache = await caches.open(this.cacheName);
    const paths = await this.#wantedPaths(language);
    const total = paths.reduce((sum, path) => sum + this.version.files[path].size, 0);
    const stall = new AbortController();
    let timer = setTimeout(() => stall.abort(), STALLED_MS);
    let arrived = 0;
    const count = (/** @type {number} */ bytes) => {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALLED_MS);
      arrived += bytes;
      onProgress?.(Math.min(arrived / total, 1));
    };
    const keep = async (/** @type {string} */ path) => {
      const key = this.#keyOf(path);
      if (await cache.match(key)) return count(this.version.files[path].size);
      // What an earlier version has left is not fetched again.
      await cache.put(key, (await caches.match(key)) ?? (await this.#download(path, count, stall.signal)));
    };
    // One failure does not stop the other files, since whatever arrives now need not be fetched next time.
    const outcomes = await Promise.allSettled(paths.map(keep));
    clearTimeout(timer);
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  /** Get a file from the cache, or else fetch it and keep it. @param {string} path */
  async get(path) {
    const kept = await caches.match(this.#keyOf(path), { cacheName: this.cacheName });
    if (kept) return kept;
    const response = await this.#download(path);
    await (await caches.open(this.cacheName)).put(this.#keyOf(path), response.clone());
    return response;
  }

  /** The names of the caches of all versions, oldest first. */
  async allCacheNames() {
    return (await caches.keys()).filter((name) => name.startsWith(this.cachePrefix));
  }

  /** @param {string} path */
  #keyOf(path) {
    return new URL(`${path}?${this.version.files[path].sha256}`, this.home);
  }

  /**
   * The files to keep. The largest come first, so that the line stays busy while the small ones go to and fro.
   * @param {string} [language]
   */
  async #wantedPaths(language = "") {
    const withoutVersion = (/** @type {string} */ address) => address.replace(/^.*app-[0-9a-f]+\/|\?.*/g, "");
    const used = new Set([withoutVersion(language)]);
    for (const name of await this.allCacheNames()) {
      for (const { url } of await (await caches.open(name)).keys()) used.add(withoutVersion(url));
    }
    const { files } = this.version;
    const wanted = Object.keys(files).filter((path) => !files[path].isLanguage || used.has(withoutVersion(path)));
    return wanted.sort((one, other) => files[other].size - files[one].size);
  }

  /**
   * Fetch a file of this version. The response gets headers of our own, so that the host need set none: a worker takes
   * its policy from them, and not from the page.
   * @param {string} path
   * @param {(bytes: number) => void} [count]
   * @param {AbortSignal} [signal]
   */
  async #download(path, count, signal) {
    const headers = { "Content-Type": this.version.files[path].type, "Content-Security-Policy": this.version.policy };
    // The page has just loaded many of the files, so the browser's own cache is asked first.
    const nearby = await fetchBytes(new URL(path, this.home), { cache: "force-cache", signal }, count);
    if (await this.#isRight(path, nearby)) return new Response(nearby, { headers });
    const fresh = await fetchBytes(new URL(path + FROM_THE_HOST, this.home), { cache: "reload", signal }, () => count?.(0));
    if (await this.#isRight(path, fresh)) return new Response(fresh, { headers });
    throw new WrongFile(`${path} is not of version ${this.version.name}.`);
  }

  /**
   * @param {string} path
   * @param {Blob} content
   */
  async #isRight(path, content) {
    // Some hosts add to every page that they serve, so a page is known by the version that it names.
    if (path.endsWith(".html")) return (await content.text()).includes(this.version.name);
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
    return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === this.version.files[path].sha256;
  }
}

/**
 * Fetch the body of whatever the host answers, counting it as it arrives.
 * @param {URL} address
 * @param {RequestInit} options
 * @param {(bytes: number) => void} [count]
 */
export async function fetchBytes(address, options, count) {
  try {
    const { body } = await fetch(address, options);
    const counter = new TransformStream({
      transform(part, output) {
        count?.(part.length);
        output.enqueue(part);
      },
    });
    return await new Response(body?.pipeThrough(counter)).blob();
  } catch (cause) {
    throw new BrokenDownload(`${address} could not be fetched.`, { cause });
  }
}
