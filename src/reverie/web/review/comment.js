/** What is said about the position on the board, and what can be done with it. */

import { spellOut } from "../games/shared/spell.js";
import { fill, h, keyed, set } from "../lib/dom.js";
import { capitalised, listed, sentence } from "../lib/words.js";
import { cost, isFlagged, gradeSign } from "./words.js";

/** @import { Attempt, Decision, Frame, Grade, Review } from "../protocol.js" */
/** @import { Action } from "../types.js" */

const HOPELESS_PERCENT = 5;

/**
 * @typedef {object} Comment
 * @property {string} title
 * @property {Grade} [grade]
 * @property {(string | false | undefined)[]} lines
 * @property {string | false} [advice]
 */

export class CommentPanel {
  #text = h("div", { class: "comment-text", "aria-live": "polite", "aria-atomic": true });
  #actions = h("div", { class: "comment-actions" });
  #said = "";
  element = h("section", { class: "comment", "aria-label": "This move", tabindex: -1 }, this.#text, this.#actions);

  /**
   * @param {Comment} comment
   * @param {Action[]} actions
   */
  show(comment, actions) {
    const { title, grade, lines, advice } = comment;
    const hadFocus = this.element.contains(document.activeElement);
    if (JSON.stringify(comment) !== this.#said) {
      this.#said = JSON.stringify(comment);
      set(this.element, { "data-grade": grade });
      const paragraphs = lines.map((line) => line && h("p", {}, line));
      const better = advice && h("p", { class: "advice" }, h("strong", {}, "Better: "), advice);
      fill(this.#text, h("h2", {}, grade && gradeSign(grade), title), better, paragraphs);
    }
    const labels = actions.map(({ label }) => label);
    keyed(this.#actions, labels, (label) => h("button", { type: "button" }, label)).forEach((button, index) => {
      button.className = `button ${actions[index].primary ? "primary" : ""}`;
      button.onclick = () => actions[index].run();
    });
    if (hadFocus && !this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
  }
}

/**
 * @param {Review} report
 * @param {Frame} frame
 * @param {Decision | undefined} decision
 * @param {{ knowsCards: boolean, showsBetter: boolean }} view
 * @returns {Comment}
 */
export function moveComment(report, frame, decision, { knowsCards, showsBetter }) {
  const told = eventsLine(report, frame);
  if (frame.to_move === -1) return { title: "The cards are shuffled", lines: [frame.events[0]?.log] };
  if (!decision) return { title: report.is_done ? "Not graded" : "Not graded yet", lines: [told, progressLine(report)] };
  const { grade } = decision;
  return {
    title: titleOf(report, decision),
    grade,
    lines: [
      knowsCards && !showsBetter && recallLine(decision),
      showsBetter ? `In the game: ${decision.text}.` : told,
      lossLine(report, decision),
    ],
    advice: showsBetter && `${decision.better_text}. ${sentence(decision.reason ?? "")}`,
  };
}

/**
 * @param {Review} report
 * @returns {Comment}
 */
export function endComment({ is_over, names, winners, ending, scores }) {
  const standings = names.length > 1 && sentence(names.map((name, seat) => `${scores[seat]} for ${name}`).join(", "));
  if (!is_over) return { title: "The record stops here", lines: [standings] };
  const won = listed(winners.map((seat) => names[seat]));
  const shared = winners.length > 1 ? `${won} shared the win` : `${won} won`;
  return { title: winners.length > 0 ? shared : "The game was lost", lines: [ending?.text, standings] };
}

/**
 * A turn is as good as its worst move.
 * @param {Review} report
 * @param {Decision[]} decisions on the moves tried so far
 * @param {Attempt | null} answer null while it is awaited
 * @returns {Comment}
 */
export function attemptComment(report, decisions, answer) {
  if (!answer) return { title: "One moment…", lines: [] };
  if (!answer.decision) return { title: "Your second try", lines: ["Play the turn again, and it is graded."] };
  const [told, goesOn] = [eventsLine(report, answer), answer.moves.length > 0 && "Now finish the turn."];
  const [worst] = decisions.filter(isFlagged).sort((one, other) => other.loss - one.loss);
  if (worst) {
    const lines = [`${capitalised(worst.text)}: it gives up ${cost(report, worst)}.`, goesOn, recallLine(worst), told];
    return { title: `That is ${worst.grade === "inaccuracy" ? "an" : "a"} ${worst.grade}`, grade: worst.grade, lines };
  }
  const praise = answer.is_advice ? "That is master's choice" : "That is a good move";
  return { title: goesOn ? "Good so far" : praise, grade: "good", lines: [goesOn, told] };
}

/** @param {Review} report */
export function progressLine({ is_done, decisions, decision_count }) {
  if (!is_done) return `Grading: ${decisions.length} of ${decision_count} moves`;
  const rest = "“Try again” grades any one move, and the command “reverie review” grades them all.";
  return decisions.length < decision_count && `Only the first ${decisions.length} moves are graded here. ${rest}`;
}

/**
 * A move that is not flagged is not praised if it cost something, was a lapse, or if no move could have helped.
 * @param {Review} report
 * @param {Decision} decision
 */
function titleOf({ unit }, { grade, expected, loss, memory }) {
  if (grade === "forced") return "The only move";
  if (grade !== "good") return capitalised(grade);
  if (unit === "percent" && (expected ?? 0) < HOPELESS_PERCENT) return "Little hope left";
  if (memory?.remembered === false) return "Little harm done";
  return loss > 0 ? "Reasonable move" : "Good move";
}

/**
 * Cards that merely come up are not listed, since the next position shows them; nor is a long list of cards.
 * @param {Review} report
 * @param {Frame} frame
 */
function eventsLine({ game, names }, { events }) {
  const told = events.filter(({ seat, cards }) => seat !== null || cards.length === 0);
  return spellOut(game, told.map(({ cards, text, log }) => (cards.length > 2 ? log : text)).join(" "), names);
}

/**
 * @param {Review} report
 * @param {Decision} decision
 */
const lossLine = (report, decision) => isFlagged(decision) && `It gives up ${cost(report, decision)}.`;

/** @param {Decision} decision */
const recallLine = ({ memory }) =>
  memory !== null && `${memory.remembered ? "Well remembered" : "A lapse of memory"}: ${memory.text}.`;
