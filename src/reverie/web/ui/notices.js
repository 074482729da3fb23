/** Passing messages: toasts for everyone, and announcements for screen readers. */

import { all, h, one } from "./dom.js";

const TOAST_MS = 6000;
const ANNOUNCEMENT_MS = 4000;

/**
 * Have a screen reader say something. The text is then removed, so that it cannot be read again as a memory aid.
 * @param {string} text
 */
export function announce(text) {
  showFor(one(document, "#announcer"), h("p", {}, text), ANNOUNCEMENT_MS);
}

/** @param {string} text */
export function toast(text) {
  // A modal dialog hides the rest of the page from eyes and screen readers alike.
  const toasts = one(document, "dialog[open] .toasts") ?? one(document, "#toasts");
  toasts?.replaceChildren();
  showFor(toasts, h("p", { class: "toast" }, text), TOAST_MS);
}

export function clearToasts() {
  for (const each of all(document, ".toast")) each.remove();
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const toastError = (error) => toast(messageOf(error));

/**
 * @param {HTMLElement | null} parent
 * @param {HTMLElement} message
 * @param {number} milliseconds
 */
function showFor(parent, message, milliseconds) {
  parent?.append(message);
  setTimeout(() => message.remove(), milliseconds);
}
