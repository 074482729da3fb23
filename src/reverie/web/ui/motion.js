/** Animation at the player's pace. With reduced motion nothing moves, but the pauses that make play readable stay. */

import { h, set } from "./dom.js";
import { settings, UNTIL_DISMISSED } from "../lib/settings.js";

const REDUCED = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";

/** `skipping` is on while a player who is far behind skips ahead; `release` ends a wait for the player. */
export const playback = { skipping: false, release: () => {} };

export function skipAhead() {
  playback.skipping = true;
  playback.release();
}

const pace = () => (playback.skipping ? 0 : settings.pace);

/** @param {number} milliseconds at normal pace */
export async function pause(milliseconds) {
  if (pace() > 0) await new Promise((resolve) => setTimeout(resolve, milliseconds * pace()));
}

/**
 * Leave cards in sight that are about to be hidden. A faster pace does not shorten this,
 * unless the player has asked for shown cards to stay up for less.
 * @param {number} milliseconds at normal pace
 */
export async function pauseToRead(milliseconds) {
  const least =
    settings.showSeconds === UNTIL_DISMISSED ? milliseconds : Math.min(milliseconds, settings.showSeconds * 1000);
  const wait = playback.skipping ? 0 : Math.max(least, milliseconds * settings.pace);
  if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
}

const isStill = () => pace() === 0 || REDUCED.matches || document.hidden;

/**
 * @param {Element | null | undefined} element
 * @param {Keyframe[]} keyframes
 * @param {number} duration in milliseconds at normal pace
 * @param {number} [delay]
 */
export async function animate(element, keyframes, duration, delay = 0) {
  if (!element || isStill()) return;
  const eased = keyframes.map((frame) => ({ easing: EASING, ...frame }));
  element.animate(eased, { duration: duration * pace(), delay: delay * pace(), fill: "backwards" });
  // A timer rather than `finished`, which may never come in a tab that has been hidden meanwhile.
  await pause(duration + delay);
}

/**
 * Turn a card over: narrow `element` to its edge, let `swap` change the face, and widen it again.
 * @param {Element | null | undefined} element
 * @param {() => void} swap
 */
export async function turnOver(element, swap) {
  const [flat, edge] = [{ transform: "none" }, { transform: "scale(0.02, 1.1)" }];
  await animate(element, [flat, edge], 150);
  swap();
  await animate(element, [edge, flat], 190);
}

/**
 * Fly a loose card from one element to another, above the page.
 * @param {HTMLElement} card
 * @param {Element | null | undefined} from
 * @param {Element | null | undefined} to
 * @param {number} [delay]
 */
export async function fly(card, from, to, delay = 0) {
  if (!from || !to || isStill()) return;
  const [start, end] = [cardBox(from), cardBox(to)];
  const width = Math.max(start.width, end.width);
  /** @param {typeof start} box */
  const at = (box) => ({ transform: `translate(${box.x}px, ${box.y}px) scale(${box.width / width})` });
  const flyer = looseCard(card, width);
  Object.assign(flyer.style, at(end));
  await animate(flyer, [at(start), at(end)], 440, delay);
  flyer.remove();
}

/**
 * Slide an element into its place from where another one is.
 * @param {Element | null | undefined} element
 * @param {Element | null | undefined} from
 * @param {number} [delay]
 */
export async function arrive(element, from, delay = 0) {
  if (!element || !from) return;
  const [start, end] = [cardBox(from), cardBox(element)];
  const away = { transform: `translate(${start.x - end.x}px, ${start.y - end.y}px) scale(0.5) rotate(-14deg)` };
  await animate(element, [{ ...away, opacity: 0 }, { opacity: 1, offset: 0.25 }, { transform: "none" }], 460, delay);
}

/**
 * Let a few characters, such as "+19", rise from an element and fade.
 * @param {string} text
 * @param {Element | null | undefined} from
 */
export async function rise(text, from) {
  if (!from || isStill()) return;
  const { x, y } = cardBox(from);
  const label = h("span", { class: "rising", "aria-hidden": true, "--x": `${x}px`, "--y": `${y}px` }, text);
  document.body.append(label);
  const keyframes = [
    { scale: 0.6 },
    { opacity: 1, scale: 1, offset: 0.2 },
    { opacity: 1, scale: 1, offset: 0.8 },
    { marginTop: "-2rem" },
  ];
  await animate(label, keyframes, 1400);
  label.remove();
}

/**
 * Put a card above the page, centred on its top left corner, to be moved by a transform.
 * @param {Node} card
 * @param {number} width
 */
export function looseCard(card, width) {
  const element = set(h("div", { class: "loose-card", "aria-hidden": true }, card), { "--width": `${width}px` });
  document.body.append(element);
  return element;
}

/**
 * The centre of an element, and the width of the largest card that fits in it.
 * @param {Element} element
 */
export function cardBox(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width: Math.max(16, Math.min(width, (height * 5) / 7)) };
}
