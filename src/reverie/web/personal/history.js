/** #/history: your ratings, results and recall, and your games. The kind of game and the page are kept in the address. */

import { offerOfKind } from "../games/index.js";
import { api, catalogue } from "../lib/api.js";
import { button, downloading, iconButton, segments } from "../lib/controls.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { all, fill, h, one, set } from "../lib/dom.js";
import { fanOfBacks } from "../lib/fan.js";
import { yourRatings } from "../lib/ladder.js";
import { announce, messageOf, toast, toastError } from "../lib/notices.js";
import { ago, capitalised, counted, listed } from "../lib/words.js";
import { tableTitle, variantOf } from "../table/describe.js";
import { dailyOf, shortDate } from "./dates.js";
import { importButton } from "./importing.js";
import { bestsPanel, fillPars } from "./par.js";
import { dealAt, dealFields, linkButton } from "./parts.js";
import { ratingPanel } from "./rating.js";
import { recallOf, recallReport } from "./recall.js";
import { tallyPanel } from "./tallies.js";

/** @import { Catalogue, GameRating, GameRecall, HistoryEntry, HistoryPage, KindSummary } from "../protocol.js" */
/** @import { Route } from "../types.js" */

const WEEK_SECONDS = 7 * 24 * 60 * 60;

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function renderHistory(main, { query, signal }) {
  await new History(main, query, signal).load();
}

class History {
  /** @type {GameRecall[] | null} */
  #recalls = null;
  #recallPanel = h("section", { class: "panel stack trend-panel", "aria-label": "Recall" });
  #isRecallDone = false;
  #latestLoad = 0;
  #latestRecall = 0;
  #main;
  #signal;
  #kind;
  #page;

