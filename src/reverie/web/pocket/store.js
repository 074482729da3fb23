/** The database's blocks (storage/mirrored.py) in IndexedDB. */

import { NAME } from "./place.js";

/** Another tab has written since this one read, or the browser has cleared it. */
export class OutOfDate extends Error {}

/** @type {IDBDatabase | undefined} */
let connection;

/**
 * Every write leaves a new stamp, and first checks for the one that this tab saw last. So a tab whose games are out of
 * date cannot write, even one that was frozen when another took over.
 * @type {string | undefined}
 */
let stamp;

/** @returns {Promise<Uint8Array[]>} the blocks in order */
export async function readBlocks() {
  const { blocks, stamps, done } = await transaction("readonly");
  const [all, found] = [blocks.getAll(), stamps.get("last")];
  await done;
  stamp = found.result;
  return all.result;
}

/**
 * Resolves once all of it is on disk.
 * @param {[number, Uint8Array][]} changed
 * @param {number} count how many blocks there now are
 */
export async function writeBlocks(changed, count) {
  const { blocks, stamps, done } = await transaction("readwrite");
  const [found, next] = [stamps.get("last"), crypto.getRandomValues(new Uint32Array(2)).join()];
  found.onsuccess = () => {
    if (found.result !== stamp) return;
    for (const [number, block] of changed) blocks.put(block, number);
    blocks.delete(IDBKeyRange.lowerBound(count));
    stamps.put(next, "last");
  };
  await done;
  if (found.result !== stamp) throw new OutOfDate();
  stamp = next;
}

/** @param {IDBTransactionMode} mode */
async function transaction(mode) {
  const begin = (/** @type {IDBDatabase} */ database) =>
    database.transaction(["blocks", "stamps"], mode, { durability: "strict" });
  let begun;
  try {
    begun = connection && begin(connection);
  } catch {
    // Safari closes the connections of a page that has been in the background.
  }
  const current = begun ?? begin((connection = await connect()));
  const done = new Promise((resolve, reject) => {
    current.oncomplete = resolve;
    current.onabort = () => reject(current.error);
  });
  return { blocks: current.objectStore("blocks"), stamps: current.objectStore("stamps"), done };
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => ["blocks", "stamps"].forEach((name) => opening.result.createObjectStore(name));
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });
}
