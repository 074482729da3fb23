/** Beside the table: the scores and the log, or the rules. On a small screen it is a sheet that opens on request. */

import { iconButton } from "../lib/controls.js";
import { fill, h, set } from "../lib/dom.js";
import { rulesOf } from "../lib/rules.js";

/** @import { Played } from "./describe.js" */
/** @import { Log } from "./log.js" */

export class Aside {
  scores = h("div");
  /** @type {"log" | "rules" | null} */
  #open = null;
  /** @type {Element | null} */
  #opener = null;
  #heading = h("h2", {}, "Scores and log");
  #rules = h("section", { class: "rules-scroll", tabindex: 0, "aria-label": "Rules", hidden: true });
  #record;
  #played;
  #log;

  /**
   * @param {Played} played
   * @param {Log} log
   */
  constructor(played, log) {
    this.#played = played;
    this.#log = log;
    this.#record = h("div", { class: "record" }, this.scores, log.element);
    const close = iconButton("close", "Close", () => this.#show(null));
    this.element = h("div", { class: "aside" }, h("div", { class: "aside-head" }, this.#heading, close), this.#record, this.#rules);
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#show(null));
  }

  /** @param {"log" | "rules"} pane */
  toggle(pane) {
    if (!this.#open) this.#opener = document.activeElement;
    if (pane === "rules" && !this.#rules.querySelector("h2")) fill(this.#rules, rulesOf(this.#played));
    if (pane === "log") this.#log.hasNews = false;
    this.#show(this.#open === pane ? null : pane);
  }

  /** @param {HTMLElement} board */
  covers(board) {
    return this.#open !== null && this.element.getBoundingClientRect().left < board.getBoundingClientRect().right - 1;
  }

  /** @param {"log" | "rules" | null} pane */
  #show(pane) {
    this.#open = pane;
    set(this.element, { "data-open": pane });
    fill(this.#heading, pane === "rules" ? "Rules" : "Scores and log");
    this.#rules.hidden = pane !== "rules";
    this.#record.hidden = pane === "rules";
    this.#log.showEnd();
    const target = pane === null ? this.#opener : pane === "rules" ? this.#rules : this.#log.element;
    if (target instanceof HTMLElement) target.focus();
  }
}
