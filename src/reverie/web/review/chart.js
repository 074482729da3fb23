/** One seat's expected result through the game. Choices are drawn as heavy strokes, and luck as a dotted line. */

import { fill, h, refill, set, svg } from "../lib/dom.js";
import { isFlagged, chartTitle, gradeSign, formatChange, formatResult } from "./words.js";

/** @import { ChartPoint, Grade, Review } from "../protocol.js" */

/** @type {Record<string, number>} */
const LEAST_RANGE = { points: 10, sets: 1 };

export class Chart {
  #caption = h("figcaption", {});
  #drawing = h("div", { class: "chart-drawing" });
  #cursor = h("div", { class: "chart-cursor" });
  #plot = h("div", { class: "chart-plot", role: "img" }, this.#drawing, this.#cursor);
  #last;
  element = h("figure", { class: "chart" }, this.#caption, this.#plot);

  /**
   * @param {number} last the number of moves
   * @param {(moveNumber: number) => void} onPick
   */
  constructor(last, onPick) {
    this.#last = Math.max(last, 1);
    /** @param {MouseEvent} event */
    const pick = ({ clientX, target }) => {
      const { left, width } = this.#plot.getBoundingClientRect();
      const marked = target instanceof HTMLElement && target.dataset.index;
      onPick(marked ? Number(marked) : Math.round(((clientX - left) / width) * this.#last));
    };
    set(this.#plot, { onclick: pick, onpointermove: (event) => event.buttons === 1 && pick(event) });
  }

  /**
   * @param {Review} report
   * @param {number} seat
   * @param {number} moveNumber
   */
  draw(report, seat, moveNumber) {
    const { chart, shown } = report.players[seat];
    const { start, expected, luck, choices } = shown;
    const now = chart.findLast((point) => point.position <= moveNumber);
    const title = `${chartTitle(report)}${report.names.length > 1 ? ` for ${report.names[seat]}` : ""}`;
    const course = `from ${formatResult(report, start)} to ${formatResult(report, expected)}`;
    const causes = `Luck ${formatChange(report, luck)}, own choices ${formatChange(report, choices[seat])}.`;
    set(this.#plot, { "aria-label": `${title}: ${course}. ${causes}` });
    set(this.#cursor, { "--x": `${this.#x(moveNumber)}%` });
    fill(
      this.#caption,
      h("span", { class: "chart-title" }, title, " ", h("strong", {}, now && formatResult(report, now.expected))),
      legend(report.names.length > 1),
    );
    refill(this.#drawing, [seat, report.decisions.length], () => this.#marks(report, seat));
  }

  /** @param {number} moveNumber */
  #x(moveNumber) {
    return (100 * moveNumber) / this.#last;
  }

  /**
   * @param {Review} report
   * @param {number} seat
   */
  #marks(report, seat) {
    const { chart, worst } = report.players[seat];
    const [low, high] = range(report, chart);
    /** @param {number} value */
    const y = (value) => (100 * (high - Math.min(high, Math.max(low, value)))) / (high - low);
    /** @param {ChartPoint} point */
    const at = (point) => `${this.#x(point.position)} ${y(point.expected)}`;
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
      const place = { "--x": `${this.#x(moveNumber)}%`, "--y": `${y(expected)}%`, "data-index": moveNumber };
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
  const keys = [["luck", "Luck"], ["own", "Own errors"], ["others", hasRivals ? "Others' errors" : "Made good"]];
  const entries = keys.map(([cause, label]) =>
    h("span", {}, svg("svg", { viewBox: "0 0 20 8" }, svg("path", { class: `chart-${cause}`, d: "M2 4H18" })), label),
  );
  return h("span", { class: "chart-legend", "aria-hidden": true }, entries);
}
