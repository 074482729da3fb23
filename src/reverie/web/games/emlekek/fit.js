/**
 * How to fit a tableau into its field so that every rank and suit can be read. It may be turned, so that its rows run
 * down the screen, and where cards would be too small each becomes a tile that shows nothing but its rank and suits.
 */

/**
 * @typedef {object} Fit all lengths are in pixels
 * @property {"card" | "square" | "strip" | "bare"} shape a square tile has two rows of symbols and a strip one; a bare
 *   tile is a square one with no edge for badges
 * @property {boolean} isTurned
 * @property {number} width of a cell
 * @property {number} height
 * @property {number} symbol the size of a suit
 * @property {boolean} [scrolls]
 */
/** @typedef {{ columns: number, rows: number }} Extent */

/** A card is this much of its cell's width, and a small card's symbols this much of it. See board.css and cards.css. */
const [CARD_IN_CELL, SYMBOL_IN_CARD] = [0.83, 0.41];
const CELL_ASPECT = 1.32;
/** Cards of this width are left as they are, and those of the second have room for words and lines on top of them. */
const [LEGIBLE_CARD, LARGE_CARD] = [36, 66];
/** What a tile's cell needs besides its symbols: the gaps, and across, an edge for badges. See tiles.css. */
const [TILE_EXTRA_WIDTH, BARE_EXTRA_WIDTH, TILE_EXTRA_HEIGHT] = [15, 3, 5];
const [LEAST_SYMBOL, MOST_TILE_SYMBOL] = [11, 20];
/** Real cards, and the layout as it is drawn in the rules, are worth symbols this much smaller. */
const [CARD_BONUS, UNTURNED_BONUS] = [1.3, 1.15];

/** @type {Fit} */
const SCROLLING = { shape: "square", isTurned: false, width: 45, height: 36, symbol: 15, scrolls: true };

/**
 * @param {{ width: number, height: number }} room
 * @param {Extent} layout its own spaces, which alone decide the turning, so that a burst never turns the tableau
 * @param {Extent} whole with any outside spaces
 * @param {number} largestCell
 * @returns {Fit}
 */
export function fitTableau(room, layout, whole, largestCell) {
  /** @type {(extent: Extent, isTurned: boolean) => Fit} */
  const best = ({ columns, rows }, isTurned) => {
    const [across, down] = isTurned ? [rows, columns] : [columns, rows];
    return bestShape(room.width / across, room.height / down, isTurned, largestCell);
  };
  const [unturned, turned] = [best(layout, false), best(layout, true)];
  const fit = best(whole, !isLegibleCard(unturned) && worth(turned) > worth(unturned) * UNTURNED_BONUS);
  return fit.symbol >= LEAST_SYMBOL ? fit : { ...SCROLLING, isTurned: fit.isTurned };
}

/** @param {Fit} fit */
export const hasLargeCards = ({ shape, width }) => shape === "card" && width * CARD_IN_CELL >= LARGE_CARD;

/** @param {Fit} fit */
const isLegibleCard = ({ shape, width }) => shape === "card" && width * CARD_IN_CELL >= LEGIBLE_CARD;

/** @param {Fit} fit */
function worth({ shape, symbol }) {
  if (shape === "bare") return symbol / 2;
  return symbol * (shape === "card" && symbol >= LEAST_SYMBOL ? CARD_BONUS : 1);
}

/** @type {(width: number, height: number, isTurned: boolean, largestCell: number) => Fit} */
function bestShape(width, height, isTurned, largestCell) {
  const cell = Math.min(width, height / CELL_ASPECT, largestCell);
  /** @type {Fit} */
  const card = {
    shape: "card",
    isTurned,
    width: cell,
    height: cell * CELL_ASPECT,
    symbol: cell * CARD_IN_CELL * SYMBOL_IN_CARD,
  };
  /** @type {(shape: Fit["shape"], across: number, down: number) => Fit} */
  const tile = (shape, across, down) => {
    const extra = shape === "bare" ? BARE_EXTRA_WIDTH : TILE_EXTRA_WIDTH;
    const symbol = Math.min((width - extra) / across, (height - TILE_EXTRA_HEIGHT) / down, MOST_TILE_SYMBOL);
    // Spare room makes a tile easier to tap, up to a point.
    const [widest, tallest] = [symbol * (across + 1) + extra, symbol * (down + 1) + TILE_EXTRA_HEIGHT];
    return { shape, isTurned, symbol, width: Math.min(width, widest), height: Math.min(height, tallest) };
  };
  if (isLegibleCard(card)) return card;
  const best = [card, tile("strip", 4, 1), tile("square", 2, 2)].reduce((a, b) => (worth(b) > worth(a) ? b : a));
  return best.symbol >= LEAST_SYMBOL ? best : tile("bare", 2, 2);
}
