/** What the prompt says at each point of a choice. */

import { t, tc, tn } from "../../text/index.js";
import { plainActions, sentences, warningAmong } from "../shared/prompt.js";

/** @import { Message, Scene } from "../../types.js" */
/** @import { MemorySight } from "./shapes.js" */
/** @import { Choice, RowDraft } from "./choice.js" */

/** @typedef {{ play: (move: string) => void, clear: () => void }} Commands */
/** @typedef {(scene: Scene<MemorySight>, choice: Choice, commands: Commands) => Message} Wording */

/**
 * @param {RowDraft} draft
 * @param {string | null | undefined} advice
 * @param {() => void} lay
 * @returns {Message}
 */
export function rowMessage({ missing }, advice, lay) {
  if (missing > 0) {
    const detail = tn("Choose {count} more card from your hand.", "Choose {count} more cards from your hand.", missing);
    return { title: t("Lay your row"), detail: advice || detail };
  }
  return {
    title: t("Remember them well"),
    detail: advice || t("Once they are face down, not even you may look."),
    actions: [{ label: t("Lay face down"), primary: true, run: lay }],
  };
}

/** @type {Wording} */
export function choiceMessage(scene, choice, commands) {
  const isBegun = choice.first !== null;
  const wording = !isBegun ? turnMessage : choice.reachable[0].verb === "draw" ? drawMessage : slotMessage;
  const { title, detail, actions = [] } = wording(scene, choice, commands);
  const cancel = { label: t("Cancel"), run: commands.clear };
  return { title, detail: scene.advice || detail, actions: isBegun ? [...actions, cancel] : actions };
}

/** Before anything is chosen. @type {Wording} */
function turnMessage(scene, choice, { play }) {
  const { title, detail } = turnText(scene, choice);
  const labels = { propose: t("Propose to end"), end: t("End turn"), agree: t("Agree to end"), refuse: t("Play on") };
  return { title, detail: sentences(detail, warningAmong(scene, choice.moves)), actions: plainActions(choice.moves, labels, play) };
}

/** Once a pile or a hand card is chosen. @type {Wording} */
function drawMessage(_scene, { first, reachable }) {
  if (first === reachable[0].source) {
    const title = first === "deck" ? t("Draw from the deck") : t("Draw from the discard pile");
    return { title, detail: t("Choose the hand card to give up for it.") };
  }
  const card = { card: first ?? "", game: "memory" };
  return { title: t("Give up {card}", { card }), detail: t("Choose a marked pile to draw from.") };
}

/** Once a card in a row is chosen. @type {Wording} */
function slotMessage(_scene, { first, reachable }, { play }) {
  const actions = plainActions(reachable, { [`replace ${first}`]: tc("a move", "Replace") }, play);
  const match = reachable.find(({ verb }) => verb === "match");
  const isOwn = match?.places[0] === first;
  const detail = sentences(
    match && (isOwn ? t("Choose an opponent's card to match it with.") : t("Choose one of yours to match it with.")),
    actions.length > 0 && t("Replace takes it into your hand."),
  );
  return { title: t("The card at {place}", { place: first ?? "" }), detail, actions };
}

/**
 * @param {Scene<MemorySight>} scene
 * @param {Choice} choice
 */
function turnText({ table, players, picked_up }, { moves }) {
  const { phase, gap: place, turn } = table;
  const offers = (/** @type {string} */ wanted) => moves.some(({ verb }) => verb === wanted);
  if (phase === "vote") {
    return { title: t("End the game?"), detail: t("{name} believes that no more sets can be made.", { name: players[turn].name }) };
  }
  if (phase === "again") return { title: t("Match again?"), detail: t("Choose two more cards, or end your turn.") };
  if (place) {
    const detail = picked_up && moves.some(({ card }) => card === picked_up)
      ? t("Choose a hand card to lay face down at {place}: the same one will do.", { place })
      : t("Choose a hand card to lay face down at {place}.", { place });
    return { title: phase === "row" ? t("Lay your row") : t("Fill the gap"), detail };
  }
  const arePilesEmpty = table.deck === 0 && table.discard.count === 0;
  const vote = arePilesEmpty && offers("propose") && t("Both piles are empty. If no set is left, propose to end.");
  if (table.patience_left?.[turn] === 0 && offers("match")) {
    return { title: t("Try a match"), detail: vote || t("You may not draw or replace this turn.") };
  }
  return { title: t("Your turn"), detail: vote || sentences(rowInstructions(offers), offers("draw") && t("Choose a pile to draw.")) };
}

/** @param {(verb: string) => boolean} offers */
function rowInstructions(offers) {
  if (offers("match") && offers("replace")) return t("Choose a row card to match or replace.");
  if (offers("match")) return t("Choose a row card to match.");
  return offers("replace") && t("Choose a row card to replace.");
}
