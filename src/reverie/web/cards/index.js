/** Card faces for both games. The page must also load cards.css, which lays them out by their width. */

import { backPicture } from "./back.js";
import { COURT_SCENES } from "./court-scenes.js";
import { disc, paths, rays, span, svg } from "./draw.js";
import { DECKTET_NAMES, DECKTET_SUITS, STANDARD_SUITS } from "./names.js";
import { NUMBER_SCENES } from "./number-scenes.js";
import { GROUND, HILLS, STARS } from "./scenery.js";
import { rankSymbol, suitSymbol } from "./symbols.js";

export { cardLabel, cardShortLabel, DECKTET_SUITS } from "./names.js";

/**
 * Heights of the pips in the window, whose sill is at 96: those in both side columns, then those in the middle.
 * @type {Record<string, [sides: number[], middle: number[]] | undefined>}
 */
const PIPS = {
  2: [[], [4, 62]],
  3: [[], [-4, 34, 72]],
  4: [[6, 66], []],
  5: [[0, 72], [36]],
  6: [[0, 36, 72], []],
  7: [[0, 38, 76], [19]],
  8: [
    [0, 38, 76],
    [19, 57],
  ],
  9: [[-4, 24, 52, 80], [38]],
  T: [
    [-4, 24, 52, 80],
    [10, 66],
  ],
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
  const picture = code.startsWith("A") ? acePicture(first) : paths(NUMBER_SCENES[code] ?? COURT_SCENES[code] ?? []);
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
  const picture = pips ? pipPicture(suit, ...pips) : rank === "A" ? acePicture(suit) : paths(COURT_SCENES[rank] ?? []);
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
  const halo = paths([["haze", rays(30, 42, 21, 40, 24, 0.45)], STARS, HILLS, GROUND, ["glow", disc(30, 42, 19)]]);
  return [...halo, pip(suit, 30, 42, 25)];
}

/** @type {(suit: string, sides: number[], middle: number[]) => SVGElement[]} */
function pipPicture(suit, sides, middle) {
  const size = sides.length === 0 ? 26 : sides.length === 2 ? 20 : 17;
  return [
    ...sides.flatMap((y) => [pip(suit, 14, y, size), pip(suit, 46, y, size)]),
    ...middle.map((y) => pip(suit, 30, y, size)),
  ];
}
