/** Keeping the games in this browser, and telling the player how safe they are. */

import { advise, paragraph, removeNote, showNote } from "./status.js";
import { OutOfDate, readBlocks, writeBlocks } from "./store.js";

let isRefused = false;

/** The stored blocks. Where the browser refuses storage there are none, and games are played from memory. */
export function loadStored() {
  return readBlocks().catch(() => {
    isRefused = true;
    const text = "You can play, but games last only until this page closes. Allow site data to keep them.";
    advise("refused", "urgent", "This browser refuses to store games.", text);
    return [];
  });
}

/** @type {typeof writeBlocks} */
export async function store(changed, count) {
  if (isRefused) return;
  try {
    await writeBlocks(changed, count);
    removeNote("full");
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") {
      const text = "Your games are safe, but no move can be saved until you free some space on this device.";
      showNote("full", "urgent", paragraph("Storage is full.", text));
    } else if (!(error instanceof OutOfDate)) {
      const text = "Your games are safe, but this move could not be saved. Try again, or reload the page.";
      showNote("full", "urgent", paragraph("Storage has failed.", text));
    }
    throw error;
  }
}

/** Ask the browser never to clear the store by itself, and say so if it will not promise that. */
export async function askToPersist() {
  if (isRefused) return;
  // Firefox and Safari withhold their file system from a private window. Chromium gives no sign.
  if (await navigator.storage?.getDirectory?.().then(() => false, () => true)) {
    const text = "Games will be forgotten when it closes. Export your history to keep them.";
    advise("private", "quiet", "This looks like a private window.", text);
  } else if (!(await navigator.storage?.persist?.().catch(() => false))) {
    const text = "Add Reverie to your home screen, and avoid private windows.";
    advise("not-persistent", "quiet", "This browser has not promised to keep your games.", text);
  }
}
