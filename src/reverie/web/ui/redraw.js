/** The one redraw: whatever changes some state calls it, and every view on the page is drawn again from its state. */

/** @type {Set<() => void>} */
const drawers = new Set();
let isDue = false;

/** Draw every view again once the running code has finished. Any number of calls until then make one redraw. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => isDue && redrawNow());
}

/** Draw every view at once, for code that goes on to measure or focus what is drawn. */
export function redrawNow() {
  isDue = false;
  for (const draw of [...drawers]) if (drawers.has(draw)) draw();
}

/**
 * Call `draw` at every redraw, until `signal` aborts.
 * @param {() => void} draw
 * @param {AbortSignal} [signal]
 */
export function onRedraw(draw, signal) {
  drawers.add(draw);
  signal?.addEventListener("abort", () => drawers.delete(draw));
}
