/** One seat's game in figures: its grades, what decided the result, its worst moves and its memory. */

import { percent } from "../../text/formats.js";
import { say, t, tn } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { FLAGS, formatChange, formatResult, GRADE_NAMES, gradeSign, isLapse } from "./grades.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Decision, Review } from "../../protocol.js" */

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
    h("li", {}, h("strong", {}, gradeSign(grade), counts[grade]), " ", GRADE_NAMES[grade]),
  );
  return h("ul", { class: "grade-counts", "aria-label": t("Moves by {name}", { name: report.names[seat] }) }, tiles);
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
    const cost = `${GRADE_NAMES[each.grade]} · ${formatChange(report, -each.loss)}`;
    return link(each, go, gradeSign(each.grade), say(each.text_phrase), cost);
  });
  const none = report.is_done ? t("No move lost more than chance could explain.") : t("None so far.");
  return section(t("Moves to learn from"), items.length > 0 ? h("ol", { class: "move-links" }, items) : note(none));
}

/**
 * Bars from a common zero, for luck and for each player's choices.
 * @param {Review} report
 * @param {number} seat
 */
function causes(report, seat) {
  const { start, expected, luck, choices } = report.players[seat].shown;
  const rows = [
    { cause: "luck", label: t("Luck"), amount: luck },
    ...choices.map((amount, other) => ({
      cause: other === seat ? "own" : "others",
      label: choices.length > 1 ? t("Errors by {name}", { name: report.names[other] }) : t("Errors"),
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
  const ends = { start: formatResult(report, start), end: formatResult(report, expected) };
  const isComplete = report.is_over && report.decisions.length === report.decision_count;
  const course = isComplete ? t("It began at {start} and ended at {end}.", ends) : t("It began at {start} and stands at {end}.", ends);
  const proviso = report.unit === "percent" && t("Errors that were made good later are not counted.");
  return section(t("Luck and choices"), h("ul", { class: "causes" }, bars), note(course, " ", proviso));
}

/**
 * @param {Review} report
 * @param {number} seat
 * @param {Decision[]} own
 * @param {(moveNumber: number) => void} go
 */
function memory(report, seat, own, go) {
  const { remembered, tested, rate } = report.players[seat].recall;
  if (rate === null) {
    return section(t("Recall"), note(report.is_done ? t("No move depended on memory.") : t("No move so far depended on memory.")));
  }
  const lapses = own.filter(isLapse).map((each) => link(each, go, null, each.memory && say(each.memory.text_phrase), t("Lapse")));
  const [first, rest] = [lapses.slice(0, LAPSES_SHOWN), lapses.slice(LAPSES_SHOWN)];
  const counts = tn(
    "{remembered} of {count} move that depended on memory",
    "{remembered} of {count} moves that depended on memory",
    tested,
    { remembered },
  );
  return section(
    t("Recall"),
    h("p", { class: "recall" }, h("strong", {}, percent(rate)), " ", counts),
    first.length > 0 && h("ol", { class: "move-links" }, first),
    rest.length > 0 && h("details", {}, h("summary", {}, t("{count} more", { count: rest.length })), h("ol", { class: "move-links" }, rest)),
  );
}

/**
 * @param {Decision} decision
 * @param {(moveNumber: number) => void} go
 * @param {Child} mark
 * @param {Child} text
 * @param {string} kind
 */
function link({ index }, go, mark, text, kind) {
  const label = h("span", {}, text, " ", h("small", {}, t("Move {number}", { number: index + 1 }), " · ", kind));
  return h("li", {}, h("button", { type: "button", onclick: () => go(index) }, mark, label));
}

/** @param {...Child} text */
const note = (...text) => h("p", { class: "help" }, ...text);
