/** Dragging and keyboard movement on a board. */

import { all, set } from "../../ui/dom.js";
import { cardBox, looseCard } from "../../ui/motion.js";

const DRAG_PIXELS = 8;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Follow a press. Once it has moved far enough it is a drag, and no longer a click.
 * @param {PointerEvent} press
 * @param {(event: PointerEvent) => void} onMove
 * @param {(event: PointerEvent) => void} [onEnd] called after a drag only, with a pointerup or a pointercancel
 */
export function followDrag(press, onMove, onEnd) {
  if (press.button !== 0 || !press.isPrimary) return;
  const following = new AbortController();
  const { signal } = following;
  let dragging = false;
  /** @param {PointerEvent} event */
  const move = (event) => {
    dragging ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > DRAG_PIXELS;
    if (dragging && event.isPrimary) onMove(event);
  };
  /** @param {PointerEvent} event */
  const end = (event) => {
    following.abort();
    if (dragging) onEnd?.(event);
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

/** Ignore the click that a mouse sends straight after a drag. */
export function swallowClick() {
  /** @param {Event} event */
  const stop = (event) => event.stopPropagation();
  addEventListener("click", stop, { capture: true });
  setTimeout(() => removeEventListener("click", stop, { capture: true }));
}

/**
 * Drag a card from its holder. Dropping it on something offered is the same as clicking that.
 * @param {PointerEvent} press
 * @param {HTMLElement} holder
 * @param {() => void} onLift
 */
export function dragCard(press, holder, onLift) {
  const card = holder.querySelector(".card");
  if (!card) return;
  /** @type {HTMLElement | undefined} */
  let loose;
  /** @type {Animation | undefined} an animation, since a redraw would take a class away again */
  let dimming;
  /** @param {PointerEvent} event */
  const move = (event) => {
    if (!loose) {
      loose = looseCard(card.cloneNode(true), cardBox(card).width);
      dimming = holder.animate({ opacity: 0.6 }, { fill: "forwards" });
      onLift();
    }
    loose.style.transform = `translate(${event.clientX}px, ${event.clientY}px) rotate(4deg)`;
  };
  followDrag(press, move, (event) => {
    loose?.remove();
    dimming?.cancel();
    const target = document.elementFromPoint(event.clientX, event.clientY)?.closest(".offered:not(.held)");
    if (event.type === "pointerup" && target instanceof HTMLElement) target.click();
    swallowClick();
  });
}

/**
 * Make a group of buttons one tab stop, within which the arrow keys move by where the buttons lie.
 * @param {HTMLElement} group
 * @returns {() => void} call it whenever the buttons have changed
 */
export function arrowKeys(group) {
  const buttons = () => all(group, "button");
  /** @param {Element | undefined} stop */
  const makeStop = (stop) => buttons().forEach((button) => set(button, { tabindex: button === stop ? 0 : -1 }));
  const refresh = () => {
    const focused = buttons().find((button) => button === document.activeElement);
    makeStop(focused ?? all(group, "button.offered")[0] ?? buttons()[0]);
  };
  group.addEventListener("focusin", refresh);
  group.addEventListener("keydown", (event) => {
    const direction = ARROWS[event.key];
    if (!direction || event.altKey || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    event.stopPropagation();
    nearest(event.target, buttons(), direction)?.focus();
  });
  return refresh;
}

/**
 * @param {HTMLElement} from
 * @param {HTMLElement[]} others
 * @param {[number, number]} direction
 */
function nearest(from, others, [across, down]) {
  const origin = cardBox(from);
  const ahead = others.flatMap((element) => {
    const { x, y } = cardBox(element);
    const forward = (x - origin.x) * across + (y - origin.y) * down;
    const aside = Math.abs((x - origin.x) * down + (y - origin.y) * across);
    return forward > origin.width / 3 ? [{ element, distance: forward + 4 * aside }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.element;
}

/**
 * Redraw, and if that removed the focused control, put the focus on the next card of its hand, or somewhere useful.
 * @param {HTMLElement} board
 * @param {() => void} redraw
 */
export function keepingFocus(board, redraw) {
  const focused = document.activeElement;
  const hadFocus = board.contains(focused);
  const hand = focused?.closest(".hand");
  const index = hand ? all(hand, ".held").findIndex((card) => card === focused) : 0;
  redraw();
  if (!hadFocus || board.contains(document.activeElement)) return;
  const cards = hand?.isConnected ? all(hand, ".held") : [];
  const next = cards[index] ?? cards.at(-1);
  if (next) next.focus({ preventScroll: true });
  else focusBoard(board);
}

/** @param {HTMLElement} board */
export function focusBoard(board) {
  const [target] = [...all(board, ".offered[tabindex='0']"), ...all(board, ".field-of-play [tabindex='0']")];
  target?.focus({ preventScroll: true });
}
