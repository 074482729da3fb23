/** One tab plays at a time, since each would hold its own copy of a game. */

import { NAME } from "./place.js";

// When a page is reloaded, the one before may take a moment to let go. The attempts are counted and not timed, so that
// a page which is merely busy is never taken for a second tab.
const ATTEMPTS = 10;
const PAUSE_MS = 150;

/**
 * Ask whether this tab may play. Without locks, as on plain http, it may: the store then stops whichever tab falls behind.
 * @param {() => void} onLost told when another tab takes over
 */
export async function claimTab(onLost) {
  if (!navigator.locks) return true;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (await takeFreeLock(onLost)) return true;
    await new Promise((done) => setTimeout(done, PAUSE_MS));
  }
  return false;
}

/** Stop the tab that is playing, and start afresh from what it stored. */
export async function takeOver() {
  await navigator.locks?.request(NAME, { steal: true }, () => {}).catch(() => {});
  location.reload();
}

/**
 * Hold the lock until the page closes, unless another tab has it.
 * @param {() => void} onLost
 * @returns {Promise<boolean>} false if another tab has it
 */
function takeFreeLock(onLost) {
  return new Promise((resolve) => {
    let isHeld = false;
    const hold = (/** @type {Lock | null} */ lock) => {
      isHeld = lock !== null;
      resolve(isHeld);
      return isHeld ? new Promise(() => {}) : undefined;
    };
    // A browser that blocks site data refuses locks too. Nothing is stored then, so every tab may play.
    navigator.locks.request(NAME, { ifAvailable: true }, hold).catch(() => (isHeld ? onLost() : resolve(true)));
  });
}
