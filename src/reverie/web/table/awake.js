/** Keeping the screen from going to sleep, which would cut a player off while somebody else is thinking. */

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/**
 * Hold the screen awake, or let it go. Call it again when the page comes back into sight: a hidden page loses its lock.
 * @param {boolean} isWanted
 */
export function keepAwake(isWanted) {
  if (isWanted && !document.hidden) {
    // Plain http has no locks, and a phone that is saving its battery refuses them. The game goes on without.
    lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}
