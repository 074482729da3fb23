/** Buttons and form fields. */

import { fill, h, set } from "./dom.js";
import { icon } from "./icons.js";
import { messageOf, toast, toastError } from "./notices.js";
import { download } from "./transport.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

let lastId = 0;

export const uniqueId = () => `id-${++lastId}`;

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
 * @param {{ kind?: "primary" | "quiet" | "danger", icon?: IconName }} [look]
 */
export function button(label, onclick, look = {}) {
  const element = h("button", { type: "button", class: `button ${look.kind ?? ""}` }, look.icon && icon(look.icon), label);
  element.addEventListener("click", () => once(element, onclick));
  return element;
}

/**
 * Make a form submit once at a time, and show what is wrong with it even where that is folded away.
 * @param {HTMLFormElement} element
 * @param {string} label of its button
 * @param {() => Promise<unknown>} submit its failure is shown
 * @returns {[HTMLElement, HTMLElement]} the place for errors and the button, to be put in or near the form
 */
export function submitter(element, label, submit) {
  const error = h("p", { class: "error", role: "alert" });
  const trigger = h("button", { class: "button primary", form: (element.id ||= uniqueId()) }, label);
  element.noValidate = true;
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const wrong = element.querySelector(":is(input, textarea):invalid");
    if (wrong instanceof HTMLInputElement || wrong instanceof HTMLTextAreaElement) return pointOut(wrong, error);
    fill(error);
    return once(trigger, () => submit().catch((refusal) => fill(error, messageOf(refusal))));
  });
  return [error, trigger];
}

/**
 * A panel of controls with its button.
 * @param {{ label: string, submit: () => Promise<unknown>, fault?: string }} how `fault` is shown from the start
 * @param {...Child} controls
 */
export function form({ label, submit, fault }, ...controls) {
  const element = h("form", { class: `stack ${controls.some(Boolean) ? "panel" : ""}` });
  const [error, trigger] = submitter(element, label, submit);
  return fill(element, controls, fill(error, fault || null), trigger);
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input called by its `data-name`, or else its label
 * @param {HTMLElement} error
 */
function pointOut(input, error) {
  input.closest("details")?.setAttribute("open", "");
  const isNumber = input instanceof HTMLInputElement && input.type === "number" && !input.validity.customError;
  const fault = isNumber ? `give a whole number from ${input.min} to ${input.max}.` : input.validationMessage;
  fill(error, `${input.dataset.name ?? input.labels?.[0]?.textContent}: ${fault}`);
  input.focus({ preventScroll: true });
  (input.closest("fieldset") ?? input).scrollIntoView({ block: "nearest" });
}

/**
 * A button whose label is shown only where there is room, or as a tooltip.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const attributes = { type: "button", class: "icon-button", title: label, onclick: () => onclick() };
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
  control.id ||= uniqueId();
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, helpFor(control, help));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onchange
 * @param {string} [help]
 */
export function toggle(label, checked, onchange, help) {
  const input = h("input", { type: "checkbox", id: uniqueId(), checked });
  input.addEventListener("change", () => onchange(input.checked));
  return h("div", { class: "toggle" }, input, h("label", { for: input.id }, label), helpFor(input, help));
}

/**
 * A row of radio buttons.
 * @template Value
 * @param {string} legend
 * @param {[Value, Child | Child[]][]} choices each value with its label
 * @param {Value} chosen
 * @param {(value: Value) => void} onchange
 */
export function segments(legend, choices, chosen, onchange) {
  const name = uniqueId();
  const radios = choices.map(([value, label]) => {
    const input = h("input", { type: "radio", name, checked: value === chosen, onchange: () => onchange(value) });
    return h("label", {}, input, h("span", {}, label));
  });
  return h("fieldset", { class: "field" }, h("legend", {}, legend), h("div", { class: "segments" }, radios));
}

/**
 * @template Value
 * @param {[Value, string][]} choices each value with its label
 * @param {Value} chosen
 * @param {(value: Value) => void} onchange
 */
export function select(choices, chosen, onchange) {
  const options = choices.map(([value, label]) => h("option", { selected: value === chosen }, label));
  const element = h("select", {}, options);
  element.addEventListener("change", () => onchange(choices[element.selectedIndex][0]));
  return element;
}

/**
 * Text with a button that copies it.
 * @param {string} label
 * @param {string} text
 * @param {{ wraps?: boolean }} [look] `wraps` shows all of the text, for what is read as well as copied
 */
export function copyField(label, text, { wraps = false } = {}) {
  const input = wraps
    ? h("textarea", { rows: 2, readonly: true }, text)
    : h("input", { type: "text", readonly: true, value: text });
  input.addEventListener("focus", () => input.select());
  const copy = async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(text);
      toast("Copied.");
    } catch {
      // Plain http, as on a home network, has no clipboard API.
      toast(document.execCommand("copy") ? "Copied." : "The text is selected: copy it from there.");
    }
  };
  return h("div", { class: "copy-field" }, field(label, input), button("Copy", copy, { icon: "copy" }));
}

/**
 * @param {HTMLElement} control
 * @param {string} [help]
 */
function helpFor(control, help) {
  if (!help) return null;
  const note = h("p", { class: "help", id: uniqueId() }, help);
  control.setAttribute("aria-describedby", note.id);
  return note;
}
