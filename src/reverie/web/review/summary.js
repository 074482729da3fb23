/** One seat's game in figures: its grades, what decided the result, its worst moves and its memory. */

import { h } from "../lib/dom.js";
import { capitalised, counted, sentence } from "../lib/words.js";
import { FLAGS, isLapse, gradeSign, formatChange, formatResult } from "./words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Decision, Review } from "../protocol.js" */

const LAPSES_SHOWN = 3;

/**
 * @param {Review} report
 * @param {number} seat
 * @param {(moveNumber: number) => void} go
 */
export function summary(report, seat, go) {
  const own = report.decisions.filter((decision) => decision.seat === seat);
  return [grades(report, seat), worst(report, seat, own, go), causes(report, seat), memory(report, seat, own, go)];
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
const section = (title, ...content) => h("section", {}, h("h2", {}, title), ...content);

/**
 * @param {Review} report
 * @param {number} seat
 */
function grades(report, seat) {
  const counts = report.players[seat].grades;
  const tiles = /** @type {const} */ (["good", ...FLAGS]).map((grade) =>
    h("li", {}, h("strong", {}, gradeSign(grade), counts[grade]), " ", capitalised(grade)),
  );
  return h("ul", { class: "grade-counts", "aria-label": `Moves by ${report.names[seat]}` }, tiles);
}

/**
 * @param {Review} report
 * @param {number} seat
 * @param {Decision[]} own
 * @param {(moveNumber: number) => void} go
 */
function worst(report, seat, own, go) {
  const decisions = report.players[seat].worst.flatMap((index) => own.find((each) => each.index === index) ?? []);
  const items = decisions.map((each) => {
    const move = capitalised(each.text);
    return link(each, go, gradeSign(each.grade), move, `${capitalised(each.grade)}, ${formatChange(report, -each.loss)}`);
  });
  const none = report.is_done ? "No move lost more than chance could explain." : "None so far.";
  return section("Moves to learn from", items.length > 0 ? h("ol", { class: "move-links" }, items) : note(none));
}

/**
 * Bars from a common zero, for luck and for each player's choices.
 * @param {Review} report
 * @param {number} seat
 */
function causes(report, seat) {
  const { start, expected, luck, choices } = report.players[seat].shown;
  const rows = [
    { cause: "luck", label: "Luck", amount: luck },
    ...choices.map((amount, other) => ({
      cause: other === seat ? "own" : "others",
      label: choices.length > 1 ? `Errors by ${report.names[other]}` : "Errors",
      amount,
    })),
  ];
  const most = Math.max(...rows.map(({ amount }) => Math.abs(amount))) || 1;
  const bars = rows.map(({ cause, label, amount }) => {
    const size = {
      "--from": `${50 + (50 * Math.min(amount, 0)) / most}%`,
      "--size": `${(50 * Math.abs(amount)) / most}%`,
    };
    const bar = h("span", { class: "cause-bar", "data-cause": cause, ...size });
    return h("li", {}, h("span", {}, label), bar, " ", h("strong", {}, formatChange(report, amount)));
  });
  const end = report.is_over && report.decisions.length === report.decision_count ? "ended at" : "stands at";
  const course = `It began at ${formatResult(report, start)} and ${end} ${formatResult(report, expected)}.`;
  const proviso = report.unit === "percent" ? " Errors that were made good later are not counted." : "";
  return section("Luck and choices", h("ul", { class: "causes" }, bars), note(course + proviso));
}

/**
 * @param {Review} report
 * @param {number} seat
 * @param {Decision[]} own
 * @param {(moveNumber: number) => void} go
 */
function memory(report, seat, own, go) {
  const { remembered, tested, rate } = report.players[seat].recall;
  if (rate === null) return section("Recall", note(`No move ${report.is_done ? "" : "so far "}depended on memory.`));
  const lapses = own.filter(isLapse).map((each) => link(each, go, null, sentence(each.memory?.text ?? ""), "Lapse"));
  const [first, rest] = [lapses.slice(0, LAPSES_SHOWN), lapses.slice(LAPSES_SHOWN)];
  const figure = h("strong", {}, `${Math.round(100 * rate)}%`);
  return section(
    "Recall",
    h("p", { class: "recall" }, figure, ` ${remembered} of ${counted(tested, "move")} that depended on memory`),
    first.length > 0 && h("ol", { class: "move-links" }, first),
    rest.length > 0 && h("details", {}, h("summary", {}, `${rest.length} more`), h("ol", { class: "move-links" }, rest)),
  );
}

/**
 * @param {Decision} decision
 * @param {(moveNumber: number) => void} go
 * @param {Child} mark
 * @param {string} text
 * @param {string} kind
 */
function link({ index }, go, mark, text, kind) {
  const label = h("span", {}, text, " ", h("small", {}, `Move ${index + 1} · ${kind}`));
  return h("li", {}, h("button", { type: "button", onclick: () => go(index) }, mark, label));
}

/** @param {string} text */
const note = (text) => h("p", { class: "help" }, text);
