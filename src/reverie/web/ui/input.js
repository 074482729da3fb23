/** Taps and keys as people mean them. */

export const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 12;
/** Where a tap changes what lies under the finger, so that a second one would do something else. */
const GUARDED = ".board, .dialog-actions, .cover, .coach, .toolbar, .unfinished, .pad-actions";

/** @param {Event} event */
const isGuarded = ({ target }) => target instanceof Element && target.closest(GUARDED) !== null;

/** Drop the second half of a double tap or click, and the repeats of a held Enter. */
export function guardAgainstDoubleTaps() {
  let isMouse = true;
  /** @type {MouseEvent | undefined} */
  let last;
  /** @param {MouseEvent} click */
  const onClick = (click) => {
    if (click.detail === 0) return; // from a key or a script
    const isNear = last && Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < DOUBLE_TAP_PIXELS;
    // A mouse counts its own clicks, but a finger's taps often each count as the first.
    const isSecond = isMouse ? click.detail > 1 : last && isNear && click.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    if (!isSecond || !isGuarded(click)) return void (last = click);
    click.preventDefault();
    click.stopPropagation();
  };
  const early = { capture: true };
  addEventListener("pointerdown", ({ pointerType }) => (isMouse = pointerType === "mouse"), early);
  addEventListener("click", onClick, early);
  addEventListener(
    "keydown",
    (key) => key.repeat && key.key === "Enter" && isGuarded(key) && key.preventDefault(),
    early,
  );
}

/**
 * For a control that may have appeared under a finger that was on its way to something else. Keys still work.
 * @param {HTMLElement} control
 * @param {number} milliseconds
 */
export function ignoreTapsFor(control, milliseconds) {
  if (milliseconds > 0) control.animate({ pointerEvents: ["none", "none"] }, milliseconds);
  return control;
}

/**
 * The small Latin letter that a key stands for: the one that it types or, in another alphabet, the one in its place.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  const typed = key.length === 1 ? key.normalize("NFD")[0].toLowerCase() : "";
  if (/[a-z]/.test(typed)) return typed;
  const isOtherAlphabet = /[\p{L}\p{M}]/u.test(typed) || key === "Process";
  return isOtherAlphabet && code.startsWith("Key") ? code[3].toLowerCase() : "";
}
