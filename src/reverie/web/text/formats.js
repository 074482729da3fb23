/** Numbers, lists, dates and lengths of time, as the reader's language writes them. */

import { now } from "../lib/clock.js";
import { locale } from "./catalogue.js";

/** @type {["day" | "hour" | "minute", number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [how]
 */
export const number = (value, how) => value.toLocaleString(locale(), how);

/** "45%" for 0.45. @param {number} share */
export const percent = (share) => number(share, { style: "percent" });

/** "+3", "0", "-2". @param {number} value */
export const signed = (value) => number(value, { signDisplay: "exceptZero", maximumFractionDigits: 1 });

/** "a, b and c". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(locale()).format(items);

/**
 * @param {Date} moment
 * @param {Intl.DateTimeFormatOptions} [how]
 */
export const date = (moment, how = { dateStyle: "medium" }) => moment.toLocaleString(locale(), how);

/**
 * "90 seconds", "3 minutes", "7 days".
 * @param {number} seconds
 */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return number(seconds / size, { style: "unit", unit, unitDisplay: "long" });
}

/**
 * A length of time rounded down to a unit of which it has at least two: "23 hours".
 * @param {number} seconds
 */
export function roughDuration(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds >= 2 * each) ?? ["minute", 60];
  return number(Math.floor(seconds / size), { style: "unit", unit, unitDisplay: "long" });
}

/**
 * What a clock shows: "0:09", "5h 12m", "2d 3h".
 * @param {number} seconds
 */
export function countdown(seconds) {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (seconds <= 3600) return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
  const parts = hours < 24 ? { hour: hours, minute: minutes % 60 } : { day: Math.floor(hours / 24), hour: hours % 24 };
  return Object.entries(parts)
    .map(([unit, count]) => number(count, { style: "unit", unit, unitDisplay: "narrow" }))
    .join(" ");
}

/**
 * "now", "5 minutes ago", "yesterday".
 * @param {number} moment in seconds since the Unix epoch
 */
export function ago(moment) {
  const seconds = now() - moment;
  const [unit, size] = UNITS.find(([, each]) => seconds >= each) ?? ["second", Infinity];
  return new Intl.RelativeTimeFormat(locale(), { numeric: "auto" }).format(-Math.floor(seconds / size), unit);
}
