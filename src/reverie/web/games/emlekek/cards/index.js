/** The Decktet's faces. Suits and pictured ranks are each drawn in a square of 24 units. */

import { disc, paths, rays, span } from "../../../cards/draw.js";
import { acePicture, arch, rankSymbol, sky, suitSymbol } from "../../../cards/face.js";
import { svg } from "../../../ui/dom.js";
import { COURT_SCENES } from "./court-scenes.js";
import { caption, label, name, suitName, SUITS } from "./names.js";
import { NUMBER_SCENES } from "./number-scenes.js";

const KNOT =
  "M8.6 8.6V5.4A3.2 3.2 0 1 0 5.4 8.6H18.6A3.2 3.2 0 1 0 15.4 5.4V18.6A3.2 3.2 0 1 0 18.6 15.4H5.4A3.2 3.2 0 1 0 8.6 18.6z";

/** @type {(y: number) => string} */
const swell = (y) => `M.5 ${y}c3.8-4.4 7.7-4.4 11.5-1.8s7.7 2.6 11.5-1.8v3.6c-3.8 5-7.7 5-11.5 2.4s-7.7-2.6-11.5 1.2z`;

/** @type {Record<string, import("../../../cards/draw.js").Layer[]>} */
const SYMBOLS = {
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

/** @param {string} suit such as "Moons" */
export const suitIcon = (suit) => suitSymbol(suit, SYMBOLS[suit.toLowerCase()]);

/** @param {string} rank */
function rankIcon(rank) {
  const badge = RANK_BADGES[rank];
  if (!badge) return rankSymbol(svg("text", { x: 12, y: 22.5 }, rank));
  const letter = svg("text", { class: "card-rank-letter", x: 12, y: badge.baseline }, rank);
  return rankSymbol(svg("path", { d: badge.outline }), letter);
}

/** @param {string} code */
function face(code) {
  const suits = [...code.slice(1)].map((letter) => SUITS[letter]);
  const [first = "Moons"] = suits;
  const picture =
    code[0] === "A" ? acePicture(suitIcon(first)) : paths(NUMBER_SCENES[code] ?? COURT_SCENES[code] ?? []);
  return span(
    `card-face card-decktet card-suits-${suits.length} ${sky(first, suits.at(-1) ?? first)}`,
    arch(picture),
    span("card-index", rankIcon(code[0]), ...suits.map(suitIcon)),
    span("card-name", caption(code)),
  );
}

/** @type {import("../../../types.js").Deck} */
export const deck = { face, name, label, suitName, suitIcon };
