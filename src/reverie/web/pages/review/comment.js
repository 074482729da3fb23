/** What is said about the position on the board, and what can be done with it. */

import { listed } from "../../text/formats.js";
import { rich, say, t, tc, tn } from "../../text/index.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { costOf, GRADE_NAMES, gradeSign, isFlagged } from "./grades.js";
import { playOn } from "./play-on.js";

/** @import { Attempt, Decision, Frame, Grade, Review } from "../../protocol.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Retry, ReviewController } from "./controller.js" */

const HOPELESS_PERCENT = 5;
const CHANCE = -1;

/** @type {Partial<Record<Grade, string>>} */
const SECOND_TRY_TITLES = {
  inaccuracy: t("That is an inaccuracy"),
  mistake: t("That is a mistake"),
  blunder: t("That is a blunder"),
};

/**
 * @typedef {object} Comment
 * @property {string} title
 * @property {Grade} [grade]
 * @property {(string | false | null | undefined)[]} lines
 * @property {Child} [advice]
 */

/** @param {ReviewController} review */
export function commentPanel(review) {
  const { title, grade, lines, advice } = commentOn(review);
  return h(
    "section",
    { class: "comment", "aria-label": t("This move"), tabindex: -1, "data-grade": grade },
    h(
      "div",
      { class: "comment-text", "aria-live": "polite", "aria-atomic": true },
      h("h2", {}, grade && gradeSign(grade), title),
      advice,
      lines.map((line) => (line ? h("p", {}, line) : null)),
    ),
    h("div", { class: "comment-actions" }, review.retry ? retryActions(review, review.retry) : moveActions(review)),
  );
}

/** @param {Review} report */
export function progressLine({ is_done, decisions, decision_count }) {
  const graded = decisions.length;
  if (!is_done) return tn("Grading: {graded} of {count} move", "Grading: {graded} of {count} moves", decision_count, { graded });
  if (graded === decision_count) return null;
  return t(
    "Only the first {graded} moves are graded here. “Try again” grades any one move, and the command “reverie review” grades them all.",
    { graded },
  );
}

/**
 * @param {ReviewController} review
 * @returns {Comment}
 */
function commentOn({ report, shown, retry, decision, viewer, showsBetterMove }) {
  if (!shown) return { title: t("One moment…"), lines: [] };
  if (retry) return attemptComment(report, retry.answer);
  if (shown.moveNumber === report.move_count) return endComment(report);
  const { frame } = shown;
  if (frame.to_move === CHANCE) {
    return { title: t("The cards are shuffled"), lines: frame.events.slice(0, 1).map((event) => say(event.log_phrase, report.names)) };
  }
  const told = eventsLine(report, frame);
  if (!decision) return { title: report.is_done ? t("Not graded") : t("Not graded yet"), lines: [told, progressLine(report)] };
  const heading = { title: titleOf(report, decision), grade: decision.grade };
  const cost = isFlagged(decision) && costOf(report, decision);
  if (showsBetterMove) {
    return { ...heading, advice: adviceOf(decision), lines: [t("In the game: {move}.", { move: decision.text_phrase }), cost] };
  }
  const knowsCards = viewer === null || viewer === frame.to_move;
  return { ...heading, lines: [knowsCards && recallLine(decision), told, cost] };
}

/** @param {Decision} decision */
function adviceOf({ better_text_phrase, reason_phrase }) {
  const better = better_text_phrase && rich("Better: {move}.", { move: h("strong", {}, say(better_text_phrase)) });
  return h("p", { class: "advice" }, better, " ", reason_phrase && say(reason_phrase));
}

/**
 * @param {Review} report
 * @returns {Comment}
 */
function endComment({ is_over, names, winners, ending, scores }) {
  const each = names.map((name, seat) => t("{score} for {name}", { score: scores[seat], name }));
  const standings = names.length > 1 && t("The scores: {scores}.", { scores: listed(each) });
  if (!is_over) return { title: t("The record stops here"), lines: [standings] };
  const lines = [ending && say(ending.text_phrase, names), standings];
  const won = winners.map((seat) => names[seat]);
  if (won.length === 0) return { title: t("The game was lost"), lines };
  return { title: won.length > 1 ? t("{names} shared the win", { names: listed(won) }) : t("{name} won", { name: won[0] }), lines };
}

