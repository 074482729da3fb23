/** Acting out Emlékek's events. Each effect moves cards on the board's own copy of the table, as the event reports. */

import { cardElement } from "../../cards/index.js";
import { t, tc } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { animate, arrive, cardBox, fly, pause, pauseToRead, rise, turnOver } from "../../ui/motion.js";
import { sound } from "../../ui/sound.js";
import { sayAt } from "../shared/prompt.js";
import { HIS_SIDE } from "./sides.js";

/** @import { GameEvent } from "../../protocol.js" */
/** @import { BurstEvent, CollectEvent, EmlekekSight } from "./shapes.js" */
/** @import { EmlekekBoard } from "./board.js" */
/**
 * @template [Event=GameEvent]
 * @typedef {(board: EmlekekBoard, event: Event, next: EmlekekSight) => Promise<void>} Effect
 */

/** @param {string | null} card */
const face = (card) => cardElement("emlekek", card);

/** In Sandman too an event's seat is the side that acted. @param {GameEvent} event */
const actingSide = (event) => event.seat ?? 0;

/**
 * Other people's moves are held for longer: they are news.
 * @type {(board: EmlekekBoard, event: GameEvent) => boolean}
 */
const isNews = ({ scene }, event) => event.seat !== scene.seat;

/** @type {Effect} */
async function deal(board, { places }, next) {
  board.scene.table = structuredClone(next);
  board.redraw();
  await Promise.all(places.map((space, i) => arrive(board.tableau.anchor(space), board.discards, i * 40)));
}

/** @type {Effect} */
async function flip(board, event) {
  const [name] = event.places;
  if (isNews(board, event)) await animate(board.tableau.anchor(name), [{}, { scale: 1.14 }, { scale: 1.14 }, {}], 600);
  await turnUp(board, event);
}

/** @type {(board: EmlekekBoard, event: GameEvent) => Promise<void>} */
async function turnUp(board, event) {
  const turns = event.places.map((name, index) =>
    turnOver(board.tableau.anchor(name), () => {
      Object.assign(board.space(name) ?? {}, {
        cards: [event.cards[index]],
        face_down: event.kind === "flip",
        hidden: null,
      });
      board.redraw();
    }),
  );
  sound("card");
  await Promise.all(turns);
  await (isNews(board, event) && event.kind === "flip" ? pauseToRead(650) : pause(isNews(board, event) ? 650 : 150));
}

/**
 * Take a card from the acting side's hand, or from the Sandman's pairs, and fly it somewhere.
 * @param {EmlekekBoard} board
 * @param {GameEvent} event
 * @param {Element | null} to
 */
async function leaveHand(board, event, to) {
  const { hands, sandman } = board.scene.table;
  const [card = null] = event.cards;
  const side = actingSide(event);
  const pile = sandman?.pairs.findIndex(({ top }) => top === card) ?? -1;
  const from = pile >= 0 ? board.sides.pairAnchor(pile) : board.sides.hand(side).anchor(card ?? undefined);
  const flight = fly(face(card), from, to);
  const hand = hands[side];
  if (sandman && pile >= 0) sandman.pairs[pile].top = null;
  else Object.assign(hand, { count: hand.count - 1, cards: hand.cards?.filter((other) => other !== card) ?? null });
  board.redraw();
  await flight;
  sound("card");
}

/**
 * The automatic Sandman takes the turn, and his card and its target are marked before it flies.
 * @type {(board: EmlekekBoard, event: GameEvent) => Promise<void>}
 */
async function showHisChoice(board, { cards, places, text_phrase }) {
  board.scene.table.side = HIS_SIDE;
  Object.assign(board.scene, {
    highlight: [...cards, ...places].join(" "),
    message: { title: t("The Sandman plays"), detail: sayAt(board.scene, text_phrase), emblem: "hourglass" },
  });
  board.redraw();
  await pauseToRead(700);
}

/** @type {Effect} */
async function play(board, event) {
  const [name] = event.places;
  if (board.scene.table.sandman?.automatic && isNews(board, event)) await showHisChoice(board, event);
  await leaveHand(board, event, board.tableau.anchor(name));
  board.space(name)?.cards.push(...event.cards);
  board.redraw();
  if (isNews(board, event)) await pause(800);
}

