/** Beside the table: the scores and the log, or the rules. On a small screen it is a sheet that opens on request. */

import { iconButton } from "../lib/controls.js";
import { fill, h, set } from "../lib/dom.js";
import { rulesOf } from "../lib/rules.js";

/** @import { LogLine } from "../protocol.js" */

const LOG_LINES = 600;

export class Aside {
  scores = h("div");
  /** @type {"log" | "rules" | null} */
  #open = null;
  /** @type {Element | null} */
  #opener = null;
  #actor = -1;
  #heading = h("h2", {}, "Scores and log");
  #log = h("ol", { class: "log", tabindex: 0, "aria-label": "Log" });
  #record = h("div", { class: "record" }, this.scores, this.#log);
  #rules = h("section", { class: "rules-scroll", tabindex: 0, "aria-label": "Rules", hidden: true });
  #game;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
    const head = h(
      "div",
      { class: "aside-head" },
      this.#heading,
      iconButton("close", "Close", () => this.#show(null)),
    );
    this.element = h("div", { class: "aside" }, head, this.#record, this.#rules);
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#show(null));
  }

  /** @param {"log" | "rules"} pane */
  toggle(pane) {
    if (!this.#open) this.#opener = document.activeElement;
    if (pane === "rules" && !this.#rules.querySelector("h2")) fill(this.#rules, rulesOf(this.#game));
    this.#show(this.#open === pane ? null : pane);
  }

  /** @param {LogLine[]} entries */
  resetLog(entries) {
    fill(
      this.#log,
      entries.map((entry) => this.#line(entry)),
    );
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  /** @param {LogLine} entry */
  addToLog(entry) {
    const log = this.#log;
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
    log.append(this.#line(entry));
    if (log.childElementCount > LOG_LINES) log.firstElementChild?.remove();
    if (isAtEnd) log.scrollTop = log.scrollHeight;
  }

  /** @param {LogLine} entry */
  #line({ kind, seat, text }) {
    const isNewActor = seat !== null && seat !== this.#actor;
    this.#actor = seat ?? this.#actor;
    return h("li", { "data-kind": kind, "data-new-actor": isNewActor }, text);
  }

  /** @param {"log" | "rules" | null} pane */
  #show(pane) {
    this.#open = pane;
    set(this.element, { "data-open": pane });
    fill(this.#heading, pane === "rules" ? "Rules" : "Scores and log");
    this.#rules.hidden = pane !== "rules";
    this.#record.hidden = pane === "rules";
    this.#log.scrollTop = this.#log.scrollHeight;
    const target = pane === null ? this.#opener : pane === "rules" ? this.#rules : this.#log;
    if (target instanceof HTMLElement) target.focus();
  }
}