  /**
   * @param {HTMLElement} main
   * @param {URLSearchParams} query
   * @param {AbortSignal} signal
   */
  constructor(main, query, signal) {
    this.#main = main;
    this.#signal = signal;
    this.#kind = query.get("kind") ?? "";
    this.#page = Math.max(1, Math.min(Number.parseInt(query.get("page") ?? "") || 1, 1e6));
    fill(this.#recallPanel, h("h2", {}, "Recall"), h("p", { class: "muted" }, "Going through your games…"));
    this.#loadRecall();
  }

  /**
   * @param {string} [focus] a selector for what has the focus afterwards
   * @returns {Promise<void>}
   */
  async load(focus) {
    const thisLoad = ++this.#latestLoad;
    /** @type {[HistoryPage, GameRating[], Catalogue]} */
    const [history, ratings, known] = await Promise.all([api(`/history${this.#query()}`), yourRatings(), catalogue()]);
    if (thisLoad !== this.#latestLoad || this.#signal.aborted) return;
    if (this.#kind && history.games.length === 0) return this.#show("", 1, focus);
    this.#page = history.page;
    window.history.replaceState(null, "", `#/history${this.#query()}`);
    const ratingPanels = ratings.filter(({ game }) => !this.#kind || game === this.#kind).map((own) => ratingPanel(own, known));
    fill(this.#main, history.games.length > 0 ? this.#draw(history, ratingPanels) : emptyPage(this.#importButton()));
    this.#drawRecall();
    fillPars(this.#main, history.games);
    if (focus) (one(this.#main, focus) ?? this.#main).focus();
  }

  /**
   * @param {string} kind
   * @param {number} page
   * @param {string} [focus]
   */
  #show(kind, page, focus) {
    [this.#kind, this.#page] = [kind, page];
    return this.load(focus).catch(toastError);
  }

  #importButton() {
    return importButton(async () => {
      this.#loadRecall();
      await this.#show("", 1);
    });
  }

  #query() {
    const query = new URLSearchParams({ ...(this.#kind && { kind: this.#kind }), ...(this.#page > 1 && { page: `${this.#page}` }) });
    return `${query}` ? `?${query}` : "";
  }

  async #loadRecall() {
    const thisRecall = ++this.#latestRecall;
    try {
      do {
        const { games, is_done } = await api("/history/recall");
        if (thisRecall !== this.#latestRecall) return;
        [this.#recalls, this.#isRecallDone] = [games, is_done];
        this.#drawRecall();
      } while (!this.#isRecallDone && !this.#signal.aborted);
    } catch (error) {
      fill(this.#recallPanel, h("h2", {}, "Recall"), h("p", { class: "error" }, messageOf(error)));
    }
  }

  #drawRecall() {
    if (!this.#recalls) return;
    const games = this.#recalls.filter(({ kind }) => !this.#kind || kind === this.#kind);
    fill(this.#recallPanel, recallReport(games, this.#isRecallDone));
    for (const slot of all(this.#main, "[data-recall]")) {
      const game = games.find(({ id }) => id === slot.dataset.recall);
      fill(slot, game && ` · recall ${recallOf([game])}%`);
    }
  }

  /**
   * @param {HistoryPage} history
   * @param {HTMLElement[]} ratingPanels
   */
  #draw({ summary, games, page, pages, bests }, ratingPanels) {
    const total = summary.reduce((sum, { played }) => sum + played, 0);
    const tallies = summary.filter(({ kind }) => !this.#kind || kind === this.#kind);
    const list = h("ol", { class: "panel past-games" }, games.map((game) => gameRow(game, () => this.#delete(game).catch(toastError))));
    const foot = [
      button("Export all as records", downloading("/history/records.zip"), { icon: "download" }),
      ...this.#importButton(),
      linkButton("Review a record", "#/review", { kind: "quiet" }),
      linkButton("Open a deal code", "#/deal", { kind: "quiet" }),
      set(button("Delete all", () => this.#deleteAll(total).catch(toastError), { kind: "quiet", icon: "trash" }), { "data-deletes": true }),
    ];
    return h(
      "div",
      { class: "page history" },
      h("header", {}, h("h1", {}, "Your history"), summary.length > 1 && this.#filter(summary)),
      h("div", { class: "overview" }, ratingPanels, tallies.map(tallyPanel), bestsPanel(bests), this.#recallPanel),
      h("section", { class: "stack", "aria-label": "Games" }, h("h2", { tabindex: -1, class: "games-heading" }, "Games"), list, pages > 1 && this.#pager(page, pages)),
      h("div", { class: "cluster history-foot" }, foot),
    );
  }

  /** @param {KindSummary[]} summary */
  #filter(summary) {
    /** @type {[string, string][]} */
    const kinds = summary.map(({ kind, title }) => [kind, offerOfKind(kind)?.shortTitle ?? title]);
    return segments("Show", [["", "All"], ...kinds], this.#kind, (kind) => this.#show(kind, 1, ".segments :checked"));
  }

  /**
   * @param {number} page
   * @param {number} pages
   */
  #pager(page, pages) {
    const turn = (/** @type {string} */ label, /** @type {number} */ to) => {
      const onclick = () => this.#show(this.#kind, to, ".games-heading").then(() => announce(`Page ${to} of ${pages}`));
      return set(button(label, onclick), { disabled: to < 1 || to > pages });
    };
    const where = h("span", { class: "muted" }, `Page ${page} of ${pages}`);
    return h("nav", { class: "pager", "aria-label": "Pages of games" }, turn("Newer", page - 1), where, turn("Older", page + 1));
  }

  /** @param {HistoryEntry} game */
  async #delete({ id, origin, outcome, against }) {
    const consequences = [
      "It leaves your history for good, and no longer counts towards any rating.",
      against === "people" && outcome && "The others who played keep it in theirs.",
      dailyOf(origin) && outcome === "won" && "It no longer counts towards your daily streak.",
    ];
    if (!(await confirmed("Delete this game?", consequences.filter(Boolean).join(" "), "Delete"))) return;
    await api(`/history/${id}`, undefined, { method: "DELETE" });
    this.#recalls &&= this.#recalls.filter((game) => game.id !== id);
    await this.load(".games-heading");
    toast("The game is deleted.");
  }

  /** @param {number} total */
  async #deleteAll(total) {
    const consequences =
      `This deletes ${counted(total, "finished game")}, your ratings, your reviews, which puzzles you have solved and your daily streak for good. ` +
      "Unfinished games stay, and friends keep the games that they played with you.";
    if (!(await confirmed("Delete your whole history?", consequences, "Delete all"))) return;
    toast("Deleting…");
    await api("/history", undefined, { method: "DELETE" });
    this.#latestRecall += 1;
    [this.#recalls, this.#isRecallDone] = [[], true];
    await this.load(".games-heading");
    toast("Your history is deleted.");
  }
}

/**
 * @param {HistoryEntry} game
 * @param {() => void} onDelete
 */
function gameRow(game, onDelete) {
  const { id, outcome, finished } = game;
  const played = { ...game, game: offerOfKind(game.kind)?.game ?? game.kind };
  const title = tableTitle(played);
  const when = Date.now() / 1000 - finished < WEEK_SECONDS ? ago(finished) : shortDate(finished);
  const details = [variantOf(played), game.prepared && !game.origin && "prepared deal", when];
  const which = `${title}, ${when}`;
  const named = (/** @type {HTMLElement} */ control, /** @type {string} */ label) => set(control, { "aria-label": `${label}: ${which}` });
  const send = () => dealAt(id).then((deal) => openDialog("Send this deal", dealFields(deal)), toastError);
  const record = iconButton("download", "Download the record", downloading(`/tables/${id}/record`));
  return h(
    "li",
    {},
    h("span", { class: "badge", "data-outcome": outcome }, capitalised(outcome ?? "played")),
    h(
      "div",
      { class: "past-text" },
      h("p", {}, h("strong", {}, title), " ", companyOf(game)),
      h("p", { class: "help" }, capitalised(details.filter(Boolean).join(" · ")), h("span", { "data-par": id }), h("span", { "data-recall": id })),
    ),
    h("p", { class: "past-score" }, scoreOf(game)),
    h(
      "div",
      { class: "past-actions" },
      named(linkButton("Review", `#/review/${id}`, { kind: "quiet" }), "Review"),
      named(iconButton("people", "Send this deal", send), "Send this deal"),
      named(record, "Download the record"),
      named(iconButton("trash", "Delete", onDelete), "Delete"),
    ),
  );
}

/** @param {HistoryEntry} game */
function companyOf({ names, yours }) {
  if (yours.length > 1) return `between ${listed(names)}`;
  return names.length > 1 && `against ${listed(names.filter((_, seat) => seat !== yours[0]))}`;
}

/** @param {HistoryEntry} game the scores are in the order of `companyOf`, after your own */
function scoreOf({ scores, yours }) {
  if (scores.length === 1) return counted(scores[0], "point");
  return (yours.length > 1 ? scores : [scores[yours[0]], ...scores.filter((_, seat) => seat !== yours[0])]).join(" – ");
}

/** @param {HTMLElement[]} importing */
function emptyPage(importing) {
  return h(
    "div",
    { class: "page message-page" },
    fanOfBacks(),
    h("h1", {}, "Your history"),
    h("p", { class: "muted" }, "Nothing here yet. Each game that you finish is kept with its result, its record and its review, and only you see the list."),
    h("div", { class: "cluster" }, linkButton("Choose a game", "#/", { kind: "primary" }), linkButton("Review a record", "#/review"), importing),
  );
}
