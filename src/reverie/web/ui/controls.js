/** Buttons and form fields. */

import { t } from "../text/index.js";
import { h, one, set } from "./dom.js";
import { icon } from "./icons.js";
import { messageOf, toast, toastError } from "./notices.js";
import { drawnOnce, idFor } from "./patch.js";
import { download } from "../lib/transport.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * Run what a control does, unless that is still under way: however it is tapped, it makes one table, or one of anything.
 * @param {HTMLElement} control
 * @param {() => unknown} action it is under way until a promise that it returns has settled
 */
async function once(control, action) {
  if (control.hasAttribute("data-busy")) return;
  const outcome = action();
  if (!(outcome instanceof Promise)) return;
  set(control, { "data-busy": true, "aria-disabled": true });
  await outcome.finally(() => set(control, { "data-busy": false, "aria-disabled": null }));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick see `once`
 * @param {{ kind?: "primary" | "quiet" | "danger", icon?: IconName, key?: string }} [look] without a `key`, a button
 *   whose label changes is another button, so that a press that began on the old one does not end on the new
 */
export function button(label, onclick, look = {}) {
  const press = (/** @type {any} */ event) => once(event.currentTarget, onclick);
  const attributes = { type: "button", class: `button ${look.kind ?? ""}`, key: look.key ?? label, onclick: press };
  return h("button", attributes, look.icon && icon(look.icon), label);
}

/**
 * A link that looks like a button.
 * @param {string} label
 * @param {string} href
 * @param {{ kind?: "primary" | "quiet", icon?: IconName }} [look]
 */
export function linkButton(label, href, look = {}) {
  return h("a", { class: `button ${look.kind ?? ""}`, key: label, href }, look.icon && icon(look.icon), label);
}

/**
 * A form that is submitted once at a time. What is wrong with it, or its refusal, is shown until something is changed.
 * @param {object} how
 * @param {() => Promise<unknown>} how.submit
 * @param {string} [how.label] of its button. Without one, give an `id` and put `submitter(id, label)` where you like
 * @param {string} [how.id]
 * @param {string} [how.fault] an error to show before anything is submitted
 * @param {Attributes} [how.attributes] in place of those of a plain panel
 * @param {...(Child | Child[])} controls
 */
export function form({ submit, label, id = idFor("form"), fault, attributes }, ...controls) {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const wrong = event.currentTarget.querySelector(":is(input, textarea):invalid");
    if (wrong instanceof HTMLInputElement || wrong instanceof HTMLTextAreaElement) return pointOut(wrong, id);
    showFault(id, null);
    const trigger = one(document, `button[form="${id}"]`) ?? event.currentTarget;
    return once(trigger, () => submit().catch((refusal) => showFault(id, messageOf(refusal))));
  };
  const look = attributes ?? { class: controls.some(Boolean) ? "stack panel" : "stack" };
  const element = h("form", { ...look, id, novalidate: true, onsubmit }, ...controls, label ? submitter(id, label, fault) : null);
  // These redraw nothing: a redraw between a list's `input` and its `change` would undo the choice.
  element.addEventListener("input", forgetFault);
  element.addEventListener("click", (click) => isPlainButton(click.target) && forgetFault(click));
  return element;
}

/** @param {EventTarget | null} target */
const isPlainButton = (target) => target instanceof Element && target.closest("button[type=button]") !== null;

/** @param {Event} change within a form */
const forgetFault = ({ currentTarget }) => showFault(/** @type {Element} */ (currentTarget).id, null);

/**
 * The place for a form's errors and its button, which may be outside it, such as in a dialog's foot.
 * @param {string} id the form's
 * @param {string} label
 * @param {string} [fault]
 */
export function submitter(id, label, fault = "") {
  const error = drawnOnce(`${id} ${fault}`, () => h("p", { class: "error", role: "alert", id: `${id}-fault` }, fault || null));
  return [error, h("button", { class: "button primary", key: "submit", form: id }, label)];
}

/**
 * @param {string} id the form's
 * @param {string | null} text
 */
export function showFault(id, text) {
  document.getElementById(`${id}-fault`)?.replaceChildren(...(text ? [text] : []));
}

/**
 * Say what is wrong with an entry and bring it into sight, even where it is folded away.
 * @param {HTMLInputElement | HTMLTextAreaElement} input called by its `data-name`, or else its label
 * @param {string} id the form's
 */
