/** The Memory board: it draws a scene, and turns taps, drags and keys into one of the offered moves. */

import { cardElement, cardLabel } from "../../cards/index.js";
import { fill, h, keyed, one, refill, set } from "../../lib/dom.js";
import { playback } from "../../lib/motion.js";
import { settings, UNTIL_DISMISSED } from "../../lib/settings.js";
import { sound } from "../../lib/sound.js";
import { counted } from "../../lib/words.js";
import { readHighlight } from "../shared/highlight.js";
import { arrowKeys, keepingFocus } from "../shared/input.js";
import { drawPlate, faceDown, HandFan, mark, pieceButton, pieceOf, Pile, seatsFrom } from "../shared/pieces.js";
import { PromptPanel } from "../shared/prompt.js";
import { sheet } from "../shared/sheet.js";
import { Choice, RowDraft } from "./choice.js";
import { actOut } from "./effects.js";
import { choiceMessage, rowMessage } from "./messages.js";

/** @import { GameEvent, LaidRow } from "../../protocol.js" */
/** @import { BoardHandlers, Message, Scene } from "../../types.js" */
/** @import { MemorySight, Slot } from "./shapes.js" */
/** @import { Highlight } from "../shared/highlight.js" */

const IDLE_WARNING_TURNS = 10;

/** @param {BoardHandlers} [handlers] */
export const createBoard = (handlers = {}) => new MemoryBoard(handlers);

/** @param {Scene} scene */
export const scoreSheet = (scene) => sheet(scene, [["Sets", scene.scores]]);

