/** The Memory board: it draws a scene, and turns taps, drags and keys into one of the offered moves. */

import { cardLabel } from "../../cards/index.js";
import { settings, UNTIL_DISMISSED } from "../../lib/settings.js";
import { t, tc, tn } from "../../text/index.js";
import { h, one, set } from "../../ui/dom.js";
import { playback } from "../../ui/motion.js";
import { island, patch } from "../../ui/patch.js";
import { sound } from "../../ui/sound.js";
import { readHighlight } from "../shared/highlight.js";
import { arrowKeys, keepingFocus } from "../shared/input.js";
import { drawnCard, faceDown, HandFan, pieceButton, pile, plate, seatsFrom } from "../shared/pieces.js";
import { PromptPanel, sayAt } from "../shared/prompt.js";
import { sheet } from "../shared/sheet.js";
import { Choice, RowDraft } from "./choice.js";
import { actOut } from "./effects.js";
import { choiceMessage, rowMessage } from "./messages.js";

/** @import { GameEvent, LaidRow } from "../../protocol.js" */
/** @import { BoardHandlers, Message, Scene } from "../../types.js" */
/** @import { MemorySight, Slot } from "./shapes.js" */

/** The turn limit is shown from this many turns before it. */
const IDLE_WARNING_TURNS = 10;

/** @param {BoardHandlers} [handlers] */
export const createBoard = (handlers = {}) => new MemoryBoard(handlers);

/** @param {Scene} scene */
export const scoreSheet = (scene) => sheet(scene, [[t("Sets"), scene.scores]]);

export class MemoryBoard {
  /** A private copy, which the effects change event by event. */
  scene = /** @type {Scene<MemorySight>} */ ({});
  /** @type {Map<string, string | null>} slots singled out by an effect, with the card if it is face up just now */
  shown = new Map();
  /** @type {string | null} the card that was last seen to come to your hand */
  newest = null;
  /** @type {Message | null} what an effect says while it waits for the player */
  holding = null;
  /** Who refused to end the game. It is said until the next move. */
  refusal = "";
  /** @type {HandFan[]} */
  #hands = [];
  #rows = h("div", { class: "rows" });
  #progress = h("p", { class: "round" });
  #own = h("div", { class: "own" });
  #refreshKeys = arrowKeys(this.#rows);
  #prompt = new PromptPanel();
  #choice = new Choice([]);
  /** @type {RowDraft | null} the last arrangement, which is kept in case the row is refused and offered again */
  #arrangement = null;
  /** @type {string | null} a card being dragged to a slot */
  #lifted = null;
  #handlers;

