/** The panel in which a round is entered: how it opens, and what each player has at its end. */

import { number } from "../../text/formats.js";
import { say, t, tn } from "../../text/index.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { add, resume, scoreOf, totals } from "./pad.js";

/** @import { PadItem } from "../../protocol.js" */
/** @import { Change } from "./index.js" */
/** @import { Pad } from "./pad.js" */

/** @typedef {{ round: number, seat: number }} Place */

/** A game with one kind of item is counted for all players at once, and any other hand by hand. @param {Pad} pad */
const isCounted = (pad) => pad.rules.items.length === 1;

/**
 * @param {Pad} pad
 * @param {Place} open
 * @param {string} fault
 * @param {Change} change
 */
export function entryPanel(pad, open, fault, change) {
  const { round } = open;
  const rounds = pad.hands.length;
  const isCorrection = round < pad.finished;
  const roundTitle = isCorrection ? t("Correcting round {round}", { round: round + 1 }) : t("Round {round} of {rounds}", { round: round + 1, rounds });
  const steps = pad.rules.rounds[round].opening.map((step) => h("li", {}, say(step, pad.names)));
  return h(
    "section",
    { class: "panel stack pad-entry", key: "entry" },
    rounds > 1 && h("h2", { "aria-live": "polite" }, roundTitle),
    !isCorrection && h("ol", { class: "pad-opening" }, steps),
    h("p", { class: "help" }, say(pad.rules.instruction_phrase)),
    isCounted(pad) ? pad.names.map((_, seat) => counter(pad, { round, seat }, change)) : handEditor(pad, open, change),
    h("p", { class: "error", role: "alert", key: "fault" }, fault || null),
    goalNote(pad),
    h("div", { class: "pad-actions", key: "actions" }, onwardButton(pad, open, change)),
  );
}

/**
 * @param {Pad} pad
 * @param {Place} open
 * @param {Change} change
 */
function handEditor(pad, { round, seat }, change) {
  const { items, rounds } = pad.rules;
  const hand = pad.hands[round][seat];
  const tabs = pad.names.map((name, each) => {
    const onclick = () => change(() => void (pad.open = { round, seat: each }));
    const score = h("strong", {}, number(scoreOf(pad, round, each)));
    return h("button", { type: "button", "aria-pressed": each === seat, onclick }, h("bdi", {}, name), " ", score);
  });
  const keys = items.map((item, index) => itemButton(item, null, () => change(() => add(pad, round, seat, index))));
  const held = hand.map((index, place) => {
    const { points } = items[index];
    const label = t("Take back: {rank}", { rank: points });
    return itemButton({ name_phrase: null, points }, label, () => change(() => void hand.splice(place, 1)));
  });
  const bonus = rounds[round].bonus[seat];
  const bonusNote = bonus > 0 && tn("The score includes a bonus of {count} point.", "The score includes a bonus of {count} points.", bonus);
  const handName = t("The hand of {name}", { name: pad.names[seat] });
  // The hand comes after the keys, so that they stay under the finger as it grows.
  return [
    h("div", { class: "pad-tabs", key: "tabs", role: "group", "aria-label": t("Players") }, tabs),
    h("div", { class: "pad-keys", key: "keys" }, keys),
    h("div", { class: "pad-hand", key: "hand", role: "group", "aria-label": handName }, held.length > 0 ? held : h("p", { class: "help" }, t("No cards yet."))),
    h("p", { class: "help", key: "notes" }, [t("Tap a card in the hand to take it back."), bonusNote].filter(Boolean).join(" ")),
  ];
}

/**
 * @param {Pick<PadItem, "name_phrase" | "points">} item
 * @param {string | null} label
 * @param {() => void} onclick
 */
function itemButton({ name_phrase, points }, label, onclick) {
  const name = name_phrase && h("small", {}, say(name_phrase));
  return h("button", { type: "button", class: "pad-card", "aria-label": label, onclick }, number(points), " ", name);
}

/**
 * @param {Pad} pad
 * @param {Place} place
 * @param {Change} change
 */
function counter(pad, { round, seat }, change) {
  const name = pad.names[seat];
  const hand = pad.hands[round][seat];
  const step = (/** @type {string} */ sign, /** @type {string} */ label, /** @type {() => string | void} */ edit) =>
    h("button", { type: "button", class: "button", "aria-label": label, onclick: () => change(edit) }, sign);
  return h(
    "div",
    { class: "pad-counter", key: `counter ${seat}` },
    h("bdi", {}, name),
    step("−", t("One fewer for {name}", { name }), () => void hand.pop()),
    h("output", {}, number(scoreOf(pad, round, seat))),
    step("+", t("One more for {name}", { name }), () => add(pad, round, seat, 0)),
  );
}

/** @param {Pad} pad */
function goalNote(pad) {
  const seat = totals(pad).findIndex((total) => total === pad.rules.goal);
  return seat >= 0 && h("p", { class: "pad-goal", role: "status", key: "goal" }, t("{name} has reached the goal.", { name: pad.names[seat] }));
}

/**
 * The button that leads on: to the next hand, to the next round, or back from a correction.
 * @param {Pad} pad
 * @param {Place} open
 * @param {Change} change
 */
function onwardButton(pad, { round, seat }, change) {
  // It stays one button whatever it says, so that it keeps the keyboard's focus.
  const onward = (/** @type {string} */ label, /** @type {() => void} */ edit) => button(label, () => change(edit), { kind: "primary", key: "onward" });
  if (round < pad.finished) return onward(t("Done"), () => resume(pad));
  if (!isCounted(pad) && seat + 1 < pad.names.length) {
    return onward(t("Next: {name}", { name: pad.names[seat + 1] }), () => void (pad.open = { round, seat: seat + 1 }));
  }
  return onward(round + 1 < pad.hands.length ? t("Finish the round") : t("Finish the game"), () => {
    pad.finished += 1;
    resume(pad);
  });
}
