/** The one script of a print kit, in the browser's page and in the file that `reverie print` writes. */

import { span } from "../../cards/draw.js";
import { all, fill, one } from "../../ui/dom.js";

/** About how many characters the page of rules holds at full size, on Letter paper. */
const CHARACTERS_A_PAGE = 3100;

/**
 * Draw the cards' faces, and make the rules small enough for their one page, however long the language is.
 * @param {HTMLElement} kit
 * @param {import("../../types.js").Deck} deck
 */
export function finishKit(kit, deck) {
  const characters = one(kit, ".kit-page")?.textContent?.length ?? 0;
  kit.style.setProperty("--rules-scale", String(Math.min(1, (CHARACTERS_A_PAGE / characters) ** 0.6)));
  for (const place of all(kit, "[data-card]")) fill(place, span("card", deck.face(place.dataset.card ?? "")));
}