  /** @param {BoardHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    const parts = [h("div", { class: "field-of-play" }, this.#rows), this.#progress, this.#prompt.element, this.#own];
    this.element = h("div", { class: "board memory" }, h("div", { class: "board-grid" }, parts));
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#clear());
    this.element.addEventListener("pointerdown", () => (this.#lifted = null));
  }

  /** @param {Scene<MemorySight>} scene */
  draw(scene) {
    const moves = scene.row ? [] : (scene.moves ?? []);
    if (JSON.stringify(moves) !== JSON.stringify(this.#choice.moves)) this.#choice = new Choice(moves);
    if (scene.seat !== this.scene.seat) this.newest = null;
    if (scene.row && !this.#arrangement?.isFor(scene.row)) this.#arrangement = new RowDraft(scene.row);
    this.scene = { ...scene, table: structuredClone(scene.table), scores: [...scene.scores] };
    if (scene.table.phase === "row") for (const row of scene.laid ?? []) layEarly(this.scene.table, row);
    this.redraw();
  }

  /**
   * @param {GameEvent} event
   * @param {MemorySight} next
   */
  animate(event, next) {
    this.refusal = "";
    this.scene.message &&= { title: this.scene.message.title, detail: sayAt(this.scene, event.text_phrase) };
    this.redraw();
    return actOut(this, event, next);
  }

  redraw() {
    const { table, seat } = this.scene;
    const [near, ...far] = seatsFrom(table.rows.length, seat);
    set(this.element, { "data-players": table.rows.length, "--slots": table.rows[0].length, "--rivals": far.length });
    keepingFocus(this.element, () => {
      const rivals = h("div", { class: "rivals" }, far.map((each) => this.#side(each, false)));
      patch(this.#rows, rivals, this.#piles(), h("div", { class: "near" }, this.#side(near, true)));
      patch(this.#own, island(this.hand(near).element));
      patch(this.#progress, progress(table));
      for (const each of [near, ...far]) this.#drawHand(each);
      this.#refreshKeys();
      this.#drawPrompt();
    });
  }

  /** @param {number} seat */
  hand(seat) {
    const handlers = { tap: this.#tapCard.bind(this), lift: this.#liftCard.bind(this) };
    return (this.#hands[seat] ??= new HandFan("memory", handlers));
  }

  /** @param {number} seat */
  plate(seat) {
    return one(this.#rows, `.side[data-key="${seat}"] .plate`);
  }

  /** Where a card lies in a slot, or on the pile "Deck" or "Discards". @param {string} place */
  anchor(place) {
    return one(this.#rows, `:is([data-place="${place}"], [data-pile="${place}"]) .piece`);
  }

  /** The row that is being arranged. There is one only while the scene offers a row to lay. */
  get #draft() {
    return this.scene.row ? this.#arrangement : null;
  }

  /**
   * @param {number} seat
   * @param {boolean} isNear
   */
  #side(seat, isNear) {
    const { table, players, scores, to_move } = this.scene;
    const active = table.phase === "row" ? table.rows[seat].some(({ filled }) => !filled) : to_move === seat;
    const head = h(
      "div",
      { class: "side-head" },
      plate(players[seat], { active, ...setsOf(scores[seat], table.goal) }),
      !isNear && island(this.hand(seat).element),
    );
    const slots = table.rows[seat].map((slot) => this.#slot(slot));
    const row = h("div", { class: "row", role: "group", "aria-label": t("Row of {name}", { name: players[seat].name }) }, slots);
    return h("div", { class: "side", key: seat }, head, row);
  }

  /** @param {Slot} slot */
  #slot({ slot, filled, hidden }) {
    const drafted = this.#draft?.cards[this.#draftIndex(slot)];
    const faceUp = drafted ?? this.shown.get(slot);
    const look = this.#lookOf(slot);
    look.offered ||= drafted !== undefined || (slot === this.scene.table.gap && this.#choice.moves.length > 0);
    look.chosen ||= this.shown.has(slot);
    const card = faceUp ?? (filled ? hidden : null);
    const labels = [slot, card && cardLabel("memory", card), !faceUp && (filled ? t("face down") : tc("a place for a card", "empty"))];
    return pieceButton(
      { class: "slot", key: slot, "data-place": slot, onclick: () => this.#tapSlot(slot) },
      { labels, look, caption: h("span", { class: "slot-name" }, slot) },
      faceUp ? drawnCard("memory", faceUp) : filled && faceDown("memory", hidden),
    );
  }

  #piles() {
    const { deck, discard } = this.scene.table;
    return h(
      "div",
      { class: "piles" },
      pile("memory", { id: "Deck", name: t("Deck"), count: deck }, this.#lookOf("deck"), () => this.#pick("deck")),
      pile("memory", { id: "Discards", name: t("Discards"), ...discard }, this.#lookOf("discard"), () => this.#pick("discard")),
    );
  }

  /** @param {number} seat */
  #drawHand(seat) {
    const { table, players } = this.scene;
    const draft = seat === this.scene.seat ? this.#draft : null;
    const cards = table.hands[seat].cards?.filter((card) => !draft?.cards.includes(card)) ?? null;
    this.hand(seat).draw({ cards, count: cards?.length ?? table.hands[seat].count }, players[seat].name, (card) => ({
      ...this.#lookOf(card),
      ...(draft && { offered: draft.missing > 0 }),
      tag: card === (this.scene.picked_up ?? this.newest) ? tc("a card in a hand", "new") : undefined,
    }));
  }

  #drawPrompt() {
    const draft = this.#draft;
    const isChoosing = this.#choice.moves.length > 0;
    const commands = { play: this.#play.bind(this), clear: this.#clear.bind(this) };
    let message = this.holding ?? this.scene.message;
    if (draft) message = rowMessage(draft, this.scene.advice, () => this.#handlers.onRow?.(draft.cards.flatMap((card) => card ?? [])));
    else if (isChoosing) message = choiceMessage(this.scene, this.#choice, commands);
    if (message && this.refusal && !this.#choice.first && !this.scene.advice) message = { ...message, detail: this.refusal };
    this.#prompt.show(message, { active: isChoosing || draft !== null, hinted: this.scene.highlight ?? undefined });
  }

  /** @param {string} thing a slot, a hand card or a pile */
  #lookOf(thing) {
    const hinted = readHighlight(this.scene.highlight).words.includes(thing);
    return { offered: this.#choice.offers(thing), chosen: this.#choice.first === thing, hinted };
  }

  /** Which of the draft's cards goes in a slot: they fill your empty slots in order. Any other slot gives -1. @param {string} name */
  #draftIndex(name) {
    const { table, seat } = this.scene;
    return table.rows[seat ?? 0].filter(({ filled }) => !filled).findIndex(({ slot }) => slot === name);
  }

  /** @param {string} card */
  #tapCard(card) {
    if (!this.#draft) return this.#pick(card);
    this.#draft.place(card);
    sound("tap");
    this.redraw();
  }

  /** @param {string} card */
  #liftCard(card) {
    this.#lifted = card;
    if (this.#choice.moves.some(({ verb }) => verb === "draw")) this.#choice.first = card;
    this.redraw();
  }

  /** @param {string} slot */
  #tapSlot(slot) {
    if (this.holding && settings.showSeconds === UNTIL_DISMISSED) return playback.release();
    const lifted = this.#lifted;
    this.#lifted = null;
    if (!this.#draft) return this.#pick(lifted && slot === this.scene.table.gap ? lifted : slot);
    const index = this.#draftIndex(slot);
    if (index >= 0) this.#draft.cards[index] = lifted;
    this.redraw();
  }

  /** @param {string} thing */
  #pick(thing) {
    if (this.#choice.offers(thing)) sound("tap");
    const move = this.#choice.pick(thing);
    if (move) this.#play(move.move);
    else this.redraw();
  }

  #clear() {
    this.#choice.first = null;
    this.redraw();
  }

  /** @param {string} move */
  #play(move) {
    this.newest = null;
    this.#clear();
    this.#handlers.onMove?.(move);
  }
}

/**
 * A player's sets for their plate, and their way to the goal if the game has one.
 * @param {number} sets
 * @param {number} goal
 */
function setsOf(sets, goal) {
  if (!goal) return { score: sets, unit: tn("set", "sets", sets) };
  const pips = Array.from({ length: goal }, (_, index) => h("i", { "data-won": index < sets }));
  return { score: sets, unit: t("of {goal}", { goal }), meter: h("span", { class: "pips", "aria-hidden": true }, pips) };
}

/** What will end the game: the turn limit once it is near, and until then any goal. @param {MemorySight} table */
function progress({ goal, idle_limit, idle_turns, phase }) {
  const left = idle_limit - idle_turns;
  if (phase === "over") return null;
  if (left <= IDLE_WARNING_TURNS) {
    return h("strong", {}, tn("Ends in {count} turn without a set", "Ends in {count} turns without a set", left));
  }
  return goal > 0 && tn("The first to make {count} set wins", "The first to make {count} sets wins", goal);
}

/**
 * Show a row as laid, though its moves are waiting for the rows before it.
 * @param {MemorySight} table
 * @param {LaidRow} row
 */
function layEarly({ rows, hands }, { seat, cards }) {
  const hand = hands[seat];
  hand.count -= rows[seat].filter(({ filled }) => !filled).length;
  hand.cards &&= hand.cards.filter((card) => !cards?.includes(card));
  for (const slot of rows[seat]) slot.filled = true;
}
