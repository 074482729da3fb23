/** Building elements. Text only ever becomes text nodes, so no name can turn into markup. */

import { redraw } from "./redraw.js";

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @type {WeakMap<EventTarget, Record<string, (event: Event) => unknown>>} */
const handlers = new WeakMap();
/** For each attribute that a user can change, the elements that were given it. */
const controlled = new Map(["value", "checked", "open"].map((name) => [name, new WeakSet()]));

/**
 * Create an HTML element: `h("button", { class: "primary", onclick: save }, "Save")`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] see `set`
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * Create an SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * Set attributes. `onname` sets a handler, after which the page is redrawn. `key` tells an element from its siblings
 * when it is patched, `--name` sets a custom property, and null or false removes an attribute (but ARIA states spell
 * out "true" and "false").
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
    if (value !== undefined) controlled.get(name)?.add(element);
    if (typeof value === "function") setHandlers(element, { ...handlers.get(element), [name.slice(2)]: value });
    else if (name === "key") set(element, { "data-key": value });
    else if (name === "value" && element instanceof HTMLTextAreaElement) element.value = String(value ?? "");
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (isFlag) element.toggleAttribute(name, value);
    else if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * Whether the element was told what this attribute is, even if that was to leave it out.
 * @param {Element} element
 * @param {"value" | "checked" | "open"} name
 */
export const isControlled = (element, name) => Boolean(controlled.get(name)?.has(element));

/**
 * Give one element the handlers of another, in place of its own.
 * @param {Element} from
 * @param {Element} to
 */
export const copyHandlers = (from, to) => setHandlers(to, handlers.get(from) ?? {});

/**
 * @param {Element} element
 * @param {Record<string, (event: Event) => unknown>} byType
 */
function setHandlers(element, byType) {
  handlers.set(element, byType);
  for (const type of Object.keys(byType)) element.addEventListener(type, handle);
}

/**
 * Run an element's handler and redraw, and redraw again when a promise that it returns has settled.
 * @this {Element}
 * @param {Event} event
 */
function handle(event) {
  const outcome = handlers.get(this)?.[event.type]?.(event);
  if (outcome instanceof Promise) outcome.finally(redraw);
  // A click on a box or a list is followed by its `change`, and a redraw between the two would undo the choice.
  const isChoosing = event.target instanceof Element && event.target.matches("[type=checkbox], [type=radio], select");
  if (isChoosing && event.type !== "change") setTimeout(redraw);
  else redraw();
}

/**
 * Replace an element's children, leaving out the empty ones.
 * @template {Element} Target
 * @param {Target} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child !== null && child !== undefined && child !== false);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function one(root, selector) {
  return /** @type {HTMLElement | null} */ (root.querySelector(selector));
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/**
 * Load a stylesheet once: `await loadStylesheet(new URL("page.css", import.meta.url))`.
 * @param {URL} url
 */
export async function loadStylesheet({ href }) {
  if (!stylesheets.has(href)) {
    const link = h("link", { rel: "stylesheet", href });
    stylesheets.set(href, new Promise((done) => set(link, { onload: done, onerror: done })));
    document.head.append(link);
  }
  await stylesheets.get(href);
}
