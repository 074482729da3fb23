/** A figure over a person's games, the oldest on the left. */

import { h, svg } from "../../ui/dom.js";
import { shortDate } from "../daily/dates.js";

/**
 * @typedef {object} Point heights are percentages of the plot
 * @property {number} finished
 * @property {number} line
 * @property {[number, number]} band from the bottom to the top of what is shaded
 * @property {number} dot
 * @property {string} title of the dot
 */

/**
 * @param {string} label what it shows, for those who cannot see it
 * @param {Point[]} points at least two
 * @param {[number, string][]} rules heights to mark, each with its label
 */
export function trendChart(label, points, rules) {
  const across = (/** @type {number} */ index) => (100 * index) / (points.length - 1);
  const path = (/** @type {(point: Point) => number} */ height) => points.map((point, index) => `${across(index)},${100 - height(point)}`);
  const trend = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { points: [...path(({ band }) => band[1]), ...path(({ band }) => band[0]).reverse()].join(" ") }),
    svg("polyline", { points: path(({ line }) => line).join(" ") }),
  );
  const dots = points.map(({ title, dot }, index) => h("span", { class: "dot", title, "--x": `${across(index)}%`, "--y": `${dot}%` }));
  const levels = rules.map(([height, text]) => h("span", { class: "level", "--y": `${height}%` }, h("span", {}, text)));
  const ends = [points[0], points[points.length - 1]].map(({ finished }) => h("span", {}, shortDate(finished)));
  return h(
    "div",
    { class: "trend-chart", role: "img", "aria-label": label },
    h("div", { class: "plot" }, levels, trend, dots),
    h("div", { class: "span" }, ends),
  );
}
