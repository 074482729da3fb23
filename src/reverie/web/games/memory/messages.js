/** What the prompt says at each point of a choice. */

import { cardLabel } from "../../cards/index.js";
import { counted } from "../../lib/words.js";
import { plainActions, warningAmong } from "../shared/prompt.js";

/** @import { Message, Scene } from "../../types.js" */
/** @import { MemorySight } from "./shapes.js" */
/** @import { Choice, RowDraft } from "./choice.js" */

const LABELS = { propose: "Propose to end", end: "End turn", agree: "Agree to end", refuse: "Play on" };

/**
 * @param {RowDraft} draft
 * @param {string | null | undefined} advice
 * @param {() => void} lay
 * @returns {Message}
 */
export function rowMessage({ missing }, advice, lay) {
  const detail = advice || `Choose ${counted(missing, "more card")} from your hand.`;
  if (missing > 0) return { title: "Lay your row", detail };
  return {
    title: "Remember them well",
    detail: advice || "Once they are face down, not even you may look.",
    actions: [{ label: "Lay face down", primary: true, run: lay }],
  };
}

/**
 * @param {Scene<MemorySight>} scene
 * @param {Choice} choice
 * @param {string | null} newest the card that came to the hand last
 * @param {{ play: (move: string) => void, clear: () => void }} commands
 * @returns {Message}
 */
export function choiceMessage(scene, choice, newest, { play, clear }) {
  const { first, reachable, moves } = choice;
  if (first === null) {
    const { title, detail } = turnText(scene, choice, newest);
    return { title, detail: scene.advice || detail + warningAmong(moves), actions: plainActions(moves, LABELS, play) };
  }
  const cancel = { label: "Cancel", run: clear };
  if (reachable[0].verb === "draw") {
    if (first === reachable[0].source)
      return {
        title: `Draw from the ${first === "deck" ? "deck" : "discard pile"}`,
        detail: "Choose the hand card to give up for it.",
        actions: [cancel],
      };
    return {
      title: `Give up the ${cardLabel("memory", first)}`,
      detail: "Choose a marked pile to draw from.",
      actions: [cancel],
    };
  }
  const replace = plainActions(reachable, { [`replace ${first}`]: "Replace" }, play);
  const match = reachable.find(({ verb }) => verb === "match");
  const ways = [
    match &&
      (match.places[0] === first
        ? "Choose an opponent's card to match it with."
        : "Choose one of yours to match it with."),
    replace.length > 0 && "Replace takes it into your hand.",
  ];
  return { title: `The card at ${first}`, detail: ways.filter(Boolean).join(" "), actions: [...replace, cancel] };
}

/**
 * @param {Scene<MemorySight>} scene
 * @param {Choice} choice
 * @param {string | null} newest
 */
function turnText({ table, players }, { moves }, newest) {
  const { phase, gap, turn } = table;
  if (phase === "vote")
    return { title: "End the game?", detail: `${players[turn].name} believes that no more sets can be made.` };
  if (phase === "again") return { title: "Match again?", detail: "Choose two more cards, or end your turn." };
  if (gap) {
    const title = phase === "row" ? "Lay your row" : "Fill the gap";
    const mayGoBack = phase === "replace" && moves.some(({ card }) => card === newest);
    return {
      title,
      detail: `Choose a hand card to lay face down at ${gap}${mayGoBack ? ": the same one will do" : ""}.`,
    };
  }
  const offers = (/** @type {string} */ wanted) => moves.some(({ verb }) => verb === wanted);
  if (table.patience_left?.[turn] === 0 && offers("match"))
    return { title: "Try a match", detail: "The house rule allows no draw or replace this turn." };
  const onRows = ["match", "replace"].filter(offers).join(" or ");
  const ways = [onRows && `Choose a row card to ${onRows}.`, offers("draw") && "Choose a pile to draw."];
  return { title: "Your turn", detail: ways.filter(Boolean).join(" ") };
}
