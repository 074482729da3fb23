/** The list of every move with its grade. It is one tab stop, since the arrow keys step through the game. */

import { all, h, one, refill, set } from "../lib/dom.js";
import { isFlagged, isLapse, gradeSign } from "./words.js";

/** @import { Decision, Review } from "../protocol.js" */

export class MoveList {
  #list = h("ol", { class: "move-list" });
  #go;
  element = h("section", {}, h("h2", {}, "Every move"), keys(), this.#list);

  /** @param {(moveNumber: number) => void} go */
  constructor(go) {
    this.#go = go;
  }

  /**
   * @param {Review} report
   * @param {number | null} viewer whose cards may be named; null for everyone's
   * @param {number} moveNumber
   */
  draw(report, viewer, moveNumber) {
    refill(this.#list, [viewer, report.decisions.length], () =>
      report.decisions.map((decision) => this.#row(report, decision, viewer)),
    );
    for (const old of all(this.#list, "[tabindex='0']")) set(old, { "aria-current": null, tabindex: -1 });
    const current = one(this.#list, `[data-index="${moveNumber}"]`);
    const stop = current ?? one(this.#list, "button");
    if (stop) stop.tabIndex = 0;
    if (!current) return;
    set(current, { "aria-current": "step" });
    // Not scrollIntoView, which would also scroll the page away from the board.
    const hidden = current.offsetTop - this.#list.scrollTop;
    if (hidden < 0 || hidden + current.offsetHeight > this.#list.clientHeight) {
      this.#list.scrollTop = current.offsetTop - this.#list.clientHeight / 2;
    }
  }

  /**
   * @param {Review} report
   * @param {Decision} decision
   * @param {number | null} viewer
   */
  #row({ names }, decision, viewer) {
    const { index, seat, text, public_text, grade } = decision;
    const marks = [
      isLapse(decision) && h("small", {}, "lapse"),
      isFlagged(decision) && gradeSign(grade),
      h("span", { class: "visually-hidden" }, grade),
    ];
    const button = h(
      "button",
      { type: "button", tabindex: -1, "data-index": index, onclick: () => this.#go(index) },
      h("small", {}, index + 1),
      h("small", { class: "mover" }, names.length > 1 && names[seat]),
      h("span", {}, viewer === null || viewer === seat ? text : public_text),
      h("span", { class: "move-marks" }, marks),
    );
    return h("li", {}, button);
  }
}

function keys() {
  const [back, on, next, previous] = ["←", "→", "n", "p"].map((key) => h("kbd", {}, key));
  return h(
    "p",
    { class: "help review-keys" },
    back,
    " ",
    on,
    " step; ",
    next,
    " ",
    previous,
    " go from error to error",
  );
}
