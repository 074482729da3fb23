/** The panel that speaks to the learner. It has a place of its own beside the board, and so covers nothing. */

import { cardElement } from "../cards/index.js";
import { h, refill, set } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { richText } from "./wording.js";

/** @import { Lesson } from "./lessons.js" */

/**
 * @typedef {object} Speech
 * @property {number} index the step
 * @property {"read" | "act" | "watch" | "done"} mode what the learner is to do
 * @property {{ title?: string, text: string } | null} tip help that was asked for, or that a wrong tap called for
 */

export class Coach {
  #title = h("h2");
  #text = h("p", { class: "coach-text" });
  #tip = h("p", { class: "coach-tip" });
  #picture = h("div", { class: "coach-picture", "aria-hidden": true });
  #progress = h("div", { class: "coach-progress", role: "progressbar", "aria-label": "Lesson", "aria-valuemin": 0 });
  #skip = h("a", { class: "coach-skip", href: "#/learn", "aria-label": "Skip this lesson" }, "Skip");
  #next = h("button", { type: "button", class: "button primary" }, "Next");
  #showMe = h("button", { type: "button", class: "button" }, "Show me");
  #spoken = "";
  #onward;
  #lesson;

  /**
   * @param {Lesson} lesson
   * @param {{ next: () => void, showMe: () => void }} commands
   * @param {HTMLElement[]} onward what is offered at the end
   */
  constructor(lesson, { next, showMe }, onward) {
    this.#lesson = lesson;
    this.#next.onclick = next;
    this.#showMe.onclick = showMe;
    this.#onward = h("div", { class: "coach-onward" }, onward);
    const words = h("div", { class: "coach-words" }, this.#title, this.#text, this.#tip);
    const action = h("div", { class: "coach-action" }, this.#next, this.#showMe);
    const parts = [this.#progress, this.#picture, words, action, this.#onward, this.#skip];
    this.element = h("section", { class: "coach", "aria-label": "Coach", tabindex: -1 }, parts);
  }

  /** @param {Speech} speech */
  say({ index, mode, tip }) {
    const { game, steps } = this.#lesson;
    const { title, text, picture } = steps[index];
    const last = steps.length - 1;
    const focused = document.activeElement;
    set(this.element, { "data-mode": mode, "data-step": index, "data-tip": tip !== null });
    set(this.#progress, { "aria-valuenow": index, "aria-valuemax": last, "--done": index / last });
    refill(this.#title, [index, tip?.title], () => richText(game, tip?.title ?? title));
    refill(this.#text, index, () => richText(game, text));
    refill(this.#tip, tip, () => tip && richText(game, tip.text));
    refill(this.#picture, index, () => picture && cardElement(game, picture));
    this.#next.hidden = mode !== "read";
    this.#showMe.hidden = mode !== "act";
    this.#onward.hidden = mode !== "done";
    this.#skip.hidden = mode === "done";
    if (focused?.closest(".coach [hidden]")) this.focus();
    const spoken = `${this.#title.textContent}: ${(tip ? this.#tip : this.#text).textContent}`;
    if (spoken !== this.#spoken) announce(spoken);
    this.#spoken = spoken;
  }

  /** Focus whatever there is to press, or else the panel. */
  focus() {
    const offers = this.#onward.hidden ? null : this.#onward.querySelector("button");
    (offers ?? (this.#next.hidden ? this.element : this.#next)).focus({ preventScroll: true });
  }
}
