/** One seat's expected result through the game. Choices are drawn as heavy strokes, and luck as a dotted line. */

import { t } from "../../text/index.js";
import { h, set, svg } from "../../ui/dom.js";
import { formatChange, formatResult, gradeSign, isFlagged } from "./grades.js";

/** @import { ChartPoint, Grade, Review } from "../../protocol.js" */

/** @type {Record<string, number>} */
const LEAST_RANGE = { points: 10, sets: 1 };
/** @type {Record<string, string>} */
const TITLES = { percent: t("Chance to win"), points: t("Expected lead in points"), sets: t("Expected lead in sets") };

/**
 * @param {Review} report
 * @param {number} seat
 * @param {number} moveNumber
 * @param {(moveNumber: number) => void} go
 */
export function chart(report, seat, moveNumber, go) {
  const { chart: points, shown } = report.players[seat];
  const hasRivals = report.names.length > 1;
  const now = points.findLast((point) => point.position <= moveNumber);
  const title = hasRivals ? t("{measure} for {name}", { measure: TITLES[report.unit], name: report.names[seat] }) : TITLES[report.unit];
  const description = t("{title}: from {start} to {end}. Luck {luck}, own choices {choices}.", {
    title,
    start: formatResult(report, shown.start),
    end: formatResult(report, shown.expected),
    luck: formatChange(report, shown.luck),
    choices: formatChange(report, shown.choices[seat]),
  });
  /** @param {MouseEvent & { currentTarget: HTMLElement }} event */
  const pick = ({ clientX, target, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const marked = target instanceof HTMLElement && target.dataset.index;
    go(marked ? Number(marked) : Math.round(((clientX - left) / width) * report.move_count));
  };
  const plot = h(
    "div",
    { class: "chart-plot", role: "img", "aria-label": description, onclick: pick },
    h("div", { class: "chart-drawing" }, marks(report, seat)),
    h("div", { class: "chart-cursor", "--x": `${across(report, moveNumber)}%` }),
  );
  // Not a handler of the view's, which would redraw the page whenever a mouse passed over.
  plot.addEventListener("pointermove", (/** @type {any} */ event) => event.buttons === 1 && pick(event));
  const value = h("strong", {}, now && formatResult(report, now.expected));
  return h("figure", { class: "chart" }, h("figcaption", {}, h("span", { class: "chart-title" }, title, " ", value), legend(hasRivals)), plot);
}

/**
 * Where a move lies on the chart, in percent of its width.
 * @param {Review} report
 * @param {number} moveNumber
 */
const across = ({ move_count }, moveNumber) => (100 * moveNumber) / Math.max(move_count, 1);

/**
 * The grid, the line, and a sign at each of the seat's errors.
 * @param {Review} report
 * @param {number} seat
 */
function marks(report, seat) {
  const { chart, worst } = report.players[seat];
  const [low, high] = range(report, chart);
  /** @param {number} value */
  const y = (value) => (100 * (high - Math.min(high, Math.max(low, value)))) / (high - low);
  /** @param {ChartPoint} point */
  const at = (point) => `${across(report, point.position)} ${y(point.expected)}`;
  const decisions = new Map(report.decisions.map((decision) => [decision.index, decision]));
  const strokes = { luck: "", own: "", others: "" };
  chart.slice(1).forEach((point, step) => {
    const isChoice = point.luck === chart[step].luck && point.expected !== chart[step].expected;
    const cause = !isChoice ? "luck" : point.expected < chart[step].expected ? "own" : "others";
    const isJoined = strokes[cause].endsWith(`L${at(chart[step])}`);
    strokes[cause] += `${isJoined ? "" : `M${at(chart[step])}`}L${at(point)}`;
  });
  const level = y(0);
  const area = chart.length > 0 && `M0 ${level}L${chart.map(at).join("L")}V${level}Z`;
  const flags = chart.flatMap(({ position: moveNumber, expected }, step) => {
    const decision = decisions.get(moveNumber);
    if (decision?.seat !== seat || !isFlagged(decision) || chart[step + 1]?.position === moveNumber) return [];
    const place = { "--x": `${across(report, moveNumber)}%`, "--y": `${y(expected)}%`, "data-index": moveNumber };
    return set(worst.includes(moveNumber) ? gradeSign(decision.grade) : dot(decision.grade), place);
  });
  const ticks = report.unit === "percent" ? [high, 50, low] : [high, 0, low];
  return [
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "chart-grid", d: ticks.map((tick) => `M0 ${y(tick)}H100`).join("") }),
      area && svg("path", { class: "chart-area", d: area }),
      Object.entries(strokes).map(([cause, d]) => svg("path", { class: `chart-${cause}`, d })),
    ),
    ...ticks.map((tick) => h("span", { class: "chart-tick", "--y": `${y(tick)}%` }, formatResult(report, tick))),
    ...flags,
  ];
}

/**
 * @param {Review} report
 * @param {ChartPoint[]} chart
 */
function range({ unit }, chart) {
  if (unit === "percent") return [0, 100];
  const step = LEAST_RANGE[unit];
  const [below, above] = [-1, 1].map(
    (side) => step * Math.ceil(chart.reduce((most, { expected }) => Math.max(most, side * expected), step) / step),
  );
  // Each side keeps room for its label.
  const least = step * Math.ceil(Math.max(below, above) / step / 4);
  return [-Math.max(below, least), Math.max(above, least)];
}

/** @param {Grade} grade */
const dot = (grade) => h("span", { class: "chart-dot", "data-grade": grade });

/** @param {boolean} hasRivals */
function legend(hasRivals) {
  const keys = [["luck", t("Luck")], ["own", t("Own errors")], ["others", hasRivals ? t("Others' errors") : t("Made good")]];
  const entries = keys.map(([cause, label]) =>
    h("span", {}, svg("svg", { viewBox: "0 0 20 8" }, svg("path", { class: `chart-${cause}`, d: "M2 4H18" })), label),
  );
  return h("span", { class: "chart-legend", "aria-hidden": true }, entries);
}
