/** Keeping the games in this browser, and telling the player how safe they are. */

import { removeNote, showNote } from "./notes.js";
import { isIos } from "./place.js";
import { OutOfDate, isFull, isRefusal, readBlocks, writeBlocks } from "./store.js";

/** False once the store could not be read. Writing to it would then overwrite games that this tab has never seen. */
let isKeeping = true;

/** Read the stored blocks. If that cannot be done the player is told, and games are played from memory. */
export async function loadStored() {
  try {
    return await readBlocks();
  } catch (error) {
    isKeeping = false;
    showNote(isRefusal(error) ? "refused" : "unreachable");
    return [];
  }
}

/**
 * Store the changed blocks, or tell the player why not and throw.
 * @type {typeof writeBlocks}
 */
export async function store(changed, count) {
  if (!isKeeping) return;
  try {
    await writeBlocks(changed, count);
    removeNote("full");
    removeNote("unsaved");
  } catch (error) {
    removeNote(isFull(error) ? "unsaved" : "full");
    if (!(error instanceof OutOfDate)) showNote(isFull(error) ? "full" : "unsaved");
    throw error;
  }
}

/**
 * Ask the browser never to clear the store by itself, and say so if it will not promise that.
 * @param {boolean} isEmpty whether nothing has been stored yet
 */
export async function askToPersist(isEmpty) {
  if (!isKeeping) return;
  // Firefox and Safari withhold their file system from a private window. Chromium gives no sign.
  const isPrivate = await navigator.storage?.getDirectory?.().then(() => false, () => true);
  if (isPrivate) return showNote("private");
  const isPromised = await navigator.storage?.persist?.().catch(() => false);
  // On an iPhone or iPad, an app on the home screen has storage of its own, which the seven days' rule spares.
  if (isIos && Reflect.get(navigator, "standalone")) {
    if (isEmpty) showNote("home-screen");
  } else if (!isPromised) {
    showNote(isIos ? "seven-days" : "not-persistent");
  }
}
