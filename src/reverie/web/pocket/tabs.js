/** One tab plays at a time, since each would hold its own copy of a game. */

import { NAME } from "./place.js";

/** When a page is reloaded, the one before may take a moment to let go. */
const PATIENCE_MS = 1500;

/**
 * Whether this tab may play. Without locks, as on plain http, it may: the store then stops whichever tab falls behind.
 * @param {() => void} onLost told when another tab takes over
 * @returns {Promise<boolean>}
 */
export function claimTab(onLost) {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), PATIENCE_MS);
    let isHeld = false;
    const hold = () => {
      clearTimeout(timer);
      resolve((isHeld = true));
      return new Promise(() => {});
    };
    navigator.locks
      .request(NAME, { signal: waiting.signal }, hold)
      .catch(() => (isHeld ? onLost() : resolve(!waiting.signal.aborted)));
  });
}

/** Stop the tab that is playing, and start afresh from what it stored. */
export async function takeOver() {
  await navigator.locks?.request(NAME, { steal: true }, () => {}).catch(() => {});
  location.reload();
}
