/** One stack of cards: as it lies on the table, in words, and spread out to be inspected. */

import { cardLabel } from "../../cards/index.js";
import { t, tc } from "../../text/index.js";
import { openDialog } from "../../ui/dialog.js";
import { h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { drawnCard, faceDown } from "../shared/pieces.js";

/** @import { Space } from "./shapes.js" */

/** The badge on each of the Sandman's own cards. */
export const sandmanSeal = () => h("span", { class: "seal", key: "seal" }, icon("hourglass"));

/**
 * A stack from the bottom up: a back peeps out under a pair, and paper edges and a count mark anything taller.
 * @param {Pick<Space, "cards" | "face_down" | "hidden">} space
 * @param {string[]} his the Sandman's cards in it
 */
export function stack({ cards, face_down, hidden }, his) {
  const top = cards.at(-1);
  if (!top) return face_down ? [faceDown("emlekek", hidden)] : [];
  const edges = Math.min(cards.length - 1, 2);
  const hasThreeSuits = top.length > 3;
  return [
    face_down && h("span", { class: "under", key: "back", "--layer": 2 + edges / 4 }, drawnCard("emlekek", null)),
    ...Array.from({ length: edges }, (_, i) => h("span", { class: "under edge", key: i, "--layer": (edges - i) * 0.8 })),
    drawnCard("emlekek", top),
    hidden && h("span", { class: "peek", key: "peek", "data-high": hasThreeSuits }, faceDown("emlekek", hidden)),
    cards.length > 1 && h("span", { class: "depth", "data-high": hasThreeSuits }, cards.length + Number(face_down)),
    his.length > 0 && set(sandmanSeal(), { "data-buried": !his.includes(top) }),
  ];
}

/**
 * What a screen reader says of a space.
 * @param {Space} space
 * @param {string[]} his the Sandman's cards in it
 */
export function stackLabels({ space, cards, face_down, hidden, pair }, his) {
  const top = cards.at(-1);
  if (!top) return [space, face_down ? t("a face-down card") : tc("a place for a card", "empty")];
  return [
    space,
    cardLabel("emlekek", top),
    his.length > 0 && (his.includes(top) ? t("the Sandman's") : t("covers a card of the Sandman's")),
    pair ? t("a pair") : cards.length > 1 && t("a stack of {size}", { size: cards.length + Number(face_down) }),
    hidden && t("face down: {card}", { card: cardLabel("emlekek", hidden) }),
  ];
}

/**
 * Spread out a stack in a dialog, top card first.
 * @param {Space} space
 * @param {string[]} marked the Sandman's cards
 */
export function inspect({ space, cards, face_down, hidden }, marked) {
  /** @type {(label: string, ...shown: (Node | false)[]) => HTMLElement} */
  const item = (label, ...shown) => h("li", {}, h("span", { class: "piece" }, shown), label);
  const faceUp = (/** @type {string} */ code) => {
    const [card, isHis] = [cardLabel("emlekek", code), marked.includes(code)];
    return item(isHis ? t("{card} (the Sandman's)", { card }) : card, drawnCard("emlekek", code), isHis && sandmanSeal());
  };
  const beneath = hidden ? t("Face down: {card}", { card: cardLabel("emlekek", hidden) }) : t("Face down");
  const size = cards.length + Number(face_down);
  if (size === 0) return;
  openDialog(t("The cards at {place}", { place: space }), () => [
    size > 1 && h("p", { class: "muted" }, t("From the top down.")),
    h("ol", { class: "spread" }, cards.toReversed().map(faceUp), face_down && item(beneath, faceDown("emlekek", hidden))),
  ]);
}
