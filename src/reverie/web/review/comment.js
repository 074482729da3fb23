/** What is said about the position on the board, and what can be done with it. */

import { spellOut } from "../games/shared/spell.js";
import { fill, h, keyed, set } from "../lib/dom.js";
import { capitalised, listed, sentence } from "../lib/words.js";
import { cost, isFlagged, isLapse, phrase, gradeSign, turnOf } from "./words.js";

/** @import { Attempt, Decision, Frame, GameEvent, Grade, Review } from "../protocol.js" */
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
      fill(this.#text, h("h2", {}, grade && gradeSign(grade), title), paragraphs, better);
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
  const told = spelled(report, frame.events.flatMap(eventText).join(" "));
  if (frame.to_move === -1) return { title: "The cards are shuffled", lines: [frame.events[0]?.log] };
  if (!decision) return { title: "Not graded yet", lines: [told] };
  const { grade } = decision;
  return {
    title: titleOf(report, decision),
    grade,
    lines: [
      showsBetter ? spelled(report, `In the game: ${phrase(decision.move)}.`) : told,
      lossLine(report, decision),
      knowsCards && recallLine(report, decision),
    ],
    advice: showsBetter && advice(report, decision),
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
 * @param {Review} report
 * @param {string[]} moves tried so far
 * @param {Attempt | null} answer null while it is awaited
 * @returns {Comment}
 */
export function attemptComment(report, moves, answer) {
  const tried = moves.length > 0 && spelled(report, sentence(turnOf(moves)));
  if (!answer) return { title: moves.length > 0 ? "Judging…" : "One moment…", lines: [tried] };
  const { decision } = answer;
  if (!decision) return { title: "Your second try", lines: ["Play a move on the board, and it is graded like the first."] };
  const { grade } = decision;
  if (isFlagged(decision)) {
    const lines = [tried, lossLine(report, decision), recallLine(report, decision)];
    return { title: `That is ${grade === "inaccuracy" ? "an" : "a"} ${grade}`, grade, lines };
  }
  if (answer.moves.length > 0) return { title: "Good so far", grade, lines: [tried, "Now finish the turn."] };
  if (answer.is_advice) return { title: "That is master's choice", grade, lines: [tried] };
  return { title: "That is a good move", grade, lines: [tried, "Nothing else is clearly much better."] };
}

/**
 * A move that is not flagged is not praised if it cost something, or if no move could have helped.
 * @param {Review} report
 * @param {Decision} decision
 */
function titleOf({ unit }, { grade, expected, loss }) {
  if (grade === "forced") return "The only move";
  if (grade !== "good") return capitalised(grade);
  if (unit === "percent" && (expected ?? 0) < HOPELESS_PERCENT) return "Little hope left";
  return loss > 0 ? "Reasonable move" : "Good move";
}

/**
 * Cards that merely come up are not listed, since the next position shows them; nor is a long list of cards.
 * @param {GameEvent} event
 */
const eventText = ({ seat, cards, text, log }) => (seat === null && cards.length > 0 ? [] : cards.length > 2 ? log : text);

/**
 * @param {Review} report
 * @param {Decision} decision
 */
const lossLine = (report, decision) => isFlagged(decision) && `It gives up ${cost(report, decision)}.`;

/**
 * @param {Review} report
 * @param {Decision} decision
 */
function recallLine(report, decision) {
  const kind = isLapse(decision) ? "A lapse of memory" : "Well remembered";
  return decision.memory !== null && spelled(report, `${kind}: ${decision.memory.text}.`);
}

/**
 * @param {Review} report
 * @param {Decision} decision
 */
const advice = (report, { better, reason }) => spelled(report, `${better.map(phrase).join(", then ")} (${reason}).`);

/**
 * @param {Review} report
 * @param {string} text
 */
const spelled = ({ game, names }, text) => spellOut(game, text, names);
