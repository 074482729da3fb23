/** Any game's cards, drawn and named by its own deck. */

import { gameNamed } from "../games/index.js";
import { h } from "../ui/dom.js";
import { backPicture } from "./back.js";
import { span } from "./draw.js";

/**
 * A card that fills its parent's width. It is decorative: name it with `cardLabel` on whatever holds it.
 * @param {string} game
 * @param {string | null} code null for the back
 */
export const cardElement = (game, code) =>
  h(
    "span",
    { class: "card", "aria-hidden": true },
    code ? gameNamed(game).deck.face(code) : span("card-back", backPicture()),
  );

/** @type {(game: string, code: string) => string} */
export const cardLabel = (game, code) => gameNamed(game).deck.label(code);
