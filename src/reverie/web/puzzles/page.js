/** One puzzle, on the game's own board. */

import { loadBoard } from "../games/index.js";
import { focusBoard } from "../games/shared/input.js";
import { spellOut } from "../games/shared/spell.js";
import { api } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h, one, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { pause } from "../lib/motion.js";
import { go } from "../lib/navigation.js";
import { announce, toastError } from "../lib/notices.js";
import { rulesOf } from "../lib/rules.js";
import { sound } from "../lib/sound.js";
import { capitalised, sentence } from "../lib/words.js";
import { highlightOf } from "../review/words.js";
import { gameTitle, houseRulesLine } from "../table/describe.js";
import { addressOf, allPuzzles, nextOf, whenDue } from "./choosing.js";

/** @import { Preview, PuzzleAttempt, PuzzlePage, PuzzleStep, PuzzleVerdict, Snapshot } from "../protocol.js" */
/** @import { BoardModule, Scene } from "../types.js" */

/** How long a turn is pointed at before it is acted out. */
const POINTING_MS = 1600;

/** @param {PuzzleStep[]} steps */
const inWords = (steps) => steps.map(({ text }) => text).join(", then ");

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
export async function showPuzzle(main, id, query, signal) {
  /** @type {[PuzzlePage, Awaited<ReturnType<typeof allPuzzles>>]} */
  const [puzzle, { themes }] = await Promise.all([api(`/puzzles/${encodeURIComponent(id)}`), allPuzzles()]);
  const page = new Puzzle(puzzle, themes[puzzle.entry.theme], await loadBoard(puzzle.game), query, signal);
  fill(main, page.element);
  page.start();
}

class Puzzle {
  /** @type {string[]} those made so far in this try */
  #moves = [];
  /** @type {PuzzleStep[]} once it has been asked for */
  #answer = [];
  #isBusy = false;
  #heading = h("h1");
  #facts = h("span", { class: "muted" });
  #title = h("h2");
  #text = h("p");
  #actions = h("div", { class: "puzzle-actions" });
  #panel = h("section", { class: "puzzle-panel", "aria-label": "Puzzle" }, h("div", { class: "puzzle-text", tabindex: 0 }, this.#title, " ", this.#text), this.#actions);
  /** @type {Snapshot} */
  #shown;
  #puzzle;
  #entry;
  #theme;
  #board;
  #query;
  #signal;

