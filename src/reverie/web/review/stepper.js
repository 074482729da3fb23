/** Moving through a game: buttons, a slider, keys and swipes. */

import { iconButton } from "../lib/controls.js";
import { fill, h, one, set } from "../lib/dom.js";
import { letterOf } from "../lib/input.js";

const SWIPE_PIXELS = 40;

/**
 * @typedef {object} Steps
 * @property {(moveNumber: number) => void} go
 * @property {(direction: number) => void} [toFlag] to the chosen seat's next or previous error
 */

export class Stepper {
  #moveNumber = 1;
  #count = h("span", { class: "step-count", "aria-hidden": true });
  #last;
  #steps;
  #slider;

  /**
   * The slider starts at move number 1, since there is nothing to see before the deal.
   * @param {number} last
   * @param {Steps} steps
   */
  constructor(last, steps) {
    this.#last = last;
    this.#steps = steps;
    this.#slider = h("input", { type: "range", min: 1, max: last, "aria-label": "Move" });
    this.#slider.addEventListener("input", () => steps.go(this.#slider.valueAsNumber));
    const back = iconButton("back", "Previous move", () => this.#step(-1));
    const next = iconButton("next", "Next move", () => this.#step(1));
    const flag = steps.toFlag && iconButton("flag", "Next error", () => steps.toFlag?.(1));
    this.element = h("div", { class: "stepper" }, back, this.#slider, next, flag, this.#count);
  }

  /** @param {number} moveNumber */
  draw(moveNumber) {
    this.#moveNumber = moveNumber;
    this.#slider.valueAsNumber = moveNumber;
    const isEnd = moveNumber === this.#last;
    set(this.#slider, { "aria-valuetext": isEnd ? "The end" : `Move ${moveNumber + 1} of ${this.#last}` });
    fill(this.#count, isEnd ? "End" : `${moveNumber + 1} / ${this.#last}`);
  }

  /**
   * @param {HTMLElement} boardArea where to swipe
   * @param {() => boolean} isFree false while the board is being played on
   * @param {AbortSignal} signal
   */
  listen(boardArea, isFree, signal) {
    addEventListener("keydown", (event) => isFree() && this.#onKey(event), { signal });
    boardArea.addEventListener("pointerdown", (press) => {
      if (press.pointerType === "mouse" || !isFree()) return;
      const touch = new AbortController();
      /** @param {PointerEvent} lift */
      const end = (lift) => {
        touch.abort();
        const [across, down] = [lift.clientX - press.clientX, lift.clientY - press.clientY];
        const isSwipe = lift.type === "pointerup" && Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(down));
        if (isSwipe) this.#step(-Math.sign(across));
      };
      addEventListener("pointerup", end, { signal: touch.signal });
      addEventListener("pointercancel", end, { signal: touch.signal });
    });
  }

  /** @param {number} by */
  #step(by) {
    this.#steps.go(this.#moveNumber + by);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || one(document, "dialog[open]")) return;
    const usesKeys = event.target instanceof HTMLElement && event.target.matches("select, [type=radio]");
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowLeft: () => this.#step(-1),
      ArrowRight: () => this.#step(1),
      Home: () => this.#steps.go(0),
      End: () => this.#steps.go(this.#last),
      n: () => this.#steps.toFlag?.(1),
      p: () => this.#steps.toFlag?.(-1),
    };
    const action = actions[letterOf(event) || event.key];
    if (!action || usesKeys) return;
    event.preventDefault();
    action();
  }
}
