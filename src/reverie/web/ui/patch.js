/**
 * Drawing a page from its state. A view is a function that builds elements with `h`, and `mount` changes the page, as
 * little as it can, to look like them. So the focus, a half-typed word and a live region all outlast a redraw.
 *
 * What a view builds is usually thrown away, so a handler finds its element in `event.currentTarget`.
 */

import { copyHandlers, fill, h, isControlled } from "./dom.js";
import { onRedraw } from "./redraw.js";

/** @import { Child } from "./dom.js" */
/** @typedef {() => Child | Child[]} View */

/** @type {WeakMap<Node, () => Element>} what each placeholder in a view stands for */
const placeholders = new WeakMap();
/** @type {WeakMap<Node, unknown>} the keys of placeholders, and of what took their places, which no patch looks into */
const sealedKeys = new WeakMap();
/** @type {{ prefix: string, uses: Map<string, number> } | undefined} the ids given out to the view being drawn */
let drawing;
let lastId = 0;

/**
 * Draw a view in `root`, now and at every redraw.
 * @param {Element} root
 * @param {View} view
 * @param {{ signal?: AbortSignal, after?: () => void }} [how] `signal` ends it, and `after` runs after each drawing
 */
export function mount(root, view, { signal, after } = {}) {
  if (signal?.aborted) return;
  const prefix = `view-${++lastId}`;
  const draw = () => {
    const outer = drawing;
    drawing = { prefix, uses: new Map() };
    const wanted = h("div");
    try {
      fill(wanted, view());
    } finally {
      drawing = outer;
    }
    patchChildren(root, wanted);
    after?.();
  };
  onRedraw(draw, signal);
  draw();
}

/**
 * Change what is in `root` at once, for a board, which draws itself between the frames of an animation.
 * @param {Element} root
 * @param {...(Child | Child[])} children
 */
export const patch = (root, ...children) => patchChildren(root, h("div", {}, ...children));

/**
 * Put an element that looks after itself, such as a board, in a view. Redraws leave it alone.
 * @param {Element} element
 */
export const island = (element) => placeholder(element, () => element);

/**
 * Put in a view what is built once for its key and then left alone, such as a card's face or a fetched picture.
 * @param {string} key
 * @param {() => Element} build
 */
export const drawnOnce = (key, build) => placeholder(`once ${key}`, build);

/**
 * An id for an element. Inside a view it is the same at every drawing, so that labels keep pointing at their controls.
 * @param {string} name
 */
export function idFor(name) {
  if (!drawing) return `id-${++lastId}`;
  const word = name.replace(/\W+/g, "-");
  const use = (drawing.uses.get(word) ?? 0) + 1;
  drawing.uses.set(word, use);
  return `${drawing.prefix}-${word}-${use}`;
}

/**
 * Stand in for an element until the view is patched in.
 * @param {unknown} key
 * @param {() => Element} build
 */
function placeholder(key, build) {
  const node = h("template");
  placeholders.set(node, build);
  sealedKeys.set(node, key);
  return node;
}

/** Two nodes stand for the same thing if they agree in this. Without a `key`, that is all of one tag. @param {Node} node */
const identityOf = (node) =>
  sealedKeys.get(node) ?? `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;

/**
 * @param {Element} live
 * @param {Element} wanted
 */
function patchChildren(live, wanted) {
  /** @type {Map<unknown, ChildNode[]>} */
  const unused = new Map();
  for (const child of live.childNodes) {
    const identity = identityOf(child);
    unused.get(identity)?.push(child) ?? unused.set(identity, [child]);
  }
  const children = [...wanted.childNodes].map((child) => {
    const old = unused.get(identityOf(child))?.shift();
    return old ? patched(old, child) : built(child);
  });
  for (const child of [...unused.values()].flat()) if (child.parentNode === live) child.remove();
  arrange(live, children);
}

/**
 * Put children in order. Moving an element takes the focus from it, so the others move around the one that has it.
 * @param {Element} parent
 * @param {ChildNode[]} children
 */
function arrange(parent, children) {
  let next = parent.firstChild;
  for (const child of children) {
    const staysPut = child === next || (child.parentNode === parent && child.contains(document.activeElement));
    if (staysPut) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * A new node, with its placeholders filled.
 * @param {ChildNode} node
 * @returns {ChildNode}
 */
function built(node) {
  const element = placeholders.get(node)?.();
  if (element) {
    sealedKeys.set(element, sealedKeys.get(node));
    return element;
  }
  if (node instanceof Element) for (const inner of node.querySelectorAll("template")) inner.replaceWith(built(inner));
  return node;
}

/**
 * @param {ChildNode} live
 * @param {ChildNode} wanted
 */
function patched(live, wanted) {
  if (sealedKeys.has(live)) return live;
  if (!(live instanceof Element && wanted instanceof Element)) {
    if (live.nodeValue !== wanted.nodeValue) live.nodeValue = wanted.nodeValue;
    return live;
  }
  const entry = entryOf(wanted); // read first, since patching takes new options out of a wanted <select>
  patchAttributes(live, wanted);
  copyHandlers(wanted, live);
  patchChildren(live, wanted);
  // Setting even the same value would move the caret.
  for (const [name, value] of Object.entries(entry)) if (Reflect.get(live, name) !== value) Reflect.set(live, name, value);
  return live;
}

/**
 * What a view says has been entered in a control. Where it gives no `value` or `checked`, that is left to the user.
 * @param {Element} wanted
 */
function entryOf(wanted) {
  if (wanted instanceof HTMLSelectElement) return { selectedIndex: wanted.selectedIndex };
  if (!(wanted instanceof HTMLInputElement || wanted instanceof HTMLTextAreaElement)) return {};
  if (isControlled(wanted, "checked")) return { checked: wanted.hasAttribute("checked") };
  return isControlled(wanted, "value") ? { value: wanted.value } : {};
}

/**
 * @param {Element} live
 * @param {Element} wanted
 */
function patchAttributes(live, wanted) {
  // The user unfolds a <details>, and a button marks itself while its action is under way.
  const kept = [
    ...(isControlled(wanted, "open") ? [] : ["open"]),
    ...(live.hasAttribute("data-busy") ? ["data-busy", "aria-disabled"] : []),
  ];
  for (const name of live.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && !kept.includes(name)) live.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (live.getAttribute(name) === value) continue;
    // The content security policy refuses a style attribute, but not its object.
    if (name === "style") /** @type {HTMLElement} */ (live).style.cssText = value;
    else live.setAttribute(name, value);
  }
}
