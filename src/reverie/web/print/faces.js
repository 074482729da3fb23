/** The one script of a print kit, in the browser's page and in the file that `reverie print` writes. */

import { span } from "../cards/draw.js";
import { all, fill } from "../lib/dom.js";

/**
 * @param {HTMLElement} kit
 * @param {import("../types.js").Deck} deck
 */
export function drawFaces(kit, deck) {
  for (const place of all(kit, "[data-card]")) fill(place, span("card", deck.face(place.dataset.card ?? "")));
}
