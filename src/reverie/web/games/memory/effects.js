/** Acting out Memory's events. Each effect moves cards on the board's own copy of the table, as the event reports. */

import { cardElement } from "../../cards/index.js";
import { t } from "../../text/index.js";
import { all } from "../../ui/dom.js";
import { arrive, fly, pause, pauseToRead, playback, rise, turnOver } from "../../ui/motion.js";
import { settings, UNTIL_DISMISSED } from "../../lib/settings.js";
import { sound } from "../../ui/sound.js";
import { sayAt } from "../shared/prompt.js";

/** @import { GameEvent } from "../../protocol.js" */
/** @import { MatchEvent, MemorySight } from "./shapes.js" */
/** @import { MemoryBoard } from "./board.js" */
/** @typedef {GameEvent & { seat: number }} SeatEvent */
/** @typedef {(board: MemoryBoard, event: SeatEvent, next: MemorySight) => Promise<void>} Effect */

/** @param {string | undefined} card */
const face = (card) => cardElement("memory", card ?? null);

/**
 * Give the player time to take in what someone else did.
 * @type {(board: MemoryBoard, event: SeatEvent, milliseconds: number) => Promise<void>}
 */
const pauseIfNews = (board, event, milliseconds) => pause(event.seat === board.scene.seat ? 0 : milliseconds);

/** @type {(board: MemoryBoard, name: string, filled: boolean) => void} */
function setFilled(board, name, filled) {
  Object.assign(board.scene.table.rows.flat().find(({ slot }) => slot === name) ?? {}, { filled, hidden: null });
  board.redraw();
}

/** @type {(board: MemoryBoard, event: SeatEvent, to: Element | null) => Promise<void>} */
async function leaveHand(board, { seat, cards: [card] }, to) {
  const flight = fly(face(card), board.hand(seat).anchor(card), to);
  const hand = board.scene.table.hands[seat];
  Object.assign(hand, { count: hand.count - 1, cards: hand.cards?.filter((other) => other !== card) ?? null });
  board.redraw();
  await flight;
  sound("card");
}

/** @type {(board: MemoryBoard, event: SeatEvent, from: Element | null) => Promise<void>} */
async function enterHand(board, { seat, cards: [card] }, from) {
  await fly(face(card), from, board.hand(seat).anchor());
  const hand = board.scene.table.hands[seat];
  hand.count += 1;
  if (card) hand.cards?.push(card);
  if (seat === board.scene.seat) board.newest = card;
  board.redraw();
}

/** @type {Effect} */
async function deal(board, { seat }, next) {
  Object.assign(board.scene.table, { deck: next.deck }).hands[seat] = structuredClone(next.hands[seat]);
  board.redraw();
  const cards = all(board.hand(seat).element, ".piece, .backs > *");
  await Promise.all(cards.map((card, index) => arrive(card, board.anchor("Deck"), index * 30)));
}

/** @type {Effect} */
async function lay(board, event) {
  const [slot] = event.places;
  const isOpening = board.scene.table.phase === "row";
  // Rows are laid quickly, and your own lies there already.
  if (!isOpening) await leaveHand(board, event, board.anchor(slot));
  setFilled(board, slot, true);
  await pauseIfNews(board, event, isOpening ? 90 : 500);
}

/** @type {Effect} */
async function match(board, event) {
  const { places, cards, hit } = /** @type {SeatEvent & MatchEvent} */ (event);
  /** @param {boolean} up */
  const turn = (up) =>
    Promise.all(
      places.map((slot, index) =>
        turnOver(board.anchor(slot), () => {
          if (up) board.shown.set(slot, cards[index]);
          else board.shown.delete(slot);
          board.redraw();
        }),
      ),
    );
  for (const slot of places) board.shown.set(slot, null);
  board.redraw();
  await pauseIfNews(board, event, 600);
  await turn(true);
  sound(hit ? "gain" : "miss");
  await (hit ? pauseToRead(1400) : holdShown(board));
  if (hit) await takeSet(board, event);
  else await turn(false);
}

/** @type {(board: MemoryBoard, event: SeatEvent) => Promise<void>} */
async function takeSet(board, { places, cards, seat }) {
  const plate = board.plate(seat);
  const flights = places.map((slot, index) => fly(face(cards[index]), board.anchor(slot), plate, index * 90));
  board.shown.clear();
  for (const slot of places) setFilled(board, slot, false);
  await Promise.all(flights);
  board.scene.scores[seat] += 1;
  board.redraw();
  rise(t("A set!"), plate);
}

/**
 * Leave shown cards up for as long as the player has chosen, or until they have seen enough.
 * @param {MemoryBoard} board
 */
async function holdShown(board) {
  if (playback.skipping) return;
  const { message } = board.scene;
  await new Promise((resolve) => {
    playback.release = () => resolve(null);
    if (settings.showSeconds !== UNTIL_DISMISSED) setTimeout(resolve, settings.showSeconds * 1000);
    board.holding = {
      title: t("No match"),
      detail: message?.detail,
      actions: [{ label: t("Got it"), run: playback.release }],
    };
    board.redraw();
  });
  board.holding = null;
}

/** @type {Effect} */
async function discard(board, event) {
  await leaveHand(board, event, board.anchor("Discards"));
  const { table } = board.scene;
  table.discard = { count: table.discard.count + 1, top: event.cards[0] };
  board.redraw();
  if (event.seat !== board.scene.seat) await pauseToRead(800);
}

/** @type {Effect} */
async function draw(board, event) {
  const { table } = board.scene;
  const isFromDeck = event.kind === "draw";
  if (isFromDeck) table.deck -= 1;
  else table.discard.count -= 1;
  board.redraw();
  await enterHand(board, event, board.anchor(isFromDeck ? "Deck" : "Discards"));
  await pauseIfNews(board, event, isFromDeck ? 300 : 900);
}

/** @type {Effect} */
async function take(board, event) {
  const [slot] = event.places;
  board.shown.set(slot, null);
  board.redraw();
  await pauseIfNews(board, event, 700);
  board.shown.clear();
  setFilled(board, slot, false);
  await enterHand(board, event, board.anchor(slot));
}

/** @type {Effect} */
async function shuffle(board) {
  const { table } = board.scene;
  const cards = Math.min(table.discard.count, 6);
  table.discard = { count: 0, top: null };
  board.redraw();
  await Promise.all(
    Array.from({ length: cards }, (_, i) => fly(face(undefined), board.anchor("Discards"), board.anchor("Deck"), i * 90)),
  );
}

/** A voice in the vote. @type {Effect} */
async function vote(board, event) {
  /** @type {Record<string, string>} */
  const sayings = { propose: t("End the game?"), agree: t("Agreed"), refuse: t("Play on") };
  rise(sayings[event.kind], board.plate(event.seat));
  if (event.kind === "refuse") board.refusal = sayAt(board.scene, event.text_phrase);
  await pauseIfNews(board, event, 1100);
}

/** @type {Record<string, Effect | undefined>} */
const EFFECTS = {
  deal,
  lay,
  match,
  discard,
  draw,
  retrieve: draw,
  take,
  shuffle,
  propose: vote,
  agree: vote,
  refuse: vote,
};

/** @type {(board: MemoryBoard, event: GameEvent, next: MemorySight) => Promise<void>} */
export async function actOut(board, event, next) {
  await EFFECTS[event.kind]?.(board, { ...event, seat: event.seat ?? 0 }, next);
}
