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
 * "90 seconds", "3 minutes".
 * @param {number} seconds
 */
export const duration = (seconds) => (seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute"));

/** @param {string[]} items */
export const listed = (items) => LIST.format(items);

/** @param {string} text a place's name at its start, such as "c1", stays as the table has it */
export const capitalised = (text) => (/^[a-z]\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1));

/**
 * The text with a capital and a full stop.
 * @param {string} text
 */
export const sentence = (text) => capitalised(text) + (/[.!?…]$/.test(text) ? "" : ".");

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
