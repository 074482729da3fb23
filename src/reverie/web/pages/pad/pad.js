/** A score pad's state and its sums. What scores, and who gets a bonus, is in the rules that the pad was set up with. */

import { recall, remember } from "../../lib/storage.js";
import { say, t } from "../../text/index.js";

/** @import { Options, ScorePad } from "../../protocol.js" */

/** @typedef {number[]} Hand the items that a player has in a round, each as its place in the rules' list */

/**
 * @typedef {object} Pad all of it is kept in the browser
 * @property {string} key tells this game from every other, so that a club counts it once
 * @property {string} game
 * @property {Options} options
 * @property {ScorePad} rules
 * @property {string[]} names in seat order
 * @property {{ id: string, name: string, members: string[] } | null} club with the players' ids, in seat order
 * @property {Hand[][]} hands by round, then by seat
 * @property {number} finished how many rounds are over
 * @property {{ round: number, seat: number } | null} open the hand that is being entered, or null when the result shows
 * @property {number[] | null} sent the totals that the club has
 */

/** Each club has a pad of its own, beside the one for no club. @param {string | null} clubId */
const storageKey = (clubId) => (clubId ? `pad.${clubId}` : "pad");

/** @param {string | null} clubId */
export const recallPad = (clubId) => recall(storageKey(clubId), /** @type {Pad | null} */ (null));

/** Keep a pad, and say whether it will outlast the page. @param {Pad} pad */
export const keepPad = (pad) => remember(storageKey(pad.club?.id ?? null), pad);

/**
 * @param {Pick<Pad, "game" | "options" | "rules" | "names" | "club">} setup
 * @returns {Pad}
 */
export function blankPad(setup) {
  // Plain http, as on a home network, has no `randomUUID`.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const hands = setup.rules.rounds.map(() => setup.names.map(() => []));
  return { ...setup, key, hands, finished: 0, open: { round: 0, seat: 0 }, sent: null };
}

/**
 * Move what has been entered to a pad with other names or rules, or return null if it does not all fit there.
 * @param {Pad} old
 * @param {Pad} blank
 * @returns {Pad | null}
 */
export function carriedOver(old, blank) {
  const rounds = blank.hands.length;
  const losesHands = old.finished > rounds || old.hands.slice(rounds).flat(2).length > 0;
  if (old.game !== blank.game || old.names.length !== blank.names.length || losesHands) return null;
  const hands = blank.hands.map((empty, round) => old.hands[round] ?? empty);
  const pad = { ...blank, key: old.key, hands, finished: old.finished };
  resume(pad);
  return hands.some((_, round) => faultIn(pad, round)) ? null : pad;
}

/** @param {Pad} pad */
export const isOver = (pad) => pad.finished === pad.hands.length;

/** @param {Pad} pad */
export const isBlank = (pad) => pad.finished === 0 && pad.hands.flat(2).length === 0;

/** Whether the club has the totals as they now stand. @param {Pad} pad */
export const isSent = (pad) => String(pad.sent) === String(totals(pad));

/** Open the round that is being played, or else the result. @param {Pad} pad */
export function resume(pad) {
  pad.open = isOver(pad) ? null : { round: pad.finished, seat: 0 };
}

/**
 * What a seat scores in a round, with its bonus.
 * @param {Pad} pad
 * @param {number} round
 * @param {number} seat
 */
export function scoreOf({ rules, hands }, round, seat) {
  return hands[round][seat].reduce((sum, item) => sum + rules.items[item].points, rules.rounds[round].bonus[seat]);
}

/** The rounds that are over, and the one that is being played. @param {Pad} pad */
export const roundsBegun = (pad) => [...pad.hands.keys()].slice(0, pad.finished + 1);

/** Each seat's points so far. @param {Pad} pad */
export function totals(pad) {
  return pad.names.map((_, seat) => roundsBegun(pad).reduce((sum, round) => sum + scoreOf(pad, round, seat), 0));
}

/** The seats that have won, which is none until the game is over. @param {Pad} pad */
export function winners(pad) {
  const scores = totals(pad);
  return isOver(pad) ? [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)) : [];
}

/**
 * Add an item to a hand. If no real game could have that, leave the hand as it is and say why.
 * @param {Pad} pad
 * @param {number} round
 * @param {number} seat
 * @param {number} item
 */
export function add(pad, round, seat, item) {
  const hands = pad.hands[round].with(seat, [...pad.hands[round][seat], item]);
  const fault = faultIn({ ...pad, hands: pad.hands.with(round, hands) }, round);
  if (!fault) pad.hands[round] = hands;
  return fault;
}

/**
 * Say why a round is impossible, or nothing if it is not.
 * @param {Pad} pad
 * @param {number} round
 */
function faultIn(pad, round) {
  const { items, goal } = pad.rules;
  const entered = pad.hands[round].flat();
  const overdrawn = items.find(({ supply }, item) => entered.filter((each) => each === item).length > supply);
  if (overdrawn) return [say(overdrawn.too_many_phrase), t("They are all entered already, so check the other entries.")].join(" ");
  if (goal === null) return "";
  const atGoal = totals(pad).filter((total) => total >= goal);
  const isPastGoal = atGoal.length > 1 || atGoal[0] > goal;
  return isPastGoal ? t("The game ends as soon as one player has {goal}.", { goal }) : "";
}
