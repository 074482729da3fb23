/** The parts that faces of any deck are made of. cards.css lays them out. */

import { set, svg } from "../ui/dom.js";
import { disc, paths, rays, span } from "./draw.js";
import { GROUND, HILLS, STARS } from "./scenery.js";

/** @type {(name: string, layers: import("./draw.js").Layer[]) => SVGElement} */
export const suitSymbol = (name, layers) =>
  svg(
    "svg",
    { class: `suit-icon suit-${name.toLowerCase()}`, viewBox: "0 0 24 24", "aria-hidden": true },
    paths(layers),
  );

/** @param {...SVGElement} parts */
export const rankSymbol = (...parts) => svg("svg", { class: "card-rank", viewBox: "0 0 24 24" }, parts);

/**
 * Centre a symbol on a point of a picture.
 * @type {(symbol: SVGElement, x: number, y: number, size: number) => SVGElement}
 */
export const placed = (symbol, x, y, size) =>
  set(symbol, { x: x - size / 2, y: y - size / 2, width: size, height: size });

/** One suit colours the top of a card's sky and another its horizon. @type {(top: string, low: string) => string} */
export const sky = (top, low) => `sky-${top} horizon-${low}`.toLowerCase();

/** The window that holds a card's picture. @param {SVGElement[]} picture */
export const arch = (picture) =>
  span("card-arch", svg("svg", { viewBox: "0 0 60 96", preserveAspectRatio: "xMidYMax meet" }, picture));

/** @param {SVGElement} suit */
export function acePicture(suit) {
  const halo = paths([["haze", rays(30, 42, 21, 40, 24, 0.45)], STARS, HILLS, GROUND, ["glow", disc(30, 42, 19)]]);
  return [...halo, placed(suit, 30, 42, 25)];
}
