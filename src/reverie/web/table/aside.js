/** Beside the table: the scores and the log, or the rules. On a small screen it is a sheet that opens on request. */

import { rulesOf } from "../lib/rules.js";
import { t } from "../text/index.js";
import { iconButton } from "../ui/controls.js";
import { h, one } from "../ui/dom.js";
import { closeOnBack } from "../ui/navigation.js";
import { drawnOnce, island } from "../ui/patch.js";
import { redrawNow } from "../ui/redraw.js";

/** @import { Played } from "./describe.js" */
/** @import { Log } from "./log.js" */

export class Aside {
  /** @type {"log" | "rules" | null} */
  #pane = null;
  /** The rules are fetched when they are first opened, and then keep their place. */
  #hasRules = false;
  /** @type {Element | null} what had the focus before it opened */
  #opener = null;
  #releaseBack = () => {};
  #log;

  /** @param {Log} log */
  constructor(log) {
    this.#log = log;
  }

  /** @param {"log" | "rules"} pane */
  toggle(pane) {
    if (this.#pane === pane) return this.#close();
    if (!this.#pane) {
      this.#opener = document.activeElement;
      this.#releaseBack = closeOnBack(() => this.#close());
    }
    this.#pane = pane;
    if (pane === "rules") this.#hasRules = true;
    else this.#log.hasNews = false;
    redrawNow();
    one(document, pane === "rules" ? ".rules-scroll" : ".log")?.focus();
  }

  /** Whether it lies over the board, and not beside it. @param {HTMLElement} board */
  covers(board) {
    const left = one(document, ".aside[data-open]")?.getBoundingClientRect().left ?? Infinity;
    return left < board.getBoundingClientRect().right - 1;
  }

  /**
   * @param {Played} played
   * @param {HTMLElement | null} scores
   */
  view(played, scores) {
    const showsRules = this.#pane === "rules";
    const heading = h("h2", {}, showsRules ? t("Rules") : t("Scores and log"));
    const rules = this.#hasRules && drawnOnce("rules", () => rulesOf(played));
    return h(
      "div",
      { class: "aside", key: "aside", "data-open": this.#pane, onkeydown: ({ key }) => key === "Escape" && this.#close() },
      h("div", { class: "aside-head" }, heading, drawnOnce("close", () => iconButton("close", t("Close"), () => this.#close()))),
      h("div", { class: "record", hidden: showsRules }, h("div", {}, scores), island(this.#log.element)),
      h("section", { class: "rules-scroll", tabindex: 0, "aria-label": t("Rules"), hidden: !showsRules }, rules),
    );
  }

  #close() {
    this.#pane = null;
    this.#releaseBack();
    redrawNow();
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }
}
