/**
 * How to fit a tableau into its field so that every rank and suit can be read. It may be turned, so that its rows run
 * down the screen, and where cards would be too small each becomes a tile of its rank and suits.
 */

/**
 * @typedef {object} Fit all lengths are in pixels
 * @property {"card" | "square" | "strip" | "bare"} shape a square tile has two rows of symbols and a strip one; a bare
 *   tile is a square one with no edge for badges
 * @property {boolean} isTurned
 * @property {number} width of a cell
 * @property {number} height
 * @property {number} symbol the size of a suit
 * @property {number} [picture] the width of the picture at a tile's edge, if there is room for one
 * @property {boolean} [scrolls]
 */
/** @typedef {{ columns: number, rows: number }} Extent */

/** A card is this much of its cell's width and height. See board.css. */
const [CARD_IN_CELL, CARD_IN_CELL_HEIGHT] = [0.83, 0.88];
/** A small card's symbols are at most this much of its width, and of its height. See cards.css. */
const [SYMBOL_ACROSS, SYMBOL_DOWN] = [0.41, 0.285];
/** A cell's height over its width. Where only height is short, a small card grows squat, to leave room for its picture. */
const [CELL_ASPECT, SQUAT_CELL_ASPECT, WIDEST_SQUAT_CELL] = [1.32, 1.12, 71];
/** A layout whose symbols are this large is never turned. */
const AMPLE_SYMBOL = 14.5;
/** Cards of this width have room for words and lines on top of them. */
const LARGE_CARD = 66;
/** What a tile's cell needs besides its symbols: the gaps, and across, an edge for badges. See tiles.css. */
const [TILE_EXTRA_WIDTH, BARE_EXTRA_WIDTH, TILE_EXTRA_HEIGHT] = [15, 3, 5];
const [TILE_EDGE, LEAST_PICTURE] = [8, 17];
const [LEAST_SYMBOL, MOST_TILE_SYMBOL] = [11.1, 20];
/** Real cards, the layout as it is drawn in the rules, and the layout as it lies already, are worth symbols this much smaller. */
const [CARD_BONUS, UNTURNED_BONUS, CHANGE_BONUS] = [2.1, 1.15, 1.35];

/** @type {Fit} */
const SCROLLING = { shape: "square", isTurned: false, width: 45, height: 36, symbol: 15, scrolls: true };

/**
 * @param {{ width: number, height: number }} room
 * @param {Extent} layout its own spaces, which alone decide the turning, so that a burst never turns the tableau
 * @param {Extent} whole with any outside spaces
 * @param {{ largestCell: number, wasTurned?: boolean }} bounds `wasTurned` if it has been drawn in this window before
 * @returns {Fit}
 */
export function fitTableau(room, layout, whole, { largestCell, wasTurned }) {
  /** @type {(extent: Extent, isTurned: boolean) => Fit} */
  const best = ({ columns, rows }, isTurned) => {
    const [across, down] = isTurned ? [rows, columns] : [columns, rows];
    return bestShape(room.width / across, room.height / down, isTurned, largestCell);
  };
  const [unturned, turned] = [best(layout, false), best(layout, true)];
  const isAmple = unturned.shape === "card" && unturned.symbol >= AMPLE_SYMBOL;
  const gain = worth(turned) / worth(unturned);
  // A hand that grows by a row changes the room a little, and that must not turn the table in the middle of a game.
  const isWorthChanging = wasTurned === undefined || Math.max(gain, 1 / gain) > CHANGE_BONUS;
  const fit = best(whole, isWorthChanging ? !isAmple && gain > UNTURNED_BONUS : wasTurned);
  return fit.symbol >= LEAST_SYMBOL ? fit : { ...SCROLLING, isTurned: fit.isTurned };
}

/** @param {Fit} fit */
export const hasLargeCards = ({ shape, width }) => shape === "card" && width * CARD_IN_CELL >= LARGE_CARD;

/** @param {Fit} fit */
function worth({ shape, symbol }) {
  if (shape === "bare") return symbol / 2;
  return symbol * (shape === "card" ? CARD_BONUS : 1);
}

/** @type {(width: number, height: number, isTurned: boolean, largestCell: number) => Fit} */
function bestShape(width, height, isTurned, largestCell) {
  const card = cardFit(width, height, isTurned, largestCell);
  if (card.symbol >= LEAST_SYMBOL) return card;
  /** @type {(shape: Fit["shape"], across: number, down: number) => Fit} */
  const tile = (shape, across, down) => {
    const extra = shape === "bare" ? BARE_EXTRA_WIDTH : TILE_EXTRA_WIDTH;
    const symbol = Math.min((width - extra) / across, (height - TILE_EXTRA_HEIGHT) / down, MOST_TILE_SYMBOL);
    // Spare room makes a tile easier to tap, up to a point, and widens its edge into a picture.
    const spare = Math.min(width - extra - symbol * across, symbol * 1.2);
    const picture = shape !== "bare" && TILE_EDGE + spare >= LEAST_PICTURE ? TILE_EDGE + spare * 0.8 : undefined;
    const tallest = symbol * (down + 1) + TILE_EXTRA_HEIGHT;
    return { shape, isTurned, symbol, picture, width: symbol * across + extra + spare, height: Math.min(height, tallest) };
  };
  const [strip, square] = [tile("strip", 4, 1), tile("square", 2, 2)];
  const best = square.symbol > strip.symbol ? square : strip;
  return best.symbol >= LEAST_SYMBOL ? best : tile("bare", 2, 2);
}

/** The largest card that a cell holds. @type {(width: number, height: number, isTurned: boolean, largestCell: number) => Fit} */
function cardFit(width, height, isTurned, largestCell) {
  const down = Math.min(height, Math.min(width, largestCell) * CELL_ASPECT);
  const squat = Math.min(width, down / SQUAT_CELL_ASPECT, WIDEST_SQUAT_CELL);
  const across = Math.max(down / CELL_ASPECT, squat);
  const symbol = Math.min(across * CARD_IN_CELL * SYMBOL_ACROSS, down * CARD_IN_CELL_HEIGHT * SYMBOL_DOWN);
  return { shape: "card", isTurned, width: across, height: down, symbol };
}
