/** What this edition has to say about itself: notes at the foot of the page, and a dialog when play cannot go on. */

import { fill, h, one } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

/** @import { Child } from "../lib/dom.js" */

const notes = h("section", { class: "pocket-notes", "aria-label": "About this device", "aria-live": "polite" });
document.body.append(notes);

/**
 * lib/controls.js has one too, but it imports the transport, which imports this.
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const button = (label, onclick, kind = "") => h("button", { type: "button", class: `button ${kind}`, onclick }, label);

/**
 * @param {string} name a later note of this name replaces this one
 * @param {"urgent" | "quiet" | "progress"} kind only an urgent note takes room from a table
 * @param {...Child} content
 */
export function showNote(name, kind, ...content) {
  removeNote(name);
  notes.append(h("div", { class: "pocket-note", "data-kind": kind, "data-note": name }, ...content));
}

/** @param {string} name */
export const removeNote = (name) => one(notes, `[data-note="${name}"]`)?.remove();

/**
 * A note that comes back on every visit until it has been read.
 * @param {string} name
 * @param {"urgent" | "quiet"} kind
 * @param {string} title
 * @param {string} text
 */
export function advise(name, kind, title, text) {
  const key = `advised.${name}`;
  const dismiss = () => {
    remember(key, true);
    removeNote(name);
  };
  if (!recall(key, false)) showNote(name, kind, paragraph(title, text), button("Got it", dismiss));
}

/**
 * @param {string} title
 * @param {string} text
 */
export const paragraph = (title, text) => h("p", {}, h("strong", {}, title), " ", text);

/**
 * @param {string} text
 * @param {number} fraction
 */
export function showProgress(text, fraction) {
  if (!one(notes, "progress")) showNote("progress", "progress", h("label", {}, h("span"), h("progress")));
  const [words, bar] = [one(notes, "label span"), one(notes, "progress")];
  if (words && words.textContent !== text) fill(words, text);
  bar?.setAttribute("value", String(fraction));
}

/**
 * Cover the page for good, since what it shows may be out of date.
 * @param {string} title
 * @param {string} text
 * @param {string} label
 * @param {() => unknown} action
 */
export function halt(title, text, label, action) {
  const dialog = h(
    "dialog",
    { class: "dialog", "aria-labelledby": "halt-title" },
    h("div", { class: "dialog-head" }, h("h2", { id: "halt-title" }, title)),
    h("div", { class: "dialog-body" }, h("p", {}, text)),
    h("div", { class: "dialog-actions" }, button(label, action, "primary")),
  );
  dialog.onclose = () => dialog.showModal();
  fill(notes);
  document.body.toggleAttribute("data-halted", true);
  document.body.append(dialog);
  dialog.showModal();
}
