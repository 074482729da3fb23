/** How many puzzles are solved, and a choice among the rest. */

import { offerOfKind } from "../games/index.js";
import { field, segments, select } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { capitalised, counted } from "../lib/words.js";
import { addressOf, allPuzzles, chosen, FILTERS, nextOf, whenDue } from "./choosing.js";

/** @import { PuzzleEntry } from "../protocol.js" */

const DIFFICULTIES = ["easy", "medium", "hard"];
const DIFFICULTY_HELP =
  "Difficulty is an estimate from how many of the ten bots find the answer, and was not measured on people. " +
  "Bots are in no hurry to win a solitaire, so a hard puzzle there may be easier for you.";

/**
 * @param {HTMLElement} main
 * @param {URLSearchParams} query
 */
export async function showList(main, query) {
  const { themes, puzzles } = await allPuzzles();
  const standing = h("div", { class: "stack puzzle-standing" });
  const kinds = [...new Set(puzzles.map(({ kind }) => kind))].sort();
  const known = { kind: kinds, theme: Object.keys(themes), difficulty: DIFFICULTIES };
  for (const key of FILTERS) if (!known[key].includes(query.get(key) ?? "")) query.delete(key);
  const draw = () => {
    history.replaceState(null, "", `#${addressOf(query)}`);
    const next = nextOf(puzzles, query);
    const start = h(next ? "a" : "button", { class: "button primary", ...(next ? { href: `#${addressOf(query, next)}` } : { disabled: true }) }, "Solve one");
    fill(standing, start, h("p", { class: "help", role: "status" }, progress(chosen(puzzles, query))));
  };
  /** @type {(key: (typeof FILTERS)[number], label: (value: string) => string) => [[string, string][], string, (value: string) => void]} */
  const filter = (key, label) => [
    ["", ...known[key]].map((value) => [value, value ? label(value) : "Any"]),
    query.get(key) ?? "",
    (value) => {
      if (value) query.set(key, value);
      else query.delete(key);
      draw();
    },
  ];
  draw();
  const controls = [
    segments("Game", ...filter("kind", (kind) => offerOfKind(kind)?.title ?? kind)),
    field("Theme", select(...filter("theme", (theme) => themes[theme]))),
    segments("Difficulty", ...filter("difficulty", capitalised)),
    h("p", { class: "help" }, DIFFICULTY_HELP),
  ];
  fill(
    main,
    h(
      "div",
      { class: "page puzzle-list" },
      h("header", {}, h("h1", {}, "Puzzles"), h("p", { class: "muted" }, "Find the best turn. All that you need is on the table.")),
      standing,
      h("div", { class: "panel stack" }, controls),
      h("p", { class: "help" }, "Moves of yours that a ", h("a", { href: "#/history" }, "review"), " flags come back here too. Any puzzle that you miss returns after a day, then three, then weekly, until you solve it."),
    ),
  );
}

/** @param {PuzzleEntry[]} puzzles */
function progress(puzzles) {
  if (puzzles.length === 0) return "There are no such puzzles.";
  const [solved, due, waiting] = ["solved", "due", "waiting"].map((wanted) => puzzles.filter(({ status }) => status === wanted));
  const soonest = Math.min(...waiting.map((each) => each.due ?? Infinity));
  return [
    `${solved.length} of ${puzzles.length} solved.`,
    due.length > 0 && ` ${counted(due.length, "puzzle")} ${due.length > 1 ? "are" : "is"} due, from your own misses.`,
    waiting.length > 0 && ` ${waiting.length} will come back${waiting.length > 1 ? ", the first" : ""} ${whenDue(soonest)}.`,
  ];
}
