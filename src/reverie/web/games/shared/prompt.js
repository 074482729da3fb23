/** The panel that says what is happening and what can be done. */

import { say, t } from "../../text/index.js";
import { h, one, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { ignoreTapsFor } from "../../ui/input.js";
import { announce } from "../../ui/notices.js";
import { patch } from "../../ui/patch.js";

/** @import { Phrase, Preview } from "../../protocol.js" */
/** @import { Action, Message, Scene } from "../../types.js" */

/** Ways to set the words, the roomiest first. From "stacked" on, the buttons give up some width to them. */
const FITS = [null, "small", "run-on", "stacked", "scrolled"];
/** A late or second tap on Cancel or Got it must not fall on a move that has taken its place. */
const STRAY_TAP_MS = matchMedia("(pointer: coarse)").matches ? 900 : 0;

export class PromptPanel {
  #text = h("div", { class: "prompt-text" });
  #actions = h("div", { class: "prompt-actions" });
  #spoken = "";
  /** @type {Action[]} */
  #shown = [];
  /** When a button that makes a move may first take a tap. */
  #safeFrom = 0;
  element = h("div", { class: "prompt", role: "group", "aria-label": t("What to do") }, this.#text, this.#actions);

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /**
   * @param {Message | null | undefined} message
   * @param {{ active?: boolean, hinted?: string }} [state] whether the player must act, and a move to point at
   */
  show(message, { active = false, hinted } = {}) {
    const { title = "", detail, actions = [], emblem, isGrave = false } = message ?? {};
    set(this.element, { hidden: !message, "data-active": active, "data-emblem": emblem, "data-grave": isGrave });
    const heading = h("p", { class: "prompt-title" }, emblem && icon(emblem), title);
    patch(this.#text, heading, " ", h("p", { class: "prompt-detail" }, detail));
    this.#showActions(actions, hinted);
    requestAnimationFrame(() => this.#fit());
    const spoken = active ? `${title}. ${one(this.#text, ".prompt-detail")?.textContent}` : "";
    if (spoken && spoken !== this.#spoken) announce(spoken);
    this.#spoken = spoken;
  }

  /**
   * @param {Action[]} actions
   * @param {string} [hinted]
   */
  #showActions(actions, hinted) {
    const gone = this.#shown.filter(({ label }) => !actions.some((action) => action.label === label));
    if (gone.some(({ move }) => !move)) this.#safeFrom = performance.now() + STRAY_TAP_MS;
    this.#shown = actions;
    const buttons = actions.map(({ label, run, primary, move }) => {
      const classes = ["button", primary && "primary", move && move === hinted && "hinted"].filter(Boolean).join(" ");
      const button = h("button", { type: "button", key: label, class: classes, onclick: () => run() }, label);
      return ignoreTapsFor(button, move ? this.#safeFrom - performance.now() : 0);
    });
    patch(this.#actions, buttons);
  }

  /** The panel's height is fixed, so it is the words that give way. */
  #fit() {
    const text = this.#text;
    for (const fit of FITS) {
      set(text, { "data-fit": fit });
      if (text.scrollHeight <= text.clientHeight + 1 && text.scrollWidth <= text.clientWidth + 1) break;
    }
    // A keyboard can scroll the words only if they take the focus.
    set(text, { tabindex: text.dataset.fit === "scrolled" ? 0 : null });
  }
}

/**
 * Put a phrase about a game into words, with the names of the scene's players.
 * @param {Scene} scene
 * @param {Phrase} phrase
 */
export const sayAt = ({ players }, phrase) => say(phrase, players.map(({ name }) => name));

/**
 * The first warning among some moves, if any has one.
 * @param {Scene} scene
 * @param {Preview[]} moves
 */
export function warningAmong(scene, moves) {
  const warning = moves.find(({ warning_phrase }) => warning_phrase)?.warning_phrase;
  return warning && sayAt(scene, warning);
}

/** Whole sentences one after another, leaving out the empty ones. @param {...(string | false | null | undefined)} each */
export const sentences = (...each) => each.filter(Boolean).join(" ");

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
    .map(({ move, fatal }) => ({ label: labels[move], move, primary: moves.length === 1 && !fatal, run: () => play(move) }));
}
