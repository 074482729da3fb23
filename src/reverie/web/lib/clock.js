/** The application's time. This device's own clock may be wrong by hours or years. */

/** How far the application's clock is ahead of this device's, in milliseconds. */
let offset = 0;

/** The time in seconds since the Unix epoch. */
export const now = () => (Date.now() + offset) / 1000;

/** @param {string | null} stated the Date header of a server's answer */
export function setClock(stated) {
  if (stated) offset = Date.parse(stated) - Date.now();
}
