/** What the prompt says at each point of a choice. */

import { h } from "../../lib/dom.js";
import { capitalised, counted } from "../../lib/words.js";
import { plainActions, warningAmong } from "../shared/prompt.js";
import { suitIcon } from "./cards/index.js";
import { RANK_NAMES, shortLabel, SUIT_NAMES } from "./cards/names.js";

/** @import { Message } from "../../types.js" */
/** @import { Collection, EmlekekSight } from "./shapes.js" */
/** @import { Choice } from "./choice.js" */

/**
 * @typedef {object} Commands
 * @property {(move: string) => void} play
 * @property {() => void} discard
 * @property {() => void} clear
 */

/**
 * @param {EmlekekSight} table
 * @param {Choice} choice
 * @param {Commands} commands
 * @returns {Message}
 */
export function choiceMessage(table, choice, commands) {
  if (!choice.isBegun) return openingMessage(table, choice, commands);
  const {
    title,
    detail,
    actions = [],
  } = choice.card ? cardMessage(choice.card, choice, commands) : pathMessage(choice, commands);
  return { title, detail, actions: [...actions, { label: "Cancel", run: commands.clear }] };
}

/**
 * @param {EmlekekSight} table
 * @param {Choice} choice
 * @param {Commands} commands
 */
function openingMessage(table, { moves, collections }, { play }) {
  if (table.phase === "opening") {
    return {
      title: `You may flip ${counted(table.flips_left, "pair")}`,
      detail: "Choose a pair to turn over before the round begins.",
      actions: plainActions(moves, { end: "Skip" }, play),
    };
  }
  const isHis = table.sandman !== null && table.side === 1;
  const canPlay = moves.some(({ card }) => card);
  const canCollect = collections.length > 0;
  let detail = canCollect ? "Tap or drag along a run or a set to collect it." : "There is nothing to collect.";
  if (canPlay)
    detail = canCollect
      ? "Collect a run or a set, or first play a card."
      : "Nothing to collect yet. Play or discard a card.";
  if (moves.some(({ card }) => card && table.sandman?.marked.includes(card)))
    detail = "Play one of his face-up cards onto the tableau.";
  const actions = plainActions(moves, { end: "End turn", pass: "Pass" }, play);
  detail += warningAmong(moves.filter(({ verb }) => verb !== "collect"));
  return { title: isHis ? "Move for the Sandman" : "Your turn", detail, actions };
}

/**
 * @param {string} card
 * @param {Choice} choice
 * @param {Commands} commands
 * @returns {Message}
 */
function cardMessage(card, { discarding, discards, moves }, { play, discard }) {
  const name = shortLabel(card);
  if (discarding) {
    const actions = plainActions(discards, { [`discard ${card}`]: "No flip" }, play);
    return { title: `Discard the ${name}`, detail: "Choose a pair to flip.", actions };
  }
  const canPlay = moves.some((move) => move.verb === "play" && move.card === card);
  const canDiscard = discards.length > 0;
  const ways = [canPlay && "choose where to play it", canDiscard && "discard it"].filter(Boolean).join(", or ");
  return {
    title: capitalised(name),
    detail: `${capitalised(ways)}.`,
    actions: canDiscard ? [{ label: "Discard", run: discard }] : [],
  };
}

/**
 * @param {Choice} choice
 * @param {Commands} commands
 * @returns {Message}
 */
function pathMessage({ collection, otherDrops, path, reachable }, { play }) {
  if (!collection) {
    const missing = reachable[0].places.length - path.length;
    return { title: "Follow the marked cards", detail: `At least ${counted(missing, "more card")} to go.` };
  }
  const { move, shape, points, fatal, drop, cards, places } = collection;
  const dropping = drop && [
    "You drop ",
    chip(cards[places.indexOf(drop)]),
    "Tap a card with a dashed ring to drop that instead.",
  ];
  return {
    title: fatal ? `This ${shape} loses the game` : `A ${shape} for ${counted(points, "point")}`,
    detail: [
      ...(dropping && otherDrops.length > 0 ? dropping : outcome(collection)),
      fatal ? "" : warningAmong([collection]),
    ],
    actions: [{ label: "Collect", move, primary: true, run: () => play(move) }],
  };
}

/** @param {Collection} collection */
function outcome({ kept, lost, saved }) {
  const groups = Object.entries({ Keep: kept, Save: saved, Lose: lost }).filter(([, cards]) => cards.length > 0);
  return groups.map(([verb, [first, ...rest]]) =>
    h("span", { class: "outcome" }, h("span", { class: "outcome-head" }, `${verb} `, chip(first)), rest.map(chip), " "),
  );
}

/** @param {string} card */
function chip(card) {
  const [rank, ...suits] = card;
  const picture = h(
    "span",
    { class: "chip", "aria-hidden": true, "data-rank": RANK_NAMES[rank] ?? rank, "data-letter": rank },
    suits.map((letter) => suitIcon(SUIT_NAMES[letter])),
  );
  return h("span", {}, picture, h("span", { class: "visually-hidden" }, `${shortLabel(card)}, `));
}
