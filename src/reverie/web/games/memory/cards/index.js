/** The standard deck's faces. A code is one character of rank and one of suit. */

import { disc, paths, span } from "../../../cards/draw.js";
import { acePicture, arch, placed, rankSymbol, sky, suitSymbol } from "../../../cards/face.js";
import { svg } from "../../../ui/dom.js";
import { COURT_SCENES } from "./court-scenes.js";
import { label, name, suitName, SUITS } from "./names.js";

/** Each is drawn in a square of 24 units. @type {Record<string, string>} */
const SYMBOLS = {
  Spades: "M12 .5C9 5.5 1.8 9 1.8 14.2c0 5 6 6.3 9.2 2.6-.2 3-1.2 5-3.2 6.5h8.4c-2-1.5-3-3.5-3.2-6.5 3.2 3.7 9.2 2.4 9.2-2.6C22.2 9 15 5.5 12 .5z",
  Hearts: "M12 23C9 17.5 1.2 13.5 1.2 7.4 1.2.8 10-.4 12 6c2-6.4 10.8-5.2 10.8 1.4C22.8 13.5 15 17.5 12 23z",
  Diamonds: "M12 .3Q16 7 21.5 12 16 17 12 23.7 8 17 2.5 12 8 7 12 .3z",
  Clubs: `${disc(12, 6, 5.2)}${disc(6, 14, 5.2)}${disc(18, 14, 5.2)}${disc(12, 12, 3)}M11 13c0 5-1 8.5-3.2 10.3h8.4C14 21.5 13 18 13 13z`,
};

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
  8: [[0, 38, 76], [19, 57]],
  9: [[-4, 24, 52, 80], [38]],
  T: [[-4, 24, 52, 80], [10, 66]],
};

/** @param {string} suit such as "Hearts" */
const suitIcon = (suit) => suitSymbol(suit, [["suit", SYMBOLS[suit]]]);

/** @param {string} rank */
function rankText(rank) {
  if (rank === "T") return svg("text", { x: 12, y: 22.5, textLength: 27, lengthAdjust: "spacingAndGlyphs" }, "10");
  return svg("text", "JQ".includes(rank) ? { class: "card-rank-tailed", x: 12, y: 19.5 } : { x: 12, y: 22.5 }, rank);
}

/** @type {(suit: string, sides: number[], middle: number[]) => SVGElement[]} */
function pipPicture(suit, sides, middle) {
  const size = sides.length === 0 ? 26 : sides.length === 2 ? 20 : 17;
  const pip = (/** @type {number} */ x, /** @type {number} */ y) => placed(suitIcon(suit), x, y, size);
  return [...sides.flatMap((y) => [pip(14, y), pip(46, y)]), ...middle.map((y) => pip(30, y))];
}

/** @param {string} code */
function face([rank, letter]) {
  const [suit, pips] = [SUITS[letter], PIPS[rank]];
  const scene = COURT_SCENES[rank];
  return span(
    `card-face card-standard suit-${suit.toLowerCase()} ${pips ? "card-pips" : sky(suit, suit)}`,
    arch(pips ? pipPicture(suit, ...pips) : scene ? paths(scene) : acePicture(suitIcon(suit))),
    span("card-index", rankSymbol(rankText(rank)), suitIcon(suit)),
  );
}

/** @type {import("../../../types.js").Deck} */
export const deck = { face, name, label, suitName, suitIcon };
