/** The Emlékek board: it draws a scene, and turns taps, drags and keys into one of the offered moves. */

import { iconButton } from "../../lib/controls.js";
import { confirmed } from "../../lib/dialog.js";
import { fill, h, set } from "../../lib/dom.js";
import { letterOf } from "../../lib/input.js";
import { sound } from "../../lib/sound.js";
import { capitalised, counted } from "../../lib/words.js";
import { readHighlight } from "../shared/highlight.js";
import { keepingFocus } from "../shared/input.js";
import { Pile } from "../shared/pieces.js";
import { PromptPanel } from "../shared/prompt.js";
import { spellOut } from "../shared/spell.js";
import { Choice } from "./choice.js";
import { actOut } from "./effects.js";
import { inspect } from "./inspect.js";
import { choiceMessage } from "./messages.js";
import { Sides } from "./sides.js";
import { bounds, Tableau } from "./tableau.js";

/** @import { GameEvent } from "../../protocol.js" */
/** @import { BoardHandlers, Scene } from "../../types.js" */
/** @import { CollectEvent, Collection, EmlekekSight, Space } from "./shapes.js" */

const IDLE_WARNING_TURNS = 3;
/** A narrow layout of this length takes a phone's whole height. */
const LONG_LAYOUT = 9;

export { scoreSheet } from "./sheet.js";

/** @param {BoardHandlers} [handlers] */
export const createBoard = (handlers = {}) => new EmlekekBoard(handlers);

