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
/**
 * The marks of placeholders, and of what took their places. No patch looks into those until their facts change.
 * @type {WeakMap<Node, { key: unknown, facts: string }>}
 */
const seals = new WeakMap();
/** @type {{ prefix: string, uses: Map<string, number> } | undefined} the ids given out to the view being drawn */
let drawing;
let lastId = 0;

/**
 * Draw a view in `root`, now and at every redraw.
 * @param {Element} root
 * @param {View} view
 * @param {object} [how]
 * @param {AbortSignal} [how.signal] ends it
 * @param {() => void} [how.after] runs after each drawing
 * @param {() => unknown} [how.facts] all that the view depends on, if it is to be drawn only when that changes
 */
export function mount(root, view, { signal, after, facts } = {}) {
  if (signal?.aborted) return;
  const prefix = `view-${++lastId}`;
  let drawnFacts = "";
  const draw = () => {
    if (facts) {
      const now = JSON.stringify(facts());
      if (now === drawnFacts) return;
      drawnFacts = now;
    }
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
export const island = (element) => placeholder(element, "", () => element);

/**
 * Put in a view what is built once for its key and then left alone, such as a card's face or a fetched picture.
 * @param {string} key
 * @param {() => Element} build
 */
export const drawnOnce = (key, build) => placeholder(`once ${key}`, "", build);

/**
 * Put in a view what is built and patched again only when its facts change. A move redraws a table dozens of times, and
 * the browser is slow to free the elements that are thrown away.
 * @param {string} key
 * @param {unknown} facts all that `build` and its handlers depend on, as plain data
 * @param {() => Element} build
 */
export const drawnFrom = (key, facts, build) => placeholder(`from ${key}`, JSON.stringify(facts), build);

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
 * @param {string} facts
 * @param {() => Element} build
 */
function placeholder(key, facts, build) {
  const node = h("template");
  placeholders.set(node, build);
  seals.set(node, { key, facts });
  return node;
}

/** Two nodes stand for the same thing if they agree in this. Without a `key`, that is all of one tag. @param {Node} node */
const identityOf = (node) =>
  seals.get(node)?.key ?? `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;

/**
 * @param {Element} live
 * @param {Element} wanted
 */
function patchChildren(live, wanted) {
  /** @type {Map<unknown, ChildNode[]>} */
  const unused = new Map();
  for (const child of childrenOf(live)) {
    const identity = identityOf(child);
    unused.get(identity)?.push(child) ?? unused.set(identity, [child]);
  }
  const children = childrenOf(wanted).map((child) => {
    const old = unused.get(identityOf(child))?.shift();
    return old ? patched(old, child) : built(child);
  });
  for (const child of [...unused.values()].flat()) if (child.parentNode === live) child.remove();
  arrange(live, children);
}

/** Not `childNodes`, which leaves a list on every element that it is asked of. @param {Element} parent */
function childrenOf(parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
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
  const [real, seal] = [placeholders.get(node)?.() ?? node, seals.get(node)];
  if (seal) seals.set(real, seal);
  if (real instanceof Element) for (const inner of real.querySelectorAll("template")) inner.replaceWith(built(inner));
  return real;
}

/**
 * @param {ChildNode} live
 * @param {ChildNode} inView
 */
function patched(live, inView) {
  const seal = seals.get(inView);
  if (seal) {
    if (seal.facts === seals.get(live)?.facts) return live;
    seals.set(live, seal);
  }
  const wanted = placeholders.get(inView)?.() ?? inView;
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
  // Not `wanted.attributes`, which would make a node of each.
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name) ?? "";
    if (live.getAttribute(name) === value) continue;
    // The content security policy refuses a style attribute, but not its object.
    if (name === "style") /** @type {HTMLElement} */ (live).style.cssText = value;
    else live.setAttribute(name, value);
  }
}