export class MemoryBoard {
  /** A private copy, which the effects change event by event. */
  scene = /** @type {Scene<MemorySight>} */ ({});
  /** @type {Map<string, string | null>} slots singled out by an effect, with the card if it is face up just now */
  shown = new Map();
  /** @type {string | null} the card that came to your hand last */
  newest = null;
  /** @type {Message | null} what an effect says while it waits for the player */
  holding = null;
  /** @type {RowDraft | null} */
  draft = null;
  deck = new Pile("memory", "Deck", () => this.#pick("deck"));
  discards = new Pile("memory", "Discards", () => this.#pick("discard"));
  /** @type {{ element: HTMLElement, head: HTMLElement, plate: HTMLElement, row: HTMLElement, hand: HandFan }[]} */
  #sides = [];
  #rivals = h("div", { class: "rivals" });
  #near = h("div", { class: "near" });
  #own = h("div", { class: "own" });
  #idle = h("p", { class: "round" });
  #piles = h("div", { class: "piles" }, this.deck.element, this.discards.element, this.#idle);
  #rows = h("div", { class: "rows" }, this.#rivals, this.#piles, this.#near);
  #refreshKeys = arrowKeys(this.#rows);
  #prompt = new PromptPanel();
  #choice = new Choice([]);
  /** @type {string | null} a card being dragged to the row draft */
  #lifted = null;
  #handlers;

  /** @param {BoardHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    const parts = [h("div", { class: "field-of-play" }, this.#rows), this.#prompt.element, this.#own];
    this.element = h("div", { class: "board memory" }, h("div", { class: "board-grid" }, parts));
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#clear());
    this.element.addEventListener("pointerdown", () => (this.#lifted = null));
  }

  /** @param {Scene<MemorySight>} scene */
  draw(scene) {
    const moves = scene.row ? [] : (scene.moves ?? []);
    if (JSON.stringify(moves) !== JSON.stringify(this.#choice.moves)) this.#choice = new Choice(moves);
    if (scene.seat !== this.scene.seat) this.newest = null;
    if (scene.table.phase !== "row" || scene.seat !== this.draft?.seat) this.draft = null;
    if (scene.row) Object.assign((this.draft ??= new RowDraft(scene.row.slots, scene.seat)), { isLaid: false });
    this.scene = { ...scene, table: structuredClone(scene.table), scores: [...scene.scores] };
    if (scene.table.phase === "row") for (const row of scene.laid ?? []) layEarly(this.scene.table, row);
    this.redraw();
  }

  /**
   * @param {GameEvent} event
   * @param {MemorySight} next
   */
  animate(event, next) {
    this.scene.message &&= { title: this.scene.message.title, detail: event.text };
    this.redraw();
    return actOut(this, event, next);
  }

  redraw() {
    const { table, seat } = this.scene;
    const hint = readHighlight(this.scene.highlight);
    const [near, ...far] = seatsFrom(table.rows.length, seat);
    const turnsLeft = table.idle_limit - table.idle_turns;
    const warn = turnsLeft <= IDLE_WARNING_TURNS && table.phase !== "over";
    set(this.element, { "data-players": table.rows.length, "--slots": table.rows[0].length, "--rivals": far.length });
    fill(this.#idle, warn && h("strong", {}, `Ends in ${counted(turnsLeft, "turn")} without a set`));
    keepingFocus(this.element, () => {
      keyed(this.#rivals, far.map(String), (key) => this.side(Number(key)).element);
      keyed(this.#near, [String(near)], () => this.side(near).element);
      for (const each of [near, ...far]) this.#drawSide(each, each === near, hint);
      this.deck.draw(table.deck, null, this.#lookOf("deck", hint));
      this.discards.draw(table.discard.count, table.discard.top, this.#lookOf("discard", hint));
      this.#refreshKeys();
      this.#drawPrompt(hint);
    });
  }

  /** @param {number} seat */
  side(seat) {
    while (this.#sides.length <= seat) {
      const hand = new HandFan("memory", { tap: (card) => this.#tapCard(card), lift: (card) => this.#liftCard(card) });
      const [plate, row] = [h("div"), h("div", { class: "row", role: "group" })];
      const head = h("div", { class: "side-head" }, plate);
      this.#sides.push({ element: h("div", { class: "side" }, head, row), head, plate, row, hand });
    }
    return this.#sides[seat];
  }

  /** @param {string} slot */
  anchor(slot) {
    return one(this.#rows, `[data-place="${slot}"] .piece`);
  }

  /**
   * @param {number} seat
   * @param {boolean} isNear
   * @param {Highlight} hint
   */
  #drawSide(seat, isNear, hint) {
    const { table, players, scores, to_move } = this.scene;
    const { head, plate, row, hand } = this.side(seat);
    const draft = isNear ? this.draft : null;
    const active =
      table.phase === "row" ? table.rows[seat].some(({ filled }) => !filled) && !draft?.isLaid : to_move === seat;
    drawPlate(plate, players[seat], { active, score: scores[seat], unit: scores[seat] === 1 ? "set" : "sets" });

    const cards = table.hands[seat].cards?.filter((card) => !draft?.cards.includes(card)) ?? null;
    const home = isNear ? this.#own : head;
    if (hand.element.parentNode !== home) home.append(hand.element);
    hand.draw({ cards, count: cards?.length ?? table.hands[seat].count }, players[seat].name, (card) => ({
      ...this.#lookOf(card, hint),
      ...(draft && { offered: !draft.isLaid && draft.missing > 0 }),
      tag: card === this.newest ? "new" : undefined,
    }));

    set(row, { "aria-label": `Row of ${players[seat].name}` });
    const slots = table.rows[seat];
    const create = (/** @type {string} */ slot) => {
      const onclick = () => this.#tapSlot(slot);
      return pieceButton({ class: "slot", "data-place": slot, onclick }, h("span", { class: "slot-name" }, slot));
    };
    keyed(
      row,
      slots.map(({ slot }) => slot),
      create,
    ).forEach((button, index) => this.#drawSlot(button, slots[index], draft?.cards[index], hint));
  }

  /**
   * @param {HTMLElement} button
   * @param {Slot} slot
   * @param {string | null | undefined} drafted the card in this slot of the row draft; undefined outside it
   * @param {Highlight} hint
   */
  #drawSlot(button, { slot, filled, hidden }, drafted, hint) {
    const drafting = drafted !== undefined && !this.draft?.isLaid;
    const faceUp = drafting ? drafted : this.shown.get(slot);
    const isDown = !faceUp && (filled || Boolean(drafted));
    refill(pieceOf(button), [faceUp, isDown, hidden], () =>
      faceUp ? cardElement("memory", faceUp) : isDown && faceDown("memory", hidden),
    );
    const down = hidden ? `${cardLabel("memory", hidden)}, face down` : "face down";
    const look = this.#lookOf(slot, hint);
    const isGap = slot === this.scene.table.gap && this.#choice.moves.length > 0;
    const offered = look.offered || drafting || isGap;
    mark(button, `${slot}, ${faceUp ? cardLabel("memory", faceUp) : isDown ? down : "empty"}`, {
      ...look,
      offered,
      chosen: look.chosen || this.shown.has(slot),
    });
  }

  /** @param {Highlight} hint */
  #drawPrompt(hint) {
    const drafting = this.draft && !this.draft.isLaid ? this.draft : null;
    const choosing = this.#choice.moves.length > 0;
    let message = this.holding ?? this.scene.message;
    if (drafting) message = rowMessage(drafting, this.scene.advice, () => this.#layRow(drafting));
    else if (choosing)
      message = choiceMessage(this.scene, this.#choice, this.newest, {
        play: (move) => this.#play(move),
        clear: () => this.#clear(),
      });
    this.#prompt.show(message, { active: choosing || drafting !== null, hinted: hint.move });
  }

  /**
   * @param {string} thing a slot, a hand card or a pile
   * @param {Highlight} hint
   */
  #lookOf(thing, hint) {
    const choice = this.#choice;
    return { offered: choice.offers(thing), chosen: choice.first === thing, hinted: hint.words.includes(thing) };
  }

  /** @param {string} card */
  #tapCard(card) {
    if (!this.draft) return this.#pick(card);
    if (!this.draft.isLaid) this.draft.place(card);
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
    const { table, seat } = this.scene;
    const lifted = this.#lifted;
    this.#lifted = null;
    if (!this.draft) return this.#pick(lifted && slot === table.gap ? lifted : slot);
    const index = table.rows[seat ?? 0].findIndex((each) => each.slot === slot);
    if (index >= 0 && !this.draft.isLaid) this.draft.cards[index] = lifted;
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

  /** @param {RowDraft} draft */
  #layRow(draft) {
    draft.isLaid = true;
    this.redraw();
    this.#handlers.onRow?.(draft.cards.flatMap((card) => card ?? []));
  }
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
