/** The panel that says what is happening and what can be done. */

import { fill, h, keyed, set } from "../../lib/dom.js";
import { ignoreTapsFor } from "../../lib/input.js";
import { announce } from "../../lib/notices.js";

/** @import { Preview } from "../../protocol.js" */
/** @import { Action, Message } from "../../types.js" */

/** Ways to set the words, the roomiest first. */
const FITS = [null, "small", "run-on", "scrolled"];
/** A late or second tap on Cancel or Got it must not fall on a move that has taken its place. */
const STRAY_TAP_MS = matchMedia("(pointer: coarse)").matches ? 900 : 0;

export class PromptPanel {
  #title = h("p", { class: "prompt-title" });
  #detail = h("p", { class: "prompt-detail" });
  #text = h("div", { class: "prompt-text" }, this.#title, " ", this.#detail);
  #actions = h("div", { class: "prompt-actions" });
  #spoken = "";
  /** @type {Action[]} */
  #shown = [];
  #safeFrom = 0;
  element = h("div", { class: "prompt", role: "group", "aria-label": "What to do" }, this.#text, this.#actions);

  /**
   * @param {Message | null | undefined} message
   * @param {{ active?: boolean, hinted?: string }} [state] whether the player must act, and a move to point at
   */
  show(message, { active = false, hinted } = {}) {
    set(this.element, { hidden: !message, "data-active": active });
    const { title = "", detail, actions = [] } = message ?? {};
    fill(this.#title, title);
    fill(this.#detail, detail);
    const labels = actions.map((action) => action.label);
    const gone = this.#shown.filter(({ label }) => !labels.includes(label));
    if (gone.some(({ move }) => !move)) this.#safeFrom = performance.now() + STRAY_TAP_MS;
    this.#shown = actions;
    const create = (/** @type {string} */ label) => {
      const isMove = Boolean(actions[labels.indexOf(label)].move);
      return ignoreTapsFor(h("button", { type: "button" }, label), isMove ? this.#safeFrom - performance.now() : 0);
    };
    keyed(this.#actions, labels, create).forEach((button, index) => {
      const { run, primary, move } = actions[index];
      set(button, { class: `button ${primary ? "primary" : ""} ${move && move === hinted ? "hinted" : ""}` });
      button.onclick = () => run();
    });
    requestAnimationFrame(() => this.#fit());
    const spoken = active ? `${title}. ${this.#detail.textContent}` : "";
    if (spoken && spoken !== this.#spoken) announce(spoken);
    this.#spoken = spoken;
  }

  /** The panel's height is fixed, so it is the words that give way. */
  #fit() {
    const text = this.#text;
    FITS.find((fit) => set(text, { "data-fit": fit }).scrollHeight <= text.clientHeight + 1);
    // A keyboard can scroll them only if they take the focus.
    set(text, { tabindex: text.dataset.fit === "scrolled" ? 0 : null });
  }
}

/**
 * The first warning among some moves, with a space before it, to follow the instructions.
 * @param {Preview[]} moves
 */
export const warningAmong = (moves) => moves.flatMap(({ warning }) => (warning ? ` ${warning}` : []))[0] ?? "";

/**
 * A button for each offered move that needs no card or place.
 * @param {Preview[]} moves
 * @param {Record<string, string>} labels by notation
 * @param {(move: string) => void} play
 * @returns {Action[]}
 */
export function plainActions(moves, labels, play) {
  return moves
    .filter(({ move }) => move in labels)
    .map(({ move }) => ({ label: labels[move], move, primary: moves.length === 1, run: () => play(move) }));
}
