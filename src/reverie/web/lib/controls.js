/** Buttons and form fields. */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { toast, toastError } from "./notices.js";
import { download } from "./transport.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

let lastId = 0;

export const uniqueId = () => `id-${++lastId}`;

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{ kind?: "primary" | "quiet" | "danger", icon?: IconName }} [look]
 */
export function button(label, onclick, look = {}) {
  const attributes = { type: "button", class: `button ${look.kind ?? ""}`, onclick: () => onclick() };
  return h("button", attributes, look.icon && icon(look.icon), label);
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
