/** What the prompt says at each point of a choice. */

import { rich, t, tc, tn } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { plainActions, sentences, warningAmong } from "../shared/prompt.js";
import { suitIcon } from "./cards/index.js";
import { name as cardName, SUITS } from "./cards/names.js";
import { HIS_SIDE } from "./sides.js";

/** @import { Message, Scene } from "../../types.js" */
/** @import { Collection, CollectPreview, EmlekekSight } from "./shapes.js" */
/** @import { Choice } from "./choice.js" */

/**
 * @typedef {object} Commands
 * @property {(move: string) => void} play
 * @property {() => void} discard
 * @property {() => void} clear
 */
/** @typedef {(scene: Scene<EmlekekSight>, choice: Choice, commands: Commands) => Message} Wording */

/** @param {Scene<EmlekekSight>} scene */
const isHisMove = ({ table }) => table.sandman !== null && table.side === HIS_SIDE;

/** @type {Wording} */
export function choiceMessage(scene, choice, commands) {
  const wording = choice.card ? cardMessage : choice.isBegun ? pathMessage : turnMessage;
  const { detail, actions = [], ...message } = wording(scene, choice, commands);
  // Before a collection that loses the game, the way out is the bright button.
  const cancel = { label: t("Cancel"), primary: message.isGrave, run: commands.clear };
  return {
    ...message,
    emblem: isHisMove(scene) ? "hourglass" : undefined,
    detail: (!choice.collection && scene.advice) || detail,
    actions: choice.isBegun ? [...actions, cancel] : actions,
  };
}

/** Before anything is chosen. @type {Wording} */
function turnMessage(scene, choice, { play }) {
  const { moves } = choice;
  if (scene.table.phase === "opening") {
    return {
      title: tn("You may flip {count} pair", "You may flip {count} pairs", scene.table.flips_left),
      detail: t("Choose a pair to turn over before the round begins."),
      actions: plainActions(moves, { end: tc("the opening flips", "Skip") }, play),
    };
  }
  return {
    title: isHisMove(scene) ? t("Move for the Sandman") : t("Your turn"),
    detail: sentences(instructions(scene.table, choice), warningAmong(scene, moves.filter(({ verb }) => verb !== "collect"))),
    actions: plainActions(moves, { end: t("End turn"), pass: tc("a move", "Pass") }, play),
  };
}

/**
 * @param {EmlekekSight} table
 * @param {Choice} choice
 */
function instructions({ sandman }, { moves, collections }) {
  const playable = moves.flatMap(({ card }) => card ?? []);
  const canCollect = collections.length > 0;
  if (playable.some((card) => sandman?.marked.includes(card))) return t("Play one of his face-up cards onto the tableau.");
  if (playable.length === 0) return canCollect ? t("Tap or drag along a run or a set to collect it.") : t("There is nothing to collect.");
  return canCollect ? t("Collect a run or a set, or first play a card.") : t("Nothing to collect yet. Play or discard a card.");
}

/** Once a card is picked up. @type {Wording} */
function cardMessage(scene, { card: code, discarding, discards, moves }, { play, discard }) {
  const card = { card: code ?? "", game: "emlekek" };
  const isHis = isHisMove(scene);
  if (discarding) {
    return {
      title: isHis ? t("The Sandman discards {card}", { card }) : t("Discard {card}", { card }),
      detail: t("Choose a pair to flip."),
      actions: plainActions(discards, { [`discard ${code}`]: t("No flip") }, play),
    };
  }
  const canPlay = moves.some((move) => move.verb === "play" && move.card === code);
  const title = isHis ? t("For the Sandman: {card:bare}", { card }) : cardName(card.card, "bare");
  if (discards.length === 0) return { title, detail: t("Choose where to play it.") };
  return {
    title,
    detail: canPlay ? t("Choose where to play it, or discard it.") : t("Discard it."),
    actions: [{ label: tc("a move", "Discard"), run: discard }],
  };
}

/** While a run or a set is traced. @type {Wording} */
function pathMessage(scene, { collection, otherDrops, path, reachable }, { play }) {
  if (!collection) {
    const missing = reachable[0].places.length - path.length;
    return {
      title: isHisMove(scene) ? t("Collect for the Sandman") : t("Follow the marked cards"),
      detail: tn("At least {count} more card to go.", "At least {count} more cards to go.", missing),
    };
  }
  const { move, fatal, drop, cards, places } = collection;
  const dropped = drop && otherDrops.length > 0 && chip(cards[places.indexOf(drop)]);
  const fates = dropped
    ? rich("You drop {card} Tap a card with a dashed ring to drop that instead.", { card: dropped })
    : [outcome(collection)];
  return {
    title: collectionTitle(collection, isHisMove(scene)),
    detail: [...fates, (!fatal && warningAmong(scene, [collection])) || ""],
    actions: [{ label: tc("a move", "Collect"), move, primary: !fatal, run: () => play(move) }],
    isGrave: fatal,
  };
}

/**
 * @param {CollectPreview} collection
 * @param {boolean} isHis
 */
function collectionTitle({ shape, points, fatal }, isHis) {
  if (shape === "set") {
    if (fatal) return t("This set loses the game");
    if (isHis) return tn("His set, for {count} point", "His set, for {count} points", points);
    return tn("A set for {count} point", "A set for {count} points", points);
  }
  if (fatal) return t("This run loses the game");
  if (isHis) return tn("His run, for {count} point", "His run, for {count} points", points);
  return tn("A run for {count} point", "A run for {count} points", points);
}

/** The cards of each fate, on a line of their own. @param {Collection} collection */
function outcome({ kept, lost, saved }) {
  /** @type {(fate: string, heading: string, cards: string[]) => HTMLElement | false} */
  const line = (fate, heading, cards) =>
    cards.length > 0 &&
    h("span", { class: "outcome", "data-fate": fate }, h("b", {}, heading), " ", h("span", {}, cards.map(chip)), " ");
  return h(
    "span",
    { class: "outcomes" },
    line("keep", tc("heading of cards", "Keep"), kept),
    line("save", tc("heading of cards", "Save"), saved),
    line("lose", tc("heading of cards", "Lose"), lost),
  );
}

/** A card in running text: its rank as its face shows it, and its suits. @param {string} card */
function chip(card) {
  const [rank, ...suits] = card;
  const picture = h("span", { class: "chip", "aria-hidden": true, "data-rank": rank }, suits.map((letter) => suitIcon(SUITS[letter])));
  return h("span", { key: card }, picture, h("span", { class: "visually-hidden" }, cardName(card, "bare"), ", "));
}
