/** The Emlékek board: it draws a scene, and turns taps, drags and keys into one of the offered moves. */

import { t, tn } from "../../text/index.js";
import { iconButton } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { h, one, set } from "../../ui/dom.js";
import { letterOf } from "../../ui/input.js";
import { drawnFrom, patch } from "../../ui/patch.js";
import { sound } from "../../ui/sound.js";
import { readHighlight } from "../shared/highlight.js";
import { keepingFocus } from "../shared/input.js";
import { pile } from "../shared/pieces.js";
import { PromptPanel, sayAt, warningAmong } from "../shared/prompt.js";
import { Choice } from "./choice.js";
import { actOut } from "./effects.js";
import { choiceMessage } from "./messages.js";
import { Sides } from "./sides.js";
import { inspect } from "./stack.js";
import { bounds, Tableau } from "./tableau.js";

/** @import { GameEvent } from "../../protocol.js" */
/** @import { BoardHandlers, Message, Scene } from "../../types.js" */
/** @import { CollectEvent, Collection, EmlekekSight, Space } from "./shapes.js" */
/** @import { Highlight } from "../shared/highlight.js" */

const IDLE_WARNING_TURNS = 3;
/** A narrow layout of this length takes a phone's whole height. */
const LONG_LAYOUT = 9;
/** And one of this length takes the whole width of a phone on its side. */
const LINE_LAYOUT = 12;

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
  #prompt = new PromptPanel();
  #extras = h("div", { class: "extras" });
  #choice = new Choice([]);
  #inspecting = false;
  #onMove;

  /** @param {BoardHandlers} handlers */
  constructor({ onMove }) {
    this.#onMove = onMove;
    const parts = [this.sides.rivals, this.#extras, this.tableau.element, this.#prompt.element, this.sides.own];
    this.element = h("div", { class: "board emlekek" }, h("div", { class: "board-grid" }, parts));
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Scene<EmlekekSight>} scene */
  draw(scene) {
    const moves = scene.moves ?? [];
    if (moves.map(({ move }) => move).join() !== this.#choice.moves.map(({ move }) => move).join()) {
      this.#choice = new Choice(moves);
    }
    // New advice must be read, and a finished path would fill the prompt with its outcome instead.
    if (scene.advice && scene.advice !== this.scene.advice) this.#choice.hold(this.#choice.card);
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
    this.scene.message &&= { title: this.scene.message.title, detail: sayAt(this.scene, event.log_phrase) };
    this.redraw();
    this.tableau.scrollTo(event.places[0]);
    return actOut(this, event, next);
  }

  redraw() {
    const { table, message } = this.scene;
    const choice = this.#choice;
    const hint = readHighlight(this.scene.highlight);
    const { columns, rows } = bounds(table.spaces.filter(({ outside }) => !outside));
    const length = Math.min(columns, rows) <= 3 ? Math.max(columns, rows) : 0;
    const hasOpenHands = !table.sandman && table.hands.every(({ cards }) => cards);
    set(this.element, {
      "data-wide": columns > rows * 2,
      "data-long": length >= LONG_LAYOUT && !hasOpenHands,
      "data-line": length >= LINE_LAYOUT,
      "data-open-hands": hasOpenHands,
      "data-sandman": table.sandman !== null,
      "data-automatic": table.sandman?.automatic ?? false,
      "data-inspecting": this.#inspecting,
      "data-begun": choice.path.length > 0,
      "data-pointing": hint.places.length > 0,
    });
    keepingFocus(this.element, () => {
      this.#drawTableau(hint.places, hint.verb === "collect");
      this.sides.draw(this.scene, (card) => ({
        offered: choice.canUse(card),
        chosen: card === choice.card,
        hinted: hint.words.includes(card),
      }));
      this.#drawExtras(hint);
      const active = choice.moves.length > 0;
      this.#prompt.show(active ? this.#message() : message, { active, hinted: hint.move });
    });
  }

  /** Where the discards lie. */
  get discards() {
    return one(this.#extras, ".pile .piece");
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
      const fate = otherDrops.includes(each.space) ? "drop?" : fateOf(each, collection);
      return { offered, chosen, faded, hinted: hinted.includes(each.space), fate };
    });
    const isHint = path.length < 2 && hintIsPath;
    this.tableau.drawThread(
      (isHint ? hinted : path).flatMap((name) => this.space(name) ?? []),
      isHint,
    );
  }

  /** @param {Highlight} hint */
  #drawExtras(hint) {
    const { table } = this.scene;
    const { discards, discarding } = this.#choice;
    const look = { offered: discards.length > 0 && !discarding, hinted: hint.verb === "discard" && !discarding };
    const magnifier = () => iconButton("search", t("Inspect a stack"), () => this.#setInspecting(!this.#inspecting));
    const contents = { id: "Discards", name: t("Discards"), count: table.discarded };
    patch(
      this.#extras,
      h("p", { class: "round" }, progress(table)),
      drawnFrom("magnifier", this.#inspecting, () => set(magnifier(), { "aria-pressed": this.#inspecting })),
      drawnFrom("discards", [contents, look], () => pile("emlekek", contents, look, () => this.#discard())),
    );
  }

  /** @returns {Message} */
  #message() {
    if (this.#inspecting) {
      const cancel = { label: t("Cancel"), run: () => this.#setInspecting(false) };
      return { title: t("Inspect a stack"), detail: t("Choose a stack to see its cards."), actions: [cancel] };
    }
    const message = choiceMessage(this.scene, this.#choice, {
      play: (move) => this.#play(move),
      discard: () => this.#discard(),
      clear: () => this.#hold(null),
    });
    return { ...message, detail: this.#choice.remark || message.detail };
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
    if (choice.card || this.scene.table.phase === "opening") choice.remark = t("Choose one of the marked spaces.");
    else if (choice.toggle(space)) sound("tap");
    else choice.remark = t("No run or set on offer passes through {place}.", { place: space });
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
      this.#choice.remark = t("Choose the card to discard first.");
    }
    this.redraw();
  }

  /** @param {string} move */
  async #play(move) {
    const choice = this.#choice;
    const preview = choice.moves.find((each) => each.move === move);
    if (preview?.fatal && choice.moves.length > 1) {
      const isSure = await confirmed(t("Lose the game?"), warningAmong(this.scene, [preview]) ?? "", losingLabel(preview.verb));
      if (!isSure || choice !== this.#choice) return;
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
    if (space) inspect(space, this.scene.table.sandman?.marked ?? []);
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
function fateOf({ cards }, collection) {
  const top = cards.at(-1) ?? "";
  if (collection?.lost.includes(top)) return "lose";
  if (collection?.saved.includes(top)) return "save";
  return collection?.kept.includes(top) ? "keep" : undefined;
}

/** The button that goes ahead with a move that loses the game. @param {string} verb */
function losingLabel(verb) {
  if (verb === "collect") return t("Collect and lose");
  if (verb === "pass") return t("Pass and lose");
  return verb === "end" ? t("End the turn and lose") : t("Move and lose");
}

/** Which round this is, and the turn limit once it is near. @param {EmlekekSight} table */
function progress({ round, rounds, sandman, idle_turns, idle_limit, phase }) {
  const left = idle_limit - idle_turns;
  const warn = left <= IDLE_WARNING_TURNS && idle_turns > 0 && !["over", "deal"].includes(phase);
  return [
    !sandman && rounds > 1 && h("span", {}, t("Round {round} of {rounds}", { round: Math.max(round, 1), rounds })),
    warn && h("strong", {}, tn("Ends in {count} idle turn", "Ends in {count} idle turns", left)),
  ];
}