/** @type {Effect} */
async function discard(board, event) {
  await leaveHand(board, event, board.discards);
  board.scene.table.discarded += 1;
  board.redraw();
  if (isNews(board, event)) await pause(400);
}

/** @type {Effect} */
async function uncover(board, { cards }, next) {
  const pile = next.sandman?.pairs.findIndex(({ top }) => top === cards[0]) ?? -1;
  await turnOver(board.sides.pairAnchor(pile), () => {
    board.scene.table.sandman = structuredClone(next.sandman);
    board.redraw();
  });
}

/** @type {Effect<CollectEvent>} */
async function collect(board, event, next) {
  const { table } = board.scene;
  const hand = board.sides.hand(actingSide(event));
  if (isNews(board, event)) {
    board.taking = event;
    board.redraw();
    await pauseToRead(900);
    await pause(300 + 120 * event.places.length);
    board.taking = null;
  }
  const flights = event.cards.map((card, index) => {
    const elsewhere = event.saved.includes(card) ? board.sides.plate(HIS_SIDE) : board.discards;
    const to = event.kept.includes(card) ? hand.anchor() : elsewhere;
    return fly(face(card), board.tableau.anchor(event.places[index]), to, index * 80);
  });
  for (const name of event.places) board.space(name)?.cards.pop();
  board.redraw();
  await Promise.all(flights);
  // His pairs are left as they are, since the same move may go on to his play.
  const sandman = table.sandman && { ...next.sandman, pairs: table.sandman.pairs };
  Object.assign(table, structuredClone({ hands: next.hands, discarded: next.discarded, sandman }));
  board.redraw();
  sound(isNews(board, event) ? "card" : "gain");
  if (event.points > 0) rise(`+${event.points}`, hand.anchor());
}

/** @type {Effect<BurstEvent>} */
async function burst(board, { places, cards, centre }, next) {
  const { spaces } = board.scene.table;
  const fresh = next.spaces.filter(({ space }) => !board.space(space));
  spaces.push(...fresh.map((space) => ({ ...space, cards: [] })));
  board.redraw();
  const excuse = board.tableau.anchor(centre);
  const { x, y } = cardBox(excuse ?? board.element);
  const title = h("p", { class: "burst-title" }, t("Burst of inspiration"));
  const light = h("div", { class: "burst", "aria-hidden": true, "--x": `${x}px`, "--y": `${y}px` }, h("span"), title);
  document.body.append(light);
  const rays = [
    { scale: 0, opacity: 1 },
    { opacity: 1, offset: 0.6 },
    { scale: 1, rotate: "50deg", opacity: 0 },
  ];
  const shining = animate(light.firstElementChild, rays, 2600);
  await Promise.all([
    pause(900),
    animate(excuse, [{}, { scale: 1.35, rotate: "-5deg" }, { scale: 1.35, rotate: "5deg" }, {}], 900),
  ]);
  const landings = places.map(async (name, index) => {
    await pause(index * 110);
    await fly(face(cards[index]), excuse, board.tableau.anchor(name));
    board.space(name)?.cards.push(cards[index]);
    board.redraw();
  });
  await Promise.all([...landings, shining, pause(1500)]);
  light.remove();
}

/** @type {Effect} */
async function giveUpTurn(board, event) {
  if (event.kind === "pass") rise(tc("a move", "Pass"), board.sides.plate(actingSide(event)));
  if (isNews(board, event)) await pause(event.kind === "pass" ? 1000 : 350);
}

/** @type {Effect} */
async function endRound(board, _event, next) {
  const points = next.sandman ? [] : (next.results.at(-1)?.points ?? []);
  points.forEach((gained, seat) => rise(`+${gained}`, board.sides.plate(seat)));
  await pause(1200);
}

/** @type {Record<string, Effect<any> | undefined>} */
const EFFECTS = {
  deal,
  flip,
  play,
  discard,
  uncover,
  collect,
  burst,
  turn_up: turnUp,
  pass: giveUpTurn,
  end: giveUpTurn,
  round_end: endRound,
};

/** @type {(board: EmlekekBoard, event: GameEvent, next: EmlekekSight) => Promise<void>} */
export async function actOut(board, event, next) {
  await EFFECTS[event.kind]?.(board, event, next);
}