export class EmlekekBoard {
  /** A private copy, which the effects change event by event. */
  scene = /** @type {Scene<EmlekekSight>} */ ({});
  /** @type {CollectEvent | null} a collection being shown as it is made */
  taking = null;
  tableau = new Tableau({
    tap: (space) => this.#tapSpace(space),
    trace: (from, to) => this.#trace(from, to),
    inspect: (space) => this.#inspect(space),
    resize: () => this.redraw(),
  });
  sides = new Sides({
    tap: (card) => this.#hold(card === this.#choice.card ? null : card),
    lift: (card) => this.#hold(card),
  });
  discards = new Pile("emlekek", "Discards", () => this.#discard());
  #prompt = new PromptPanel();
  #round = h("p", { class: "round" });
  #magnifier = iconButton("search", "Inspect a stack", () => this.#setInspecting(!this.#inspecting));
  #choice = new Choice([]);
  #inspecting = false;
  #remark = "";
  #onMove;

  /** @param {BoardHandlers} handlers */
  constructor({ onMove }) {
    this.#onMove = onMove;
    const extras = h("div", { class: "extras" }, this.#round, this.#magnifier, this.discards.element);
    const parts = [this.sides.rivals, extras, this.tableau.element, this.#prompt.element, this.sides.own];
    this.element = h("div", { class: "board emlekek" }, h("div", { class: "board-grid" }, parts));
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Scene<EmlekekSight>} scene */
  draw(scene) {
    const moves = scene.moves ?? [];
    if (moves.map(({ move }) => move).join() !== this.#choice.moves.map(({ move }) => move).join()) {
      this.#choice = new Choice(moves);
    }
    const isNewHighlight = scene.highlight !== this.scene.highlight;
    this.scene = { ...scene, table: structuredClone(scene.table) };
    this.redraw();
    if (isNewHighlight) this.tableau.scrollTo(readHighlight(scene.highlight).places[0]);
  }

  /**
   * @param {GameEvent} event
   * @param {EmlekekSight} next
   */
  animate(event, next) {
    this.scene.message &&= { title: this.scene.message.title, detail: event.log };
    this.redraw();
    this.tableau.scrollTo(event.places[0]);
    return actOut(this, event, next);
  }

  redraw() {
    const { table, message } = this.scene;
    const choice = this.#choice;
    const hint = readHighlight(this.scene.highlight);
    const { columns, rows } = bounds(table.spaces.filter(({ outside }) => !outside));
    const hasOpenHands = !table.sandman && table.hands.every(({ cards }) => cards);
    set(this.element, {
      "data-wide": columns > rows * 2,
      "data-long": Math.max(columns, rows) >= LONG_LAYOUT && Math.min(columns, rows) <= 3 && !hasOpenHands,
      "data-open-hands": hasOpenHands,
      "data-sandman": table.sandman !== null,
      "data-automatic": table.sandman?.automatic ?? false,
      "data-inspecting": this.#inspecting,
      "data-begun": choice.path.length > 0,
      "data-pointing": hint.places.length > 0,
    });
    set(this.#magnifier, { "aria-pressed": this.#inspecting });
    fill(this.#round, progress(table));
    keepingFocus(this.element, () => {
      this.#drawTableau(hint.places, hint.verb === "collect");
      this.sides.draw(this.scene, (card) => ({
        offered: choice.canUse(card),
        chosen: card === choice.card,
        hinted: hint.words.includes(card),
      }));
      const offered = choice.discards.length > 0 && !choice.discarding;
      this.discards.draw(table.discarded, null, { offered, hinted: hint.verb === "discard" && !choice.discarding });
      const active = choice.moves.length > 0;
      this.#prompt.show(active ? this.#message() : message, { active, hinted: hint.move });
    });
    this.#remark = "";
  }

  /** @param {string} name */
  space(name) {
    return this.scene.table.spaces.find(({ space }) => space === name);
  }

  /**
   * @param {string[]} hinted
   * @param {boolean} hintIsPath
   */
  #drawTableau(hinted, hintIsPath) {
    const { spaces, sandman } = this.scene.table;
    const choice = this.#choice;
    const path = this.taking?.places ?? choice.orderedPath;
    const collection = this.taking ?? choice.collection ?? null;
    const isNarrowing = this.taking !== null || (choice.isBegun && !collection);
    const { continuations: onward, otherDrops } = choice;
    this.tableau.draw(spaces, sandman?.marked ?? [], (each) => {
      const chosen = path.includes(each.space);
      const offered = onward.includes(each.space) || choice.moveAt(each.space) !== undefined;
      const faded = isNarrowing && !offered && !chosen;
      const tag = otherDrops.includes(each.space) ? "drop?" : fate(each, collection);
      return { offered, chosen, faded, hinted: hinted.includes(each.space), tag };
    });
    const isHint = path.length < 2 && hintIsPath;
    this.tableau.drawThread(
      (isHint ? hinted : path).flatMap((name) => this.space(name) ?? []),
      isHint,
    );
  }

  #message() {
    const cancel = { label: "Cancel", run: () => this.#setInspecting(false) };
    if (this.#inspecting)
      return { title: "Inspect a stack", detail: "Choose a stack to see its cards.", actions: [cancel] };
    const message = choiceMessage(this.scene.table, this.#choice, {
      play: (move) => this.#play(move),
      discard: () => this.#discard(),
      clear: () => this.#hold(null),
    });
    const advice = !this.#choice.isBegun && this.scene.advice;
    return { ...message, detail: this.#remark || advice || message.detail };
  }

  /** @param {string} space */
  #tapSpace(space) {
    const choice = this.#choice;
    const isIdle = choice.moves.length === 0;
    const hidesCards = (this.space(space)?.cards.length ?? 0) > 1;
    if (this.#inspecting || (isIdle && hidesCards)) return this.#inspect(space);
    if (isIdle) return;
    const move = choice.moveAt(space);
    if (move) return this.#play(move.move);
    if (choice.card || this.scene.table.phase === "opening") this.#remark = "Choose one of the marked spaces.";
    else if (choice.toggle(space)) sound("tap");
    else this.#remark = `No run or set on offer passes through ${space}.`;
    this.redraw();
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #trace(from, to) {
    const choice = this.#choice;
    if (choice.card || this.#inspecting) return;
    if (choice.path.at(-2) === to && choice.path.at(-1) === from) choice.path.pop();
    else if (choice.path.includes(from) || choice.extend(from) || choice.path.length === 0) choice.extend(to);
    this.redraw();
  }

  /** @param {string | null} card */
  #hold(card) {
    if (card !== null && !this.#choice.canUse(card)) return;
    if (card !== null) sound("tap");
    this.#choice.hold(card);
    this.#setInspecting(false);
  }

  #discard() {
    const { discards } = this.#choice;
    if (discards.length === 1 && discards[0].places.length === 0) return this.#play(discards[0].move);
    this.#choice.discarding = discards.length > 0;
    if (discards.length === 0 && this.#choice.moves.some(({ verb }) => verb === "discard")) {
      this.#remark = "Choose the card to discard first.";
    }
    this.redraw();
  }

  /** @param {string} move */
  async #play(move) {
    const choice = this.#choice;
    const preview = choice.moves.find((each) => each.move === move);
    if (preview?.fatal && choice.moves.length > 1) {
      const why = spellOut("emlekek", preview.warning ?? "");
      const yes = `${preview.verb === "end" ? "End the turn" : capitalised(preview.verb)} and lose`;
      if (!(await confirmed("Lose the game?", why, yes)) || choice !== this.#choice) return;
    }
    choice.hold(null);
    this.redraw();
    this.#onMove?.(move);
  }

  /** @param {boolean} on */
  #setInspecting(on) {
    this.#inspecting = on;
    this.redraw();
  }

  /** @param {string} name */
  #inspect(name) {
    const space = this.space(name);
    this.#setInspecting(false);
    if (space) inspect(`The cards at ${name}`, space, this.scene.table.sandman?.marked ?? []);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { target, ctrlKey, metaKey, altKey, repeat } = event;
    if (ctrlKey || metaKey || altKey || repeat) return;
    const key = letterOf(event) || event.key;
    const space = target instanceof HTMLElement && target.dataset.place;
    const { collection } = this.#choice;
    if (key === "Escape") this.#hold(null);
    else if (key === "i" && space) this.#inspect(space);
    else if (key === "d") this.#discard();
    else if (key === "c" && collection) this.#play(collection.move);
  }
}

/**
 * What a collection does with the top card of a space.
 * @param {Space} space
 * @param {Collection | null} collection
 */
function fate({ cards }, collection) {
  const top = cards.at(-1) ?? "";
  if (collection?.lost.includes(top)) return "lose";
  if (collection?.saved.includes(top)) return "save";
  return collection?.kept.includes(top) ? "keep" : undefined;
}

/** @param {EmlekekSight} table */
function progress({ round, rounds, sandman, idle_turns, idle_limit, phase }) {
  const left = idle_limit - idle_turns;
  const warn = left <= IDLE_WARNING_TURNS && idle_turns > 0 && !["over", "deal"].includes(phase);
  return [
    !sandman && rounds > 1 && h("span", {}, `Round ${Math.max(round, 1)} of ${rounds}`),
    warn && h("strong", {}, `Ends in ${counted(left, "idle turn")}`),
  ];
}
