/** The database's blocks (storage/mirrored.py) in IndexedDB. */

import { NAME } from "./place.js";

/** The pauses before each new attempt. Safari often loses its connection to IndexedDB, and a new one then works. */
const RETRY_PAUSES_MS = [0, 100, 300, 600, 1000, 2000];
/** Safari may also never answer a request to open the database. */
const OPENING_MS = 4000;

/** Another tab has written since this one read, or the browser has cleared the store. */
export class OutOfDate extends Error {}

/** @type {IDBDatabase | undefined} */
let connection;

/**
 * Every write leaves a new stamp, and first checks that the stored one is among these. So a tab whose games are out of
 * date cannot write, even one that was frozen when another took over. There is more than one after a failure, since a
 * write whose connection was lost may have happened all the same.
 * @type {Set<string | undefined>}
 */
let ownStamps = new Set();

/** Whether an error means that the browser does not allow this site to store anything. @param {unknown} error */
export const isRefusal = (error) => (error instanceof DOMException && error.name === "SecurityError") || !window.indexedDB;

/** @param {unknown} error */
export const isFull = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

/** @returns {Promise<Uint8Array[]>} the blocks in order */
export async function readBlocks() {
  const { all, stamp } = await transact("readonly", (blocks, stamps) => ({ all: blocks.getAll(), stamp: stamps.get("last") }));
  ownStamps = new Set([stamp.result]);
  return all.result;
}

/**
 * Store the changed blocks, all or none, and resolve once they are on disk.
 * @param {[number, Uint8Array][]} changed
 * @param {number} count how many blocks there now are
 */
export async function writeBlocks(changed, count) {
  const next = crypto.getRandomValues(new Uint32Array(2)).join();
  ownStamps.add(next);
  const found = await transact("readwrite", (blocks, stamps) => {
    const stamp = stamps.get("last");
    stamp.onsuccess = () => {
      if (!ownStamps.has(stamp.result)) return;
      for (const [number, block] of changed) blocks.put(block, number);
      blocks.delete(IDBKeyRange.lowerBound(count));
      stamps.put(next, "last");
    };
    return stamp;
  });
  if (!ownStamps.has(found.result)) throw new OutOfDate();
  ownStamps = new Set([next]);
}

/**
 * Run a transaction to its end, again on a new connection after any failure that may pass.
 * @template Requests
 * @param {IDBTransactionMode} mode
 * @param {(blocks: IDBObjectStore, stamps: IDBObjectStore) => Requests} makeRequests
 * @returns {Promise<Requests>}
 */
async function transact(mode, makeRequests) {
  for (let attempt = 0; ; attempt++) {
    try {
      connection ??= await connect();
      const transaction = connection.transaction(["blocks", "stamps"], mode, { durability: "strict" });
      const requests = makeRequests(transaction.objectStore("blocks"), transaction.objectStore("stamps"));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return requests;
    } catch (error) {
      connection?.close();
      connection = undefined;
      if (isRefusal(error) || isFull(error) || attempt === RETRY_PAUSES_MS.length) throw error;
      await new Promise((done) => setTimeout(done, RETRY_PAUSES_MS[attempt]));
    }
  }
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME, 1);
    setTimeout(() => reject(new Error("IndexedDB does not answer.")), OPENING_MS);
    opening.onupgradeneeded = () => ["blocks", "stamps"].forEach((name) => opening.result.createObjectStore(name));
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });
}
