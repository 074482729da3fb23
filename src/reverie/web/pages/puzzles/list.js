/** How many puzzles are solved, and a choice among the rest. */

import { offerOfKind } from "../../games/index.js";
import { rich, say, t, tc, tn } from "../../text/index.js";
import { field, segments, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { replaceAddress } from "../../ui/navigation.js";
import { mount } from "../../ui/patch.js";
import { addressOf, allPuzzles, chosen, DIFFICULTIES, FILTERS, nextOf, whenDue } from "./choosing.js";

/** @import { PuzzleEntry } from "../../protocol.js" */
/** @typedef {Record<(typeof FILTERS)[number], Record<string, string>>} Choices each filter's values, with their labels */

/**
 * @param {HTMLElement} main
 * @param {URLSearchParams} query the chosen filters, which are this page's state
 * @param {AbortSignal} signal
 */
export async function showList(main, query, signal) {
  const { theme_phrases, puzzles } = await allPuzzles();
  const kinds = [...new Set(puzzles.map(({ kind }) => kind))].sort();
  /** @type {Choices} */
  const choices = {
    kind: Object.fromEntries(kinds.map((kind) => [kind, offerOfKind(kind)?.title ?? kind])),
    theme: Object.fromEntries(Object.entries(theme_phrases).map(([theme, phrase]) => [theme, say(phrase)])),
    difficulty: DIFFICULTIES,
  };
  for (const key of FILTERS) if (!Object.hasOwn(choices[key], query.get(key) ?? "")) query.delete(key);
  if (!signal.aborted) replaceAddress(addressOf(query));
  mount(main, () => view(puzzles, choices, query), { signal });
}

/**
 * @param {PuzzleEntry[]} puzzles
 * @param {Choices} choices
 * @param {URLSearchParams} query
 */
function view(puzzles, choices, query) {
  /** @type {(key: keyof Choices) => [[string, string][], string, (value: string) => void]} */
  const filter = (key) => [
    [["", tc("no filter", "Any")], ...Object.entries(choices[key])],
    query.get(key) ?? "",
    (value) => {
      if (value) query.set(key, value);
      else query.delete(key);
      replaceAddress(addressOf(query));
    },
  ];
  const next = nextOf(puzzles, query);
  const start = next
    ? h("a", { class: "button primary", href: `#${addressOf(query, next)}` }, t("Solve one"))
    : h("button", { class: "button primary", disabled: true }, t("Solve one"));
  const difficulty = t(
    "Difficulty is an estimate from how many of the ten bots find the answer, and was not measured on people. Bots are in no hurry to win a solitaire, so a hard puzzle there may be easier for you.",
  );
  const returning = rich(
    "Moves that are flagged in the reviews of your {history} come back here too. Any puzzle that you miss returns after a day, then three, then weekly, until you solve it.",
    { history: h("a", { href: "#/history" }, t("History")) },
  );
  return h(
    "div",
    { class: "page puzzle-list" },
    h("header", {}, h("h1", {}, t("Puzzles")), h("p", { class: "muted" }, t("Find the best turn. All that you need is on the table."))),
    h("div", { class: "stack puzzle-standing" }, start, h("p", { class: "help", role: "status" }, progress(chosen(puzzles, query)))),
    h(
      "div",
      { class: "panel stack" },
      segments(t("Game"), ...filter("kind")),
      field(tc("of a puzzle", "Theme"), select(...filter("theme"))),
      segments(t("Difficulty"), ...filter("difficulty")),
      h("p", { class: "help" }, difficulty),
    ),
    h("p", { class: "help" }, returning),
  );
}

/** @param {PuzzleEntry[]} puzzles */
function progress(puzzles) {
  if (puzzles.length === 0) return t("There are no such puzzles.");
  const [solved, due, waiting] = ["solved", "due", "waiting"].map((wanted) => puzzles.filter(({ status }) => status === wanted));
  const sentences = [t("{solved} of {total} solved.", { solved: solved.length, total: puzzles.length })];
  if (due.length > 0) {
    sentences.push(tn("{count} puzzle is due, from your own misses.", "{count} puzzles are due, from your own misses.", due.length));
  }
  if (waiting.length > 0) {
    const when = whenDue(Math.min(...waiting.map((each) => each.due ?? Infinity)));
    sentences.push(tn("{count} will come back {when}.", "{count} will come back, the first {when}.", waiting.length, { when }));
  }
  return sentences.join(" ");
}
