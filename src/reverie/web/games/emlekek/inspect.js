import { cardElement, cardLabel } from "../../cards/index.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { faceDown } from "../shared/pieces.js";
import { sandmanSeal } from "./tableau.js";

/** @import { Space } from "./shapes.js" */

/**
 * Spread out a stack, top card first.
 * @param {string} title
 * @param {Pick<Space, "cards" | "face_down" | "hidden">} stack
 * @param {string[]} marked the Sandman's cards
 */
export function inspect(title, { cards, face_down, hidden }, marked) {
  const items = cards.toReversed().map((card) => {
    const isHis = marked.includes(card);
    const face = h("span", { class: "piece" }, cardElement("emlekek", card), isHis && sandmanSeal());
    return h("li", {}, face, cardLabel("emlekek", card), isHis && " (the Sandman's)");
  });
  const beneath = hidden ? `Face down: ${cardLabel("emlekek", hidden)}` : "Face down";
  if (face_down) items.push(h("li", {}, h("span", { class: "piece" }, faceDown("emlekek", hidden)), beneath));
  if (items.length === 0) return;
  openDialog(title, [
    items.length > 1 && h("p", { class: "muted" }, "From the top down."),
    h("ol", { class: "spread" }, items),
  ]);
}
