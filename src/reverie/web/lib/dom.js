/** Building and updating the page. Text only ever becomes text nodes, so no name can turn into markup. */

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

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
 * Set attributes. `onname` adds a listener, `--name` sets a custom property, and null or false removes an attribute
 * (but ARIA states spell out "true" and "false").
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (isFlag) element.toggleAttribute(name, value);
    else if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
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

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refill an element only if `data` differs from last time, which spares running animations and screen readers.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Child | Child[]} render
 */
export function refill(element, data, render) {
  const signature = JSON.stringify(data);
  if (drawnFrom.get(element) === signature) return;
  drawnFrom.set(element, signature);
  fill(element, render());
}

/**
 * Give `parent` one child per key, in order. Children that stay are left in place, and so keep the focus.
 * @param {HTMLElement} parent
 * @param {string[]} keys
 * @param {(key: string) => HTMLElement} create
 * @returns {HTMLElement[]} the children, in the order of `keys`
 */
export function keyed(parent, keys, create) {
  const old = new Map(all(parent, ":scope > [data-key]").map((child) => [child.dataset.key ?? "", child]));
  for (const [key, child] of old) if (!keys.includes(key)) child.remove();
  return keys.map((key, index) => {
    const child = old.get(key) ?? set(create(key), { "data-key": key });
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    return child;
  });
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
