/** The page that reviews one game. */

import { loadBoard } from "../../games/index.js";
import { gameTitle } from "../../table/describe.js";
import { t, tc } from "../../text/index.js";
import { iconButton, select, toggle } from "../../ui/controls.js";
import { h, one, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { island, mount } from "../../ui/patch.js";
import { openPreferences } from "../../ui/preferences.js";
import { chart } from "./chart.js";
import { ReviewClient } from "./client.js";
import { commentPanel, progressLine } from "./comment.js";
import { ReviewController } from "./controller.js";
import { moveList, scrollToCurrentMove } from "./moves.js";
import { listenForSteps, stepper } from "./stepper.js";
import { summary } from "./summary.js";

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {number} moveNumber
 * @param {AbortSignal} signal
 */
export async function showReview(main, id, moveNumber, signal) {
  const client = new ReviewClient(id);
  const report = await client.report();
  const review = new ReviewController(client, report, await loadBoard(report.game), signal);
  let scrolledTo = 0;
  let commentHadFocus = false;
  const draw = () => {
    commentHadFocus = document.activeElement?.closest(".comment") != null;
    return view(review);
  };
  const after = () => {
    // The button that was pressed may be gone, and the focus with it.
    if (commentHadFocus && document.activeElement === document.body) one(main, ".comment")?.focus({ preventScroll: true });
    if (scrolledTo !== review.moveNumber && scrollToCurrentMove(main)) scrolledTo = review.moveNumber;
  };
  mount(main, draw, { signal, after });
  listenForSteps(review.board.element, () => stepsOf(review), signal, () => !review.retry?.answer?.moves.length);
  await review.go(moveNumber);
}

/** @param {ReviewController} review */
function view(review) {
  const { report, seat, moveNumber, retry } = review;
  const marked = retry ? retry.answer?.decision : review.showsBetterMove ? null : review.decision;
  const progress = review.trouble ?? progressLine(report);
  const visit = (/** @type {number} */ to) => review.visit(to);
  return h(
    "div",
    { class: "review-page full-screen", "data-trying": retry !== null, "data-all-cards": review.showsAllCards },
    bar(review),
    h("div", { class: "review-board", "data-grade": marked?.grade }, island(review.board.element)),
    stepper(stepsOf(review)),
    commentPanel(review),
    chart(report, seat, moveNumber, (to) => review.go(to)),
    h(
      "div",
      { class: "review-side" },
      progress && h("p", { class: "help" }, progress),
      h("div", { class: "review-summary" }, summary(report, seat, visit)),
      moveList(report, review.viewer, moveNumber, visit),
    ),
  );
}

/**
 * @param {ReviewController} review
 * @returns {import("./stepper.js").Steps}
 */
const stepsOf = (review) => ({
  moveNumber: review.moveNumber,
  last: review.report.move_count,
  go: (to) => review.go(to),
  toFlag: (direction) => review.toError(direction),
});

/** @param {ReviewController} review */
function bar(review) {
  const { report, seat, showsAllCards } = review;
  const seats = report.names.map((name, index) => /** @type {[number, string]} */ ([index, name]));
  const whose = select(seats, seat, (chosen) => review.lookAs(chosen, showsAllCards));
  const progress = { max: report.decision_count, value: report.decisions.length, "aria-label": t("Moves graded") };
  return h(
    "div",
    { class: "review-bar" },
    h("a", { class: "icon-button", href: report.is_upload ? "#/review" : "#/history", "aria-label": t("Back") }, icon("back")),
    h("h1", {}, gameTitle(report), h("span", {}, " · ", tc("a game's analysis", "Review"))),
    h(
      "div",
      { class: "viewpoint" },
      seats.length > 1 && set(whose, { "aria-label": t("Player") }),
      toggle(t("All cards"), showsAllCards, (showsAll) => review.lookAs(seat, showsAll)),
    ),
    iconButton("sliders", t("Settings"), openPreferences),
    !report.is_done && h("progress", { class: "review-progress", ...progress }),
  );
}
