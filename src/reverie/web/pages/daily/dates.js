/** Days are written like 2027-01-31, and are always the player's own. */

import { date } from "../../text/formats.js";

/** @param {Date} [moment] */
export function dayOf(moment = new Date()) {
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * A day in the reader's language.
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [format]
 */
export const spokenDay = (day, format = { dateStyle: "full" }) => date(new Date(`${day}T12:00`), format);

/**
 * "31 Jan 2027".
 * @param {number} seconds since the Unix epoch
 */
export const shortDate = (seconds) => date(new Date(seconds * 1000));

/**
 * The day and level of a daily deal's table.
 * @param {string | null} origin
 */
export function dailyOf(origin) {
  const [kind, day, level] = (origin ?? "").split(":");
  return kind === "daily" ? { day, level } : null;
}

/** The address of a day's page. @param {string} day */
export const dayAddress = (day) => (day === dayOf() ? "#/daily" : `#/daily/${day}`);
