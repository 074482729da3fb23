/** Drawing a document that the application sent as elements and phrases, in the reader's language. */

import { h, svg } from "../ui/dom.js";
import { say } from "./index.js";

/** @import { Phrase } from "../protocol.js" */
/** @typedef {{ tag: any, attributes?: Record<string, string | Phrase>, children: Part[] }} DocumentElement */
/** @typedef {DocumentElement | Phrase | string} Part */

/** The Markdown that a phrase may hold. Each group is named after its element. */
const MARKUP = /`(?<code>[^`]+)`|\*\*(?<strong>.+?)\*\*|\*(?<em>[^*]+)\*/g;

/**
 * @param {Part[]} parts
 * @param {boolean} [isInSvg]
 * @returns {(Node | string)[]}
 */
export const nodesOf = (parts, isInSvg = false) =>
  parts.flatMap((part) => {
    if (typeof part === "string") return [part];
    return "tag" in part ? [elementOf(part, isInSvg || part.tag === "svg")] : withMarkup(say(part));
  });

/**
 * @param {DocumentElement} element
 * @param {boolean} isSvg
 */
function elementOf({ tag, attributes = {}, children }, isSvg) {
  const worded = Object.entries(attributes).map(([name, value]) => [name, typeof value === "string" ? value : say(value)]);
  const nodes = nodesOf(children, isSvg);
  return isSvg ? svg(tag, Object.fromEntries(worded), nodes) : h(tag, Object.fromEntries(worded), nodes);
}

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function withMarkup(text) {
  const nodes = [];
  let copied = 0;
  for (const { 0: marked, groups: { code, strong, em } = {}, index = 0 } of text.matchAll(MARKUP)) {
    nodes.push(text.slice(copied, index));
    nodes.push(code ? h("code", {}, code) : h(strong ? "strong" : "em", {}, withMarkup(strong ?? em)));
    copied = index + marked.length;
  }
  return [...nodes, text.slice(copied)];
}
