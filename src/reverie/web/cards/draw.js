/** Small helpers for drawing. A picture is a list of paths; inks.css gives each ink its colour. */

import { h, svg } from "../ui/dom.js";

/** @typedef {[ink: string, path: string]} Layer */

/** @type {(className: string, ...children: (Node | string)[]) => HTMLElement} */
export const span = (className, ...children) => h("span", { class: className }, children);

/** @param {Layer[]} layers back to front */
export function paths(layers) {
  return layers.map(([ink, d]) => svg("path", { class: `ink-${ink}`, d }));
}

/** @type {(x: number, y: number, radius: number) => string} */
export const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** A four-pointed sparkle. @type {(x: number, y: number, radius: number) => string} */
export const star = (x, y, r) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;

/** A crescent open to the upper right. @type {(x: number, y: number, radius: number) => string} */
export const crescent = (x, y, r) =>
  `M${x} ${y - r}A${r} ${r} 0 1 0 ${x + r} ${y}A${r * 0.72} ${r * 0.72} 0 1 1 ${x} ${y - r}z`;

/** @type {(count: number, shape: (index: number) => string) => string} */
export const repeat = (count, shape) => Array.from({ length: count }, (_, index) => shape(index)).join("");

/**
 * Triangular rays around a centre.
 * @param {number} x
 * @param {number} y
 * @param {number} inner radius of the rays' bases
 * @param {number} outer radius of their tips
 * @param {number} count
 * @param {number} [fill] how much of the inner circle the bases cover
 */
export function rays(x, y, inner, outer, count, fill = 0.6) {
  /** @type {(step: number, radius: number) => string} */
  const point = (step, radius) => {
    const angle = (2 * Math.PI * step) / count;
    return `${(x + radius * Math.sin(angle)).toFixed(2)} ${(y - radius * Math.cos(angle)).toFixed(2)}`;
  };
  return repeat(count, (i) => `M${point(i - fill / 2, inner)}L${point(i, outer)}L${point(i + fill / 2, inner)}z`);
}
