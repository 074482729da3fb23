/** Moving through a game: buttons, a slider, keys and swipes. */

import { t, tc } from "../../text/index.js";
import { iconButton } from "../../ui/controls.js";
import { h, one } from "../../ui/dom.js";
import { letterOf } from "../../ui/input.js";

const SWIPE_PIXELS = 40;

/**
 * @typedef {object} Steps
 * @property {number} moveNumber from 1, since there is nothing to see before the deal
 * @property {number} last
 * @property {(moveNumber: number) => unknown} go
 * @property {(direction: number) => void} [toFlag] to the chosen seat's next or previous error
 */

/** @param {Steps} steps */
export function stepper({ moveNumber, last, go, toFlag }) {
  const isEnd = moveNumber === last;
  const slider = h("input", {
    type: "range",
    min: 1,
    max: last,
    value: moveNumber,
    "aria-label": tc("a step of a game", "Move"),
    "aria-valuetext": isEnd ? t("The end") : t("Move {number} of {last}", { number: moveNumber + 1, last }),
    oninput: (event) => go(event.currentTarget.valueAsNumber),
  });
  return h(
    "div",
    { class: "stepper" },
    iconButton("back", t("Previous move"), () => go(moveNumber - 1)),
    slider,
    iconButton("next", t("Next move"), () => go(moveNumber + 1)),
    toFlag && iconButton("flag", t("Next error"), () => toFlag(1)),
    h("span", { class: "step-count", "aria-hidden": true }, isEnd ? tc("of a game", "End") : `${moveNumber + 1} / ${last}`),
  );
}

/**
 * Step by keys, and by swipes.
 * @param {HTMLElement} swipeArea
 * @param {() => Steps} stepsNow
 * @param {AbortSignal} signal
 * @param {() => boolean} [isFree] false while the board is being played on
 */
export function listenForSteps(swipeArea, stepsNow, signal, isFree = () => true) {
  addEventListener("keydown", (event) => isFree() && stepByKey(event, stepsNow()), { signal });
  swipeArea.addEventListener("pointerdown", (press) => {
    if (press.pointerType === "mouse" || !isFree()) return;
    const touch = new AbortController();
    /** @param {PointerEvent} lift */
    const end = (lift) => {
      touch.abort();
      const [across, down] = [lift.clientX - press.clientX, lift.clientY - press.clientY];
      const isSwipe = lift.type === "pointerup" && Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(down));
      const { go, moveNumber } = stepsNow();
      if (isSwipe) go(moveNumber - Math.sign(across));
    };
    addEventListener("pointerup", end, { signal: touch.signal });
    addEventListener("pointercancel", end, { signal: touch.signal });
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {Steps} steps
 */
function stepByKey(event, { moveNumber, last, go, toFlag }) {
  if (event.ctrlKey || event.metaKey || event.altKey || one(document, "dialog[open]")) return;
  const usesKeys = event.target instanceof HTMLElement && event.target.matches("select, [type=radio]");
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    ArrowLeft: () => go(moveNumber - 1),
    ArrowRight: () => go(moveNumber + 1),
    Home: () => go(0),
    End: () => go(last),
    n: () => toFlag?.(1),
    p: () => toFlag?.(-1),
  };
  const action = actions[letterOf(event) || event.key];
  if (!action || usesKeys) return;
  event.preventDefault();
  action();
}
