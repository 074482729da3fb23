/** Days are written like 2027-01-31, and are always the player's own. */

/** @param {Date} [moment] */
export function dayOf(moment = new Date()) {
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [format]
 */
export function spokenDay(day, format = { dateStyle: "full" }) {
  return new Date(`${day}T12:00`).toLocaleDateString("en-GB", format);
}

/**
 * "31 Jan 2027".
 * @param {number} seconds since the Unix epoch
 */
export const shortDate = (seconds) => new Date(seconds * 1000).toLocaleDateString("en-GB", { dateStyle: "medium" });

/**
 * The day and level of a daily deal's table.
 * @param {string | null} origin
 */
export function dailyOf(origin) {
  const [kind, day, level] = (origin ?? "").split(":");
  return kind === "daily" ? { day, level } : null;
}
