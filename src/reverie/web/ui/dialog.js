/** Modal dialogs, on the browser's own <dialog>, which traps and restores the focus. */

import { t } from "../text/index.js";
import { button, iconButton } from "./controls.js";
import { h, one, set } from "./dom.js";
import { DOUBLE_TAP_MS } from "./input.js";
import { closeOnBack } from "./navigation.js";
import { idFor, island, mount } from "./patch.js";

/** @import { View } from "./patch.js" */

/**
 * @typedef {object} Dialog
 * @property {HTMLDialogElement} element
 * @property {() => void} close
 * @property {Promise<void>} closed
 */

/**
 * Show a view over the page until it is closed: by its cross, Escape, Back, a press outside it, or going to another page.
 * @param {string | (() => string)} title
 * @param {View} content
 * @param {{ actions?: View, kind?: string }} [extras] buttons for the foot, and a class for the dialog
 * @returns {Dialog}
 */
export function openDialog(title, content, { actions = () => [], kind = "" } = {}) {
  const headingId = idFor("heading");
  const element = h("dialog", { class: `dialog ${kind}`, "aria-labelledby": headingId });
  const close = () => element.close();
  const toasts = h("div", { class: "toasts", role: "alert" });
  let scrolls = false;
  const view = () => {
    const heading = h("h2", { id: headingId }, typeof title === "function" ? title() : title);
    const buttons = [actions()].flat().filter(Boolean);
    return [
      h("div", { class: "dialog-head", key: "head" }, heading, iconButton("close", t("Close"), close)),
      h("div", { class: "dialog-body", key: "body", tabindex: scrolls ? 0 : null, onclick: showUnfolded }, content()),
      buttons.length > 0 && h("div", { class: "dialog-actions", key: "foot" }, buttons),
      island(toasts),
    ];
  };
  // A body that scrolls must be within reach of the keyboard.
  const measure = () => {
    const body = /** @type {HTMLElement} */ (one(element, ".dialog-body"));
    scrolls ||= body.scrollHeight > body.clientHeight;
    if (scrolls) body.tabIndex = 0;
  };
  const open = new AbortController();
  mount(element, view, { signal: open.signal, after: measure });
  closeOnPressOutside(element);
  const release = closeOnBack(close);
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    const onclose = () => {
      release();
      open.abort();
      element.remove();
      resolve();
    };
    set(element, { onclose });
  });
  document.body.append(element);
  element.showModal();
  measure();
  one(element, "[autofocus], .dialog-actions .primary")?.focus();
  return { element, close, closed };
}

/** A press outside closes a dialog, unless that would throw away a half-filled form. @param {HTMLDialogElement} dialog */
function closeOnPressOutside(dialog) {
  const openedAt = performance.now();
  dialog.addEventListener("pointerdown", ({ target }) => {
    const isSecondTap = performance.now() - openedAt < DOUBLE_TAP_MS;
    if (target === dialog && !isSecondTap && !one(dialog, "form")) dialog.close();
  });
}

/** On a phone, a part that is unfolded would often open below the edge, as if the tap had done nothing. @param {Event} click */
function showUnfolded({ target }) {
  const part = target instanceof Element && target.closest("summary")?.parentElement;
  if (part) requestAnimationFrame(() => part.scrollIntoView({ block: "nearest" }));
}

/**
 * Ask before something that cannot be taken back. The safe answer has the focus.
 * @param {string} title
 * @param {string} text
 * @param {string} yes the label of the button that goes ahead
 */
export async function confirmed(title, text, yes) {
  let answer = false;
  const cancel = () => dialog.close();
  const accept = () => {
    answer = true;
    dialog.close();
  };
  const actions = () => [set(button(t("Cancel"), cancel), { autofocus: true }), button(yes, accept, { kind: "danger" })];
  const dialog = openDialog(title, () => h("p", {}, text), { actions });
  await dialog.closed;
  return answer;
}