function pointOut(input, id) {
  input.closest("details")?.setAttribute("open", "");
  showFault(id, faultOf(input));
  input.focus({ preventScroll: true });
  (input.closest("fieldset") ?? input).scrollIntoView({ block: "nearest" });
}

/** @param {HTMLInputElement | HTMLTextAreaElement} input */
function faultOf(input) {
  const field = input.dataset.name ?? input.labels?.[0]?.textContent ?? "";
  if (input instanceof HTMLInputElement && input.type === "number" && !input.validity.customError) {
    return t("{field}: give a whole number from {least} to {most}.", { field, least: input.min, most: input.max });
  }
  if (input.validity.valueMissing) return t("{field}: fill this in.", { field });
  return t("{field}: {fault}", { field, fault: input.validationMessage });
}

/**
 * A line of text that is kept in a page's state.
 * @param {string} value
 * @param {(value: string) => void} onchange called at every keystroke
 * @param {Attributes} [attributes]
 */
export function textInput(value, onchange, attributes = {}) {
  return h("input", { type: "text", ...attributes, value, oninput: (event) => onchange(event.currentTarget.value) });
}

/**
 * A button whose label is shown only where there is room, or as a tooltip.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const attributes = { type: "button", class: "icon-button", key: name, title: label, onclick: () => onclick() };
  return h("button", attributes, icon(name), h("span", { class: "icon-label" }, label));
}

/** What a button does to save one of the application's files. @param {string} path */
export const downloading = (path) => () => download(path).catch(toastError);

/**
 * A labelled input or select.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id ||= idFor(label);
  return h("div", { class: "field", key: label }, h("label", { for: control.id }, label), control, helpFor(control, help));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onchange
 * @param {string} [help]
 */
export function toggle(label, checked, onchange, help) {
  const change = (/** @type {any} */ event) => onchange(event.currentTarget.checked);
  const input = h("input", { type: "checkbox", id: idFor(label), checked, onchange: change });
  return h("div", { class: "toggle", key: label }, input, h("label", { for: input.id }, label), helpFor(input, help));
}

/**
 * A row of radio buttons.
 * @template Value
 * @param {string} legend
 * @param {[Value, Child | Child[]][]} choices each value with its label
 * @param {Value} chosen
 * @param {(value: Value) => void} onchange
 * @param {string} [help]
 */
export function segments(legend, choices, chosen, onchange, help) {
  const name = idFor(legend);
  const radios = choices.map(([value, label]) => {
    const input = h("input", { type: "radio", name, checked: value === chosen, onchange: () => onchange(value) });
    return h("label", {}, input, h("span", {}, label));
  });
  const note = help ? h("p", { class: "help" }, help) : null;
  return h("fieldset", { class: "field", key: legend }, h("legend", {}, legend), h("div", { class: "segments" }, radios), note);
}

/**
 * @template Value
 * @param {[Value, string][]} choices each value with its label
 * @param {Value} chosen
 * @param {(value: Value) => void} onchange
 */
export function select(choices, chosen, onchange) {
  const options = choices.map(([value, label]) => h("option", { selected: value === chosen }, label));
  const change = (/** @type {any} */ event) => onchange(choices[event.currentTarget.selectedIndex][0]);
  return h("select", { onchange: change }, options);
}

/**
 * Text with a button that copies it.
 * @param {string} label
 * @param {string} text
 * @param {{ wraps?: boolean }} [look] `wraps` shows all of the text, for what is read as well as copied
 */
export function copyField(label, text, { wraps = false } = {}) {
  const attributes = { readonly: true, value: text, onfocus: (/** @type {any} */ event) => event.currentTarget.select() };
  const input = wraps ? h("textarea", { rows: 2, ...attributes }) : h("input", { type: "text", ...attributes });
  const copy = async () => {
    /** @type {HTMLInputElement} */ (document.getElementById(input.id)).select();
    try {
      await navigator.clipboard.writeText(text);
      toast(t("Copied."));
    } catch {
      // Plain http, as on a home network, has no clipboard API.
      toast(document.execCommand("copy") ? t("Copied.") : t("The text is selected: copy it from there."));
    }
  };
  return h("div", { class: "copy-field", key: label }, field(label, input), button(t("Copy"), copy, { icon: "copy" }));
}

/**
 * @param {HTMLElement} control
 * @param {string} [help]
 */
function helpFor(control, help) {
  if (!help) return null;
  const note = h("p", { class: "help", id: `${control.id}-help` }, help);
  control.setAttribute("aria-describedby", note.id);
  return note;
}
