/** The list of every move with its grade. It is one tab stop, since the arrow keys step through the game. */

import { rich, say, t } from "../../text/index.js";
import { h, one } from "../../ui/dom.js";
import { GRADE_NAMES, gradeSign, isFlagged, isLapse } from "./grades.js";

/** @import { Review } from "../../protocol.js" */

/**
 * @param {Review} report
 * @param {number | null} viewer whose cards may be named; null for everyone's
 * @param {number} moveNumber
 * @param {(moveNumber: number) => void} go
 */
export function moveList({ decisions, names }, viewer, moveNumber, go) {
  const tabStop = decisions.find(({ index }) => index === moveNumber) ?? decisions[0];
  const rows = decisions.map((decision) => {
    const { index, seat, grade } = decision;
    const marks = [
      isLapse(decision) && h("small", {}, t("Lapse")),
      isFlagged(decision) && gradeSign(grade),
      h("span", { class: "visually-hidden" }, GRADE_NAMES[grade]),
    ];
    const place = { tabindex: decision === tabStop ? 0 : -1, "aria-current": index === moveNumber ? "step" : null };
    const button = h(
      "button",
      { type: "button", ...place, "data-index": index, onclick: () => go(index) },
      h("small", {}, index + 1),
      h("small", { class: "mover" }, names.length > 1 && names[seat]),
      h("span", {}, say(viewer === null || viewer === seat ? decision.text_phrase : decision.public_text_phrase)),
      h("span", { class: "move-marks" }, marks),
    );
    return h("li", {}, button);
  });
  const [back, on, next, previous] = ["←", "→", "n", "p"].map((key) => h("kbd", {}, key));
  const keys = rich("{back} {on} step; {next} {previous} go from error to error", { back, on, next, previous });
  return h("section", {}, h("h2", {}, t("Every move")), h("p", { class: "help review-keys" }, keys), h("ol", { class: "move-list" }, rows));
}

/**
 * Scroll the list alone, since `scrollIntoView` would also scroll the page away from the board.
 * @param {HTMLElement} page
 * @returns {boolean} whether the current move is in the list
 */
export function scrollToCurrentMove(page) {
  const [list, current] = [one(page, ".move-list"), one(page, ".move-list [aria-current]")];
  if (!list || !current) return false;
  const top = current.offsetTop - list.scrollTop;
  if (top < 0 || top + current.offsetHeight > list.clientHeight) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  return true;
}