/**
 * @param {Review} report
 * @param {Attempt | null} answer null while it is awaited
 * @returns {Comment}
 */
function attemptComment(report, answer) {
  if (!answer) return { title: t("One moment…"), lines: [] };
  if (!answer.decision) return { title: t("Your second try"), lines: [t("Play the turn again, and it is graded.")] };
  const told = eventsLine(report, answer);
  const goesOn = answer.moves.length > 0 && t("Now finish the turn.");
  const { fault } = answer;
  if (!fault) {
    const praise = answer.is_advice ? t("That is master's choice") : t("That is a good move");
    return { title: goesOn ? t("Good so far") : praise, grade: "good", lines: [goesOn, told] };
  }
  if (!isFlagged(fault)) return { title: t("That is a lapse of memory"), lines: [recallLine(fault), goesOn, told] };
  const cost = t("{move}. {cost}", { move: fault.text_phrase, cost: costOf(report, fault) });
  return { title: SECOND_TRY_TITLES[fault.grade] ?? "", grade: fault.grade, lines: [cost, goesOn, recallLine(fault), told] };
}

/**
 * A move that is not flagged is not praised if it cost something, was a lapse, or if no move could have helped.
 * @param {Review} report
 * @param {Decision} decision
 */
function titleOf({ unit }, { grade, expected, loss, memory }) {
  if (grade !== "good") return GRADE_NAMES[grade];
  if (unit === "percent" && (expected ?? 0) < HOPELESS_PERCENT) return t("Little hope left");
  if (memory?.remembered === false) return t("Little harm done");
  return loss > 0 ? t("Reasonable move") : t("Good move");
}

/**
 * What a move did. Cards that merely come up are left out, since the next position shows them; so is a long list of cards.
 * @param {Review} report
 * @param {Frame} frame
 */
function eventsLine({ names }, { events }) {
  const told = events.filter(({ seat, cards }) => seat !== null || cards.length === 0);
  return told.map((event) => say(event.cards.length > 2 ? event.log_phrase : event.text_phrase, names)).join(" ");
}

/** @param {Decision} decision */
function recallLine({ memory }) {
  if (!memory) return null;
  const seen = { what_was_seen: memory.text_phrase };
  return memory.remembered ? t("Well remembered. {what_was_seen}", seen) : t("A lapse of memory. {what_was_seen}", seen);
}

/** @param {ReviewController} review */
function moveActions(review) {
  const { decision } = review;
  const mover = review.shown?.frame.to_move ?? CHANCE;
  if (mover === CHANCE) return [];
  const flagged = isFlagged(decision);
  return [
    decision?.grade !== "forced" && tryAgain(() => review.startRetry(mover), flagged),
    flagged && !review.showsBetterMove && button(t("Better move"), () => review.showBetterMove(mover)),
    flagged && review.showsBetterMove && button(t("Played move"), () => void review.go(review.moveNumber)),
    playOnButton(review, []),
  ];
}

/**
 * @param {ReviewController} review
 * @param {Retry} retry
 */
function retryActions(review, { moves, answer }) {
  const { decision } = review;
  return [
    moves.length > 0 && tryAgain(() => void review.attempt([]), Boolean(answer?.fault)),
    decision && isFlagged(decision) && button(t("Better move"), () => review.showBetterMove(decision.seat)),
    moves.length > 0 && answer && answer.to_move !== null && playOnButton(review, moves),
    button(t("Back to the game"), () => void review.go(review.moveNumber)),
  ];
}

/**
 * @param {() => void} run
 * @param {boolean} isAdvised
 */
const tryAgain = (run, isAdvised) => button(tc("a move", "Try again"), run, { kind: isAdvised ? "primary" : undefined });

/**
 * @param {ReviewController} review
 * @param {string[]} moves of a second try, made first
 */
const playOnButton = ({ client, report, moveNumber }, moves) =>
  button(t("Play on from here"), () => playOn(client, report, moveNumber, moves));
