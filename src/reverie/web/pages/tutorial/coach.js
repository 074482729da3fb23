/** The panel that speaks to the learner. It has a place of its own beside the board, and so covers nothing. */

import { cardElement } from "../../cards/index.js";
import { t } from "../../text/index.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { drawnOnce } from "../../ui/patch.js";
import { directions, richText } from "./wording.js";

/** @import { Guide } from "./guide.js" */

/**
 * @param {Guide} guide
 * @param {() => HTMLElement[]} onward what is offered at the end
 */
export function coachView(guide, onward) {
  const { lesson, index, mode, tip } = guide;
  const { picture } = guide.step;
  const last = lesson.steps.length - 1;
  const progress = { "aria-valuemin": 0, "aria-valuenow": index, "aria-valuemax": last, "--done": index / last };
  const state = { "data-mode": mode, "data-step": index, "data-tip": tip !== null };
  return h(
    "section",
    { class: "coach", "aria-label": t("Coach"), tabindex: -1, ...state },
    h("div", { class: "coach-progress", role: "progressbar", "aria-label": t("Lesson"), ...progress }),
    h(
      "div",
      { class: "coach-picture", "aria-hidden": true },
      picture && drawnOnce(picture, () => cardElement(lesson.game, picture)),
    ),
    words(guide),
    h(
      "div",
      { class: "coach-action" },
      mode === "read" && button(t("Next"), () => guide.next(), { kind: "primary" }),
      mode === "act" && button(t("Show me"), () => guide.showMe()),
    ),
    mode === "done"
      ? h("div", { class: "coach-onward" }, onward())
      : h("a", { class: "coach-skip", href: "#/learn", "aria-label": t("Skip this lesson") }, t("Skip")),
  );
}

/** @param {Guide} guide */
function words({ lesson: { game }, step, tip, move, verdict }) {
  const help = tip === "clue" ? richText(game, step.clue ?? "") : tip && move && directions(game, move);
  const verdicts = { wrong: t("Not that one"), early: t("Nearly: that comes last") };
  return h(
    "div",
    { class: "coach-words" },
    h("h2", {}, verdict ? verdicts[verdict] : richText(game, step.title)),
    h("p", { class: "coach-text" }, richText(game, step.text)),
    h("p", { class: "coach-tip" }, help),
  );
}
