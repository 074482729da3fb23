/** Small pieces of English. */

const LIST = new Intl.ListFormat("en-GB");
const RELATIVE = new Intl.RelativeTimeFormat("en-GB", { numeric: "auto" });

/**
 * "1 card", "2 cards".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * "Greedy" for the level "own:Greedy", which is a bot of the host's own; nothing for one of ours.
 * @param {string | null | undefined} level
 */
export const ownName = (level) => level?.match(/^own:(.+)/)?.[1];

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * "90 seconds", "3 minutes", "7 days".
 * @param {number} seconds
 */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return counted(seconds / size, unit);
}

/**
 * "0:09", "5 h 12 min", "2 d 3 h".
 * @param {number} seconds
 */
export function countdown(seconds) {
  if (seconds <= 3600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  return hours < 24 ? `${hours} h ${minutes % 60} min` : `${Math.floor(hours / 24)} d ${hours % 24} h`;
}

/**
 * "23 hours left".
 * @param {number} deadline in seconds since the Unix epoch
 */
export function timeLeft(deadline) {
  const seconds = Math.max(0, deadline - Date.now() / 1000);
  const [unit, size] = UNITS.find(([, each]) => seconds >= 2 * each) ?? ["minute", 60];
  return `${counted(Math.floor(seconds / size), unit)} left`;
}

/** @param {string[]} items */
export const listed = (items) => LIST.format(items);

/** @param {string} text a place's name at its start, such as "c1", stays as the table has it */
export const capitalised = (text) => (/^[a-z]\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1));

/**
 * The text with a full stop, and with a capital unless it starts with a place such as b1.
 * @param {string} text
 */
export const sentence = (text) => (/^[a-z]\d/.test(text) ? text : capitalised(text)) + (/[.!?…]$/.test(text) ? "" : ".");

/**
 * "5 minutes ago".
 * @param {number} seconds since the Unix epoch
 */
export function ago(seconds) {
  const minutes = Math.floor((Date.now() / 1000 - seconds) / 60);
  if (minutes < 1) return "just now";
  if (minutes < 60) return RELATIVE.format(-minutes, "minute");
  if (minutes < 24 * 60) return RELATIVE.format(-Math.floor(minutes / 60), "hour");
  return RELATIVE.format(-Math.floor(minutes / (24 * 60)), "day");
}