  /**
   * @param {PuzzlePage} puzzle
   * @param {string} theme its title
   * @param {BoardModule} game
   * @param {URLSearchParams} query
   * @param {AbortSignal} signal
   */
  constructor(puzzle, theme, game, query, signal) {
    this.#puzzle = puzzle;
    this.#entry = puzzle.entry;
    this.#shown = puzzle.start;
    this.#theme = theme;
    this.#query = query;
    this.#signal = signal;
    this.#board = game.createBoard({ onMove: (move) => this.#play(move) });
    const showRules = () => openDialog(`Rules of ${gameTitle(puzzle)}`, set(rulesOf(puzzle), { tabindex: 0 }), { kind: "wide" });
    const bar = h(
      "div",
      { class: "puzzle-bar" },
      h("a", { class: "icon-button", href: `#${addressOf(query)}`, title: "Back", "aria-label": "Back" }, icon("back")),
      h("div", {}, fill(this.#heading, `${gameTitle(puzzle)} puzzle`), this.#facts),
      iconButton("book", "Rules", showRules),
      iconButton("next", "Skip", () => this.#next()),
    );
    this.element = h("div", { class: "puzzle full-screen" }, bar, this.#panel, h("div", { class: "puzzle-stage" }, this.#board.element));
    this.#drawBar(false);
  }

  start() {
    this.#shown = this.#puzzle.start;
    this.#offer([], this.#puzzle.moves);
  }

  /**
   * @param {string[]} made
   * @param {Preview[]} moves
   */
  #offer(made, moves) {
    this.#moves = made;
    const rest = made.every((move, index) => move === this.#answer[index]?.move) ? this.#answer.slice(made.length) : [];
    this.#draw({ moves, highlight: rest[0]?.move, advice: rest.length > 0 ? `Answer: ${inWords(rest)}.` : null });
    const reveal = this.#answer.length === 0 && button("Answer", () => this.#reveal(), { kind: "quiet" });
    this.#say(null, "", this.#puzzle.goal, made.length > 0 ? button("Undo", () => this.#retry()) : reveal);
  }

  #retry() {
    if (this.#isBusy) return;
    this.start();
    focusBoard(this.#board.element);
  }

  /** The answer is pointed at, as a hint is, for the player to make. */
  #reveal() {
    return this.#request("answer", {}, ({ steps }) => {
      this.#answer = steps;
      this.#drawBar(true);
      this.start();
    });
  }

  /** @param {string} move */
  #play(move) {
    return this.#request("attempt", { moves: [...this.#moves, move] }, async ({ steps, moves, verdict }) => {
      await this.#actOut(steps.slice(-1), "Your turn");
      if (verdict) await this.#judge(verdict);
      else this.#offer(steps.map((step) => step.move), moves);
    });
  }

  /**
   * @param {"answer" | "attempt"} route
   * @param {object} body
   * @param {(attempt: PuzzleAttempt) => unknown} show
   */
  async #request(route, body, show) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#draw({ message: { title: "One moment…" } });
    try {
      /** @type {PuzzleAttempt} */
      const attempt = await api(`/puzzles/${this.#entry.id}/${route}`, body);
      this.#entry = attempt.entry;
      if (!this.#signal.aborted) await show(attempt);
    } catch (error) {
      toastError(error);
      this.start();
    }
    this.#isBusy = false;
    const onward = one(this.#board.element, ".prompt:not([data-active]) .primary");
    if (onward) onward.focus();
    else focusBoard(this.#board.element);
  }

  /** What a wrong turn allows stays marked on the table, to be studied. @param {PuzzleVerdict} verdict */
  async #judge({ is_right, text, reply, places }) {
    if (this.#signal.aborted) return;
    const [title, words] = [is_right ? "Right!" : "Not the best.", spellOut(this.#puzzle.game, text)];
    this.#drawBar(is_right);
    this.#say(is_right ? "right" : "wrong", title, words);
    announce(`${title} ${words}`);
    const highlight = highlightOf(reply.map(({ move }) => move)) || places.join(" ");
    const detail = reply.length > 0 ? sentence(inWords(reply)) : undefined;
    const again = { label: "Try again", primary: !is_right, run: () => this.#retry() };
    if (!is_right) {
      const actions = [again, { label: "Answer", run: () => this.#reveal() }];
      return this.#draw({ highlight, message: { title: detail ? "Next comes" : "Missed", detail, actions } });
    }
    sound("win");
    if (detail) {
      this.#draw({ highlight, message: { title: "The next turn", detail } });
      await pause(POINTING_MS);
      await this.#actOut(reply, "The next turn");
    }
    const actions = [again, { label: "Next", primary: true, run: () => this.#next() }];
    return this.#draw({ message: { title: this.#entry.status === "solved" ? "Solved" : "That is it", actions } });
  }

  /**
   * @param {PuzzleStep[]} steps
   * @param {string} title
   */
  async #actOut(steps, title) {
    for (const step of steps) {
      this.#draw({ message: { title } });
      for (const event of step.events) {
        if (this.#signal.aborted) return;
        const text = spellOut(this.#puzzle.game, event.text, this.#puzzle.names);
        announce(text);
        await this.#board.animate({ ...event, text }, step.table);
      }
      this.#shown = step;
    }
  }

  async #next() {
    try {
      await go(addressOf(this.#query, nextOf((await allPuzzles()).puzzles, this.#query, this.#puzzle.entry)));
    } catch (error) {
      toastError(error);
    }
  }

  /** The theme is a clue, so it is kept back until the answer is known. @param {boolean} isKnown */
  #drawBar(isKnown) {
    const { difficulty, solved_by, status, due } = this.#entry;
    if (isKnown || !difficulty || this.#query.has("theme")) fill(this.#heading, this.#theme);
    const estimate = difficulty && `${capitalised(difficulty)}: ${solved_by.length} of 10 bots solve it`;
    const standing = status === "waiting" && due ? `Comes back ${whenDue(due)}` : estimate;
    fill(this.#facts, [houseRulesLine(this.#puzzle), standing].filter(Boolean).join(" · "));
  }

  /**
   * @param {string | null} outcome
   * @param {string} title
   * @param {string} text
   * @param {HTMLElement | false} [action]
   */
  #say(outcome, title, text, action) {
    set(this.#panel, { "data-outcome": outcome });
    fill(set(this.#title, { hidden: !title }), title);
    fill(this.#text, text);
    fill(this.#actions, action);
  }

  /** @param {Partial<Scene>} marks */
  #draw(marks) {
    const { table, scores, to_move, winners } = this.#shown;
    const { names, seat } = this.#puzzle;
    this.#board.draw({ table, scores, to_move, winners, seat, players: names.map((name) => ({ name })), ...marks });
  }
}
