/** The suits and the pictured ranks, each drawn in a square of 24 units. */

import { disc, paths, rays, svg } from "./draw.js";

/** @import { Layer } from "./draw.js" */

const KNOT =
  "M8.6 8.6V5.4A3.2 3.2 0 1 0 5.4 8.6H18.6A3.2 3.2 0 1 0 15.4 5.4V18.6A3.2 3.2 0 1 0 18.6 15.4H5.4A3.2 3.2 0 1 0 8.6 18.6z";

/** @type {(y: number) => string} */
const swell = (y) => `M.5 ${y}c3.8-4.4 7.7-4.4 11.5-1.8s7.7 2.6 11.5-1.8v3.6c-3.8 5-7.7 5-11.5 2.4s-7.7-2.6-11.5 1.2z`;

/** @type {Record<string, Layer[]>} */
const SUITS = {
  moons: [["suit", "M14.5 1.1A11 11 0 1 0 22.3 17.3A9.2 9.2 0 0 1 14.5 1.1z"]],
  suns: [["suit", disc(12, 12, 5.9) + rays(12, 12, 7.1, 12.4, 8, 0.78)]],
  waves: [["suit", swell(5.4) + swell(12.2) + swell(19)]],
  leaves: [
    [
      "suit",
      "M22.5 1C11 1 3.2 5.5 3.2 14c0 1.8.4 3.3 1 4.5L1 22l1.5 1.4 3.3-3.5c1.4.8 3 1.2 4.7 1.2C19 21.1 23 13 22.5 1z",
    ],
    ["vein", "M6 18.2 17.5 6.2M10 14V9.2M10 14h5.2"],
  ],
  wyrms: [
    [
      "suit",
      "M2.5 23.5C4 22 4 20.5 3.6 19L.5 17.5l2.7-2L.3 12l3.7-.8L2 7l4.4.4L3.5 1.2l7 3.8-.3-4.7 4.6 5c1.8.3 3 1.3 3.7 2.6l4.7 1.4.5 3.7-1.7-1-6.5.2 6 3.4-1.8 1.8-7.2-2.2c-.5 3.3 1.5 6 5 8.3z",
    ],
    ["paper", "M12 7.6q2.8-.2 3.8 2-2.8.6-3.8-2z"],
  ],
  knots: [
    ["cord-edge", KNOT],
    ["cord", KNOT],
  ],
  spades: [
    [
      "suit",
      "M12 .5C9 5.5 1.8 9 1.8 14.2c0 5 6 6.3 9.2 2.6-.2 3-1.2 5-3.2 6.5h8.4c-2-1.5-3-3.5-3.2-6.5 3.2 3.7 9.2 2.4 9.2-2.6C22.2 9 15 5.5 12 .5z",
    ],
  ],
  hearts: [
    ["suit", "M12 23C9 17.5 1.2 13.5 1.2 7.4 1.2.8 10-.4 12 6c2-6.4 10.8-5.2 10.8 1.4C22.8 13.5 15 17.5 12 23z"],
  ],
  diamonds: [["suit", "M12 .3Q16 7 21.5 12 16 17 12 23.7 8 17 2.5 12 8 7 12 .3z"]],
  clubs: [
    [
      "suit",
      `${disc(12, 6, 5.2)}${disc(6, 14, 5.2)}${disc(18, 14, 5.2)}${disc(12, 12, 3)}M11 13c0 5-1 8.5-3.2 10.3h8.4C14 21.5 13 18 13 13z`,
    ],
  ],
};

/**
 * Silhouettes for Crowns, Pawns and Courts. Each carries the letter that players type for it.
 * @type {Record<string, {outline: string, baseline: number} | undefined>}
 */
const RANK_BADGES = {
  C: { outline: "M2.5 23.5 0 3.5l6.6 4.6L12 0l5.4 8.1L24 3.5l-2.5 20z", baseline: 21 },
  P: {
    outline: `${disc(12, 3.6, 4.2)}M4.5 7v2.2h2C6.5 15 5 18.5 1.5 21v3h21v-3c-3.5-2.5-5-6-5-11.8h2V7z`,
    baseline: 21.8,
  },
  Q: {
    outline: "M12 0c3 1.8 6.5 2.4 10.5 2.4V12c0 6-5 9.8-10.5 12C6.5 21.8 1.5 18 1.5 12V2.4C5.5 2.4 9 1.8 12 0z",
    baseline: 16,
  },
};

/**
 * A suit as an SVG of its own, or placed inside another by x, y, width and height.
 * @param {string} name such as "Moons" or "Hearts"
 * @param {Record<string, number>} [place]
 */
export function suitSymbol(name, place = {}) {
  const key = name.toLowerCase();
  const attributes = { class: `suit-icon suit-${key}`, viewBox: "0 0 24 24", "aria-hidden": "true", ...place };
  return svg("svg", attributes, ...paths(SUITS[key] ?? []));
}

/**
 * @param {string} rank the first character of a code
 * @param {boolean} decktet whether C, P and Q mean Crown, Pawn and Court
 */
export function rankSymbol(rank, decktet) {
  const symbol = svg("svg", { class: "card-rank", viewBox: "0 0 24 24" });
  const badge = decktet ? RANK_BADGES[rank] : undefined;
  if (badge) {
    const letter = svg("text", { class: "card-rank-letter", x: 12, y: badge.baseline }, rank);
    symbol.append(svg("path", { d: badge.outline }), letter);
  } else if (rank === "T") {
    symbol.append(svg("text", { x: 12, y: 22.5, textLength: 27, lengthAdjust: "spacingAndGlyphs" }, "10"));
  } else if (rank === "J" || rank === "Q") {
    symbol.append(svg("text", { class: "card-rank-tailed", x: 12, y: 19.5 }, rank));
  } else {
    symbol.append(svg("text", { x: 12, y: 22.5 }, rank));
  }
  return symbol;
}
