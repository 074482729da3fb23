/** Modal dialogs, on the browser's own <dialog>, which traps and restores the focus. */

import { button, iconButton, uniqueId } from "./controls.js";
import { all, fill, h, one, set } from "./dom.js";
import { DOUBLE_TAP_MS } from "./input.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Dialog
 * @property {HTMLDialogElement} element
 * @property {() => void} close
 * @property {Promise<void>} closed
 */

/**
 * @param {string} title
 * @param {Child | Child[]} content
 * @param {{ actions?: Child[], kind?: string }} [extras] buttons for the foot, and a class for the dialog
 * @returns {Dialog}
 */
export function openDialog(title, content, { actions = [], kind = "" } = {}) {
  const heading = h("h2", { id: uniqueId() }, title);
  const element = h("dialog", { class: `dialog ${kind}`, "aria-labelledby": heading.id });
  const close = () => element.close();
  const body = h("div", { class: "dialog-body" }, content);
  fill(
    element,
    h("div", { class: "dialog-head" }, heading, iconButton("close", "Close", close)),
    body,
    actions.length > 0 && h("div", { class: "dialog-actions" }, actions),
    h("div", { class: "toasts", role: "alert" }),
  );
  // A press outside closes a dialog, unless that would throw away a half-filled form.
  const openedAt = performance.now();
  element.addEventListener("pointerdown", ({ target }) => {
    const isSecondTap = performance.now() - openedAt < DOUBLE_TAP_MS;
    if (target === element && !isSecondTap && !one(body, "form")) close();
  });
  // On a phone, a part that is unfolded would often open below the edge, as if the tap had done nothing.
  body.addEventListener("click", ({ target }) => {
    const part = target instanceof Element && target.closest("summary")?.parentElement;
    if (part) requestAnimationFrame(() => part.scrollIntoView({ block: "nearest" }));
  });
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => set(element, { onclose: () => resolve(element.remove()) }));
  document.body.append(element);
  element.showModal();
  if (body.scrollHeight > body.clientHeight) body.tabIndex = 0;
  all(element, "[autofocus], .dialog-actions .primary")[0]?.focus();
  return { element, close, closed };
}

/**
 * Ask before something that cannot be taken back. The safe answer has the focus.
 * @param {string} title
 * @param {string} text
 * @param {string} yes the label of the button that goes ahead
 */
export async function confirmed(title, text, yes) {
  let answer = false;
  const accept = () => {
    answer = true;
    dialog.close();
  };
  const actions = [
    set(
      button("Cancel", () => dialog.close()),
      { autofocus: true },
    ),
    button(yes, accept, { kind: "danger" }),
  ];
  const dialog = openDialog(title, h("p", {}, text), { actions });
  await dialog.closed;
  return answer;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
