/** What this edition says about itself: notes at the foot of the page, and a dialog when play cannot go on. */

import { recall, remember } from "../lib/storage.js";
import { t } from "../text/index.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { mount } from "../ui/patch.js";
import { redraw, redrawNow } from "../ui/redraw.js";
import { MEGABYTES } from "./build.js";

/**
 * @typedef {object} Note
 * @property {"urgent" | "quiet"} kind only an urgent note takes room from a table
 * @property {"dismiss" | "dismiss for good" | "reload"} [offers] what its button does, if it has one
 * @property {() => [string, string]} words its title and its text
 */

/** @satisfies {Record<string, Note>} */
const NOTES = {
  refused: {
    kind: "urgent",
    offers: "dismiss",
    words: () => [
      t("This browser refuses to store games."),
      t("You can play, but games last only until this page closes. Allow site data to keep them."),
    ],
  },
  unreachable: {
    kind: "urgent",
    offers: "reload",
    words: () => [
      t("Nothing is being saved."),
      t("This browser's storage does not answer, or site data is blocked. Earlier games are untouched, but cannot be shown."),
    ],
  },
  private: {
    kind: "quiet",
    offers: "dismiss",
    words: () => [
      t("This looks like a private window."),
      t("Games will be forgotten when it closes. Export your history to keep them."),
    ],
  },
  "not-persistent": {
    kind: "quiet",
    offers: "dismiss for good",
    words: () => [
      t("This browser has not promised to keep your games."),
      t("It may clear them when space runs short, as Safari does after seven days without a visit. Export your history to keep a copy."),
    ],
  },
  "seven-days": {
    kind: "quiet",
    offers: "dismiss for good",
    words: () => [
      t("Safari deletes your games after seven days without a visit."),
      t("On the home screen Reverie keeps them, but starts empty. Export your history here, and import it there."),
    ],
  },
  "home-screen": {
    kind: "quiet",
    offers: "dismiss for good",
    words: () => [
      t("Games played in Safari are not here."),
      t("To bring them, export your history in Safari, and import it on the History page here."),
    ],
  },
  full: {
    kind: "urgent",
    words: () => [
      t("Storage is full."),
      t("Your games are safe, but no move can be saved until you free some space on this device."),
    ],
  },
  unsaved: {
    kind: "urgent",
    words: () => [
      t("Storage has failed."),
      t("Your games are safe, but this move could not be saved. Try again, or reload the page."),
    ],
  },
  "online-only": {
    kind: "quiet",
    offers: "dismiss for good",
    words: () => [
      t("Reverie will not work offline."),
      isSecureContext
        ? t("It could not be saved on this device, and will try again next time.")
        : t("It can be saved on this device only from an https address."),
    ],
  },
  damaged: {
    kind: "urgent",
    offers: "reload",
    words: () => [
      t("The stored games cannot be opened."),
      t("They are damaged, or from a newer Reverie, and were left untouched. Reload while online to update."),
    ],
  },
  failure: {
    kind: "urgent",
    offers: "reload",
    words: () => [
      t("This browser could not run the games."),
      t("Check the connection and reload, or try an up-to-date Chrome, Firefox or Safari. Stored games are safe."),
    ],
  },
};

/** The title, the text and the button of each dialog that ends play in this tab. */
const HALTS = {
  "other tab": () => [
    t("Reverie is open in another tab"),
    t("One tab plays at a time. Every move made there is saved."),
    t("Play here"),
  ],
  "out of date": () => [
    t("This tab is out of date"),
    t("Another tab has played since this one opened, or the browser's data was cleared."),
    t("Reload"),
  ],
};

/** @typedef {keyof typeof NOTES} NoteName */
/** @typedef {"fetching" | "interrupted" | "starting"} Stage */

const state = {
  /** @type {Set<NoteName>} */
  notes: new Set(),
  /** @type {Stage | undefined} how far the start has come, if that is on show */
  stage: undefined,
  percent: 0,
  /** Whether a game has been asked for before the games have started. */
  isGameAwaited: false,
  isHalted: false,
};

const foot = h("section", { class: "pocket-notes", "aria-live": "polite" });
document.body.append(foot);
mount(foot, () => !state.isHalted && [state.stage && progressView(state.stage), ...[...state.notes].map(noteView)], {
  after: () => foot.setAttribute("aria-label", t("About this device")),
});

/** Show a note, unless it has been dismissed for good. @param {NoteName} name */
export function showNote(name) {
  /** @type {Note} */
  const { offers } = NOTES[name];
  if (offers === "dismiss for good" && recall(`advised.${name}`, false)) return;
  state.notes.add(name);
  redraw();
}

/** @param {NoteName} name */
export function removeNote(name) {
  if (state.notes.delete(name)) redraw();
}

/**
 * Show how far the start has come.
 * @param {Stage} stage
 * @param {number} [fraction] of the download; without it the bar stays where it is
 */
export function showProgress(stage, fraction = state.percent / 100) {
  const percent = Math.floor(100 * fraction);
  if (stage === state.stage && percent === state.percent) return;
  Object.assign(state, { stage, percent });
  redraw();
}

export const isProgressShown = () => state.stage !== undefined;

export function removeProgress() {
  state.stage = undefined;
  redraw();
}

/** Say, beside the progress, that the game which has been asked for will start. */
export function promiseGame() {
  state.isGameAwaited = true;
  redraw();
}

/**
 * Cover the page for good, since what it shows may be out of date.
 * @param {keyof typeof HALTS} reason
 * @param {() => unknown} action what the dialog's one button does
 */
export function halt(reason, action) {
  const dialog = h("dialog", { class: "dialog", "aria-labelledby": "halt-title" });
  dialog.onclose = () => dialog.showModal();
  mount(dialog, () => {
    const [title, text, label] = HALTS[reason]();
    return [
      h("div", { class: "dialog-head" }, h("h2", { id: "halt-title" }, title)),
      h("div", { class: "dialog-body" }, h("p", {}, text)),
      h("div", { class: "dialog-actions" }, button(label, action, { kind: "primary" })),
    ];
  });
  state.isHalted = true;
  redrawNow();
  document.body.toggleAttribute("data-halted", true);
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {NoteName} name */
function noteView(name) {
  /** @type {Note} */
  const { kind, offers, words } = NOTES[name];
  const [title, text] = words();
  const dismiss = () => {
    if (offers === "dismiss for good") remember(`advised.${name}`, true);
    removeNote(name);
  };
  return h(
    "div",
    { class: "pocket-note", key: name, "data-kind": kind, "data-note": name },
    h("p", {}, h("strong", {}, title), " ", text),
    offers && (offers === "reload" ? button(t("Reload"), () => location.reload()) : button(t("Got it"), dismiss)),
  );
}

/** @param {Stage} stage */
function progressView(stage) {
  const texts = {
    fetching: t("Fetching the games ({megabytes} MB), once. The rules are ready to read.", { megabytes: MEGABYTES }),
    interrupted: t("The download broke off, or the site is being updated. Reverie keeps trying."),
    starting: t("Starting the games…"),
  };
  return h(
    "div",
    { class: "pocket-note", key: "progress", "data-kind": "progress", "data-note": "progress" },
    h(
      "label",
      {},
      state.isGameAwaited && h("strong", {}, t("Your game will start as soon as Reverie is ready.")),
      h("span", {}, texts[stage]),
      // The bar always has a value: one that moves by itself is painted all the time, on a processor that the start needs.
      h("progress", { value: state.percent / 100 }),
    ),
  );
}
