/** Card faces for both games. The page must also load cards.css, which lays them out by their width. */

import { backPicture } from "./back.js";
import { disc, paths, rays, span, star, svg } from "./draw.js";
import { DECKTET_NAMES, DECKTET_SUITS, STANDARD_SUITS } from "./names.js";
import { SCENES } from "./scenes.js";
import { rankSymbol, suitSymbol } from "./symbols.js";

export { cardLabel, cardShortLabel, DECKTET_SUITS } from "./names.js";

/** Heights of the pips in a window 60 by 96: those in both side columns, then those in the middle. */
/** @type {Record<string, [sides: number[], middle: number[]] | undefined>} */
const PIPS = {
  2: [[], [30, 72]],
  3: [[], [24, 51, 78]],
  4: [[32, 74], []],
  5: [[28, 78], [53]],
  6: [[28, 53, 78], []],
  7: [[32, 56, 80], [17]],
  8: [[27, 55, 83], [41, 69]],
  9: [[28, 46, 64, 82], [14]],
  T: [[27, 46, 65, 84], [36.5, 74.5]],
};

/**
 * A card that fills its parent's width. It is decorative: name it with `cardLabel` on whatever holds it.
 * @param {string} game "emlekek" or "memory"
 * @param {string | null} code null for the back
 * @returns {HTMLElement}
 */
export function cardElement(game, code) {
  const face = !code ? span("card-back", backPicture()) : game === "memory" ? standardFace(code) : decktetFace(code);
  const card = span("card", face);
  card.setAttribute("aria-hidden", "true");
  return card;
}

/**
 * A Decktet suit, 1em wide, for use in text.
 * @param {string} letter one of M S W L Y K
 * @returns {SVGElement}
 */
export function suitIcon(letter) {
  return suitSymbol(DECKTET_SUITS[letter] ?? "");
}

/** @param {string} code */
function decktetFace(code) {
  const suits = [...code.slice(1)].map((letter) => DECKTET_SUITS[letter] ?? "");
  const [first = "Moons"] = suits;
  const name = DECKTET_NAMES[code] ?? first;
  const picture = code.startsWith("A") ? acePicture(first) : paths(SCENES[code] ?? []);
  return span(
    `card-face card-decktet card-suits-${suits.length} ${sky(first, suits.at(-1) ?? first)}`,
    arch(picture),
    span("card-index", rankSymbol(code.charAt(0), true), ...suits.map((suit) => suitSymbol(suit))),
    span("card-name", name),
  );
}

/** @param {string} code */
function standardFace(code) {
  const rank = code.charAt(0);
  const suit = STANDARD_SUITS[code.charAt(1)] ?? "";
  const pips = PIPS[rank];
  const picture = pips ? pipPicture(suit, ...pips) : rank === "A" ? acePicture(suit) : paths(SCENES[rank] ?? []);
  return span(
    `card-face card-standard suit-${suit.toLowerCase()} ${pips ? "card-pips" : sky(suit, suit)}`,
    arch(picture),
    span("card-index", rankSymbol(rank, false), suitSymbol(suit)),
    span("card-corner", suitSymbol(suit)),
  );
}

/** One suit colours the top of a card's sky and another its horizon. @type {(top: string, low: string) => string} */
const sky = (top, low) => `sky-${top} horizon-${low}`.toLowerCase();

/** @param {SVGElement[]} picture */
function arch(picture) {
  return span("card-arch", svg("svg", { viewBox: "0 0 60 96", preserveAspectRatio: "xMidYMax meet" }, ...picture));
}

/** @type {(suit: string, x: number, y: number, size: number) => SVGElement} */
const pip = (suit, x, y, size) => suitSymbol(suit, { x: x - size / 2, y: y - size / 2, width: size, height: size });

/** @param {string} suit */
function acePicture(suit) {
  const halo = paths([
    ["haze", rays(30, 42, 21, 40, 24, 0.45)],
    ["far", "M0 82q16-9 32-2t28-3v19H0z"],
    ["near", "M0 90q20-3 34-2t26-3v11H0z"],
    ["glow", disc(30, 42, 19) + star(30, 10, 3)],
  ]);
  return [...halo, pip(suit, 30, 42, 25)];
}

/** @type {(suit: string, sides: number[], middle: number[]) => SVGElement[]} */
function pipPicture(suit, sides, middle) {
  const size = sides.length === 0 ? 22 : sides.length === 2 ? 18 : 15;
  return [
    ...sides.flatMap((y) => [pip(suit, 14.5, y, size), pip(suit, 45.5, y, size)]),
    ...middle.map((y) => pip(suit, 30, y, size)),
  ];
}
