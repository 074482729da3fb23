/** The page of one puzzle: its goal or its verdict, above the game's own board. */

import { loadBoard } from "../../games/index.js";
import { api } from "../../lib/api.js";
import { rulesOf } from "../../lib/rules.js";
import { gameTitle, houseRulesLine } from "../../table/describe.js";
import { say, t, tc } from "../../text/index.js";
import { button, iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { drawnOnce, island, mount } from "../../ui/patch.js";
import { addressOf, allPuzzles, DIFFICULTIES, whenDue } from "./choosing.js";
import { PuzzleController } from "./controller.js";

/** @import { PuzzleList, PuzzlePage } from "../../protocol.js" */

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
export async function showPuzzle(main, id, query, signal) {
  /** @type {[PuzzlePage, PuzzleList]} */
  const [puzzle, { theme_phrases }] = await Promise.all([api(`/puzzles/${encodeURIComponent(id)}`), allPuzzles()]);
  const solving = new PuzzleController(puzzle, await loadBoard(puzzle.game), query, signal);
  const theme = say(theme_phrases[puzzle.entry.theme]);
  const view = () =>
    h(
      "div",
      { class: "puzzle full-screen" },
      bar(solving, theme),
      panel(solving),
      h("div", { class: "puzzle-stage" }, island(solving.board.element)),
    );
  mount(main, view, { signal });
  solving.start();
}

/**
 * @param {PuzzleController} solving
 * @param {string} theme its title
 */
function bar(solving, theme) {
  const { puzzle, entry, query } = solving;
  const { difficulty, solved_by, status, due } = entry;
  const game = gameTitle(puzzle);
  // The theme is a clue, so it is kept back until the answer is known.
  const title = solving.isAnswerKnown || !difficulty || query.has("theme") ? theme : t("{game} puzzle", { game });
  const estimate = difficulty && t("{difficulty}: {bots} of 10 bots solve it", { difficulty: DIFFICULTIES[difficulty], bots: solved_by.length });
  const standing = status === "waiting" && due ? t("Comes back {when}", { when: whenDue(due) }) : estimate;
  const rules = () => drawnOnce("rules", () => set(rulesOf(puzzle), { tabindex: 0 }));
  return h(
    "div",
    { class: "puzzle-bar" },
    h("a", { class: "icon-button", href: `#${addressOf(query)}`, title: t("Back"), "aria-label": t("Back") }, icon("back")),
    h("div", {}, h("h1", {}, title), h("span", { class: "muted" }, [houseRulesLine(puzzle), standing].filter(Boolean).join(" · "))),
    iconButton("book", t("Rules"), () => openDialog(t("Rules of {game}", { game }), rules, { kind: "wide" })),
    iconButton("next", t("Skip"), () => solving.next()),
  );
}

/** @param {PuzzleController} solving */
function panel(solving) {
  const { puzzle, verdict, moves, answer } = solving;
  const text = verdict
    ? [h("h2", {}, solving.verdictTitle), " ", h("p", {}, say(verdict.text_phrase))]
    : [h("p", {}, say(puzzle.goal_phrase), " ", ownError(puzzle))];
  const reveal = answer.length === 0 && button(tc("of a puzzle", "Answer"), () => solving.reveal(), { kind: "quiet" });
  return h(
    "section",
    { class: "puzzle-panel", "aria-label": t("Puzzle"), "data-outcome": verdict && (verdict.is_right ? "right" : "wrong") },
    h("div", { class: "puzzle-text", tabindex: 0 }, text),
    h("div", { class: "puzzle-actions" }, !verdict && (moves.length > 0 ? button(t("Undo"), () => solving.retry()) : reveal)),
  );
}

/** The move that made this a puzzle, with the way to its review. @param {PuzzlePage} puzzle */
const ownError = ({ error }) =>
  error && [
    t("In the game: {move}.", { move: error.text_phrase }),
    " ",
    h("a", { href: `#/review/${error.review}/${error.index + 1}` }, t("Open its review")),
  ];
