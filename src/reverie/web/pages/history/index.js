/** #/history: your ratings, results and recall, and your games. The kind of game and the page are kept in the address. */

import { offerOfKind } from "../../games/index.js";
import { api, catalogue } from "../../lib/api.js";
import { yourRatings } from "../../lib/ladder.js";
import { say, t, tc, tn } from "../../text/index.js";
import { button, downloading, linkButton, segments } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { h, loadStylesheet, one, set } from "../../ui/dom.js";
import { fanOfBacks } from "../../ui/fan.js";
import { replaceAddress } from "../../ui/navigation.js";
import { announce, messageOf, toast, toastError } from "../../ui/notices.js";
import { mount } from "../../ui/patch.js";
import { redraw, redrawNow } from "../../ui/redraw.js";
import { confirmDeleting, gameRow } from "./games.js";
import { importButton } from "./importing.js";
import { parAt } from "./par.js";
import { ratingPanel } from "./rating.js";
import { recallPanel } from "./recall.js";
import { bestsPanel, tallyPanel } from "./tallies.js";

/** @import { Catalogue, GameRating, HistoryEntry, HistoryPage } from "../../protocol.js" */
/** @import { Route } from "../../types.js" */
/** @import { Recall } from "./recall.js" */

const LAST_PAGE_ASKED = 1e6;

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { query, signal }) {
  const history = new History(signal);
  const page = Math.max(1, Math.min(Number.parseInt(query.get("page") ?? "") || 1, LAST_PAGE_ASKED));
  const styles = loadStylesheet(new URL("history.css", import.meta.url));
  const [known] = await Promise.all([catalogue(), history.load(query.get("kind") ?? "", page), styles]);
  history.loadRecall();
  mount(main, () => (history.shown.games.length > 0 ? historyPage(history, known) : emptyPage(history)), { signal });
}

/** The page's state, and the requests that fill it. */
class History {
  /** The kind of game that is shown, or "" for all. */
  kind = "";
  /** @type {HistoryPage} */
  shown = { summary: [], page: 1, pages: 1, games: [], bests: [], unfinished: 0 };
  /** @type {GameRating[]} */
  ratings = [];
  /** @type {Recall} */
  recall = { games: [], isDone: false };
  #latestLoad = 0;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /**
   * @param {string} kind
   * @param {number} page
   * @returns {Promise<void>}
   */
  async load(kind, page) {
    const thisLoad = ++this.#latestLoad;
    this.kind = kind;
    const [shown, ratings] = await Promise.all([api(addressOf(kind, page)), yourRatings()]);
    if (thisLoad !== this.#latestLoad || this.#signal.aborted) return;
    if (kind && shown.games.length === 0) return this.load("", 1);
    Object.assign(this, { shown, ratings });
    replaceAddress(addressOf(kind, shown.page));
    redrawNow();
    this.#loadPars(shown);
  }

  /** Start again, after games have come or gone. */
  reload(kind = this.kind, page = this.shown.page) {
    this.loadRecall();
    return this.load(kind, page);
  }

  /** The application measures a few more games for each request, until it has done them all. */
  async loadRecall() {
    const recall = (this.recall = { ...this.recall, isDone: false, fault: "" });
    try {
      while (!recall.isDone && recall === this.recall && !this.#signal.aborted) {
        const { games, is_done } = await api("/history/recall");
        Object.assign(recall, { games, isDone: is_done });
        redraw();
      }
    } catch (error) {
      recall.fault = messageOf(error);
      redraw();
    }
  }

  /** Ask for each par that is not known yet, one at a time, since master has to play the deal. @param {HistoryPage} shown */
  async #loadPars(shown) {
    for (const game of shown.games.filter(({ names, par }) => names.length === 1 && !par)) {
      if (shown !== this.shown || this.#signal.aborted) return;
      game.par = await parAt(game.id).then(({ par }) => par, () => null);
      redraw();
    }
  }
}

/**
 * The page's address, which is also the route that answers it.
 * @param {string} kind
 * @param {number} page
 */
function addressOf(kind, page) {
  const query = String(new URLSearchParams({ ...(kind && { kind }), ...(page > 1 && { page: String(page) }) }));
  return query ? `/history?${query}` : "/history";
}

const focusGames = () => (one(document, ".games-heading") ?? one(document, "main"))?.focus();

/**
 * @param {History} history
 * @param {Catalogue} known
 */
function historyPage(history, known) {
  const { shown, ratings, recall } = history;
  const isShown = (/** @type {string} */ kind) => !history.kind || kind === history.kind;
  const overview = [
    ...ratings.filter(({ game }) => isShown(game)).map((own) => ratingPanel(own, known)),
    ...shown.summary.filter(({ kind }) => isShown(kind)).map(tallyPanel),
    bestsPanel(shown.bests),
    recallPanel({ ...recall, games: recall.games.filter(({ kind }) => isShown(kind)) }),
  ];
  const rows = shown.games.map((game) =>
    gameRow(game, recall.games.find(({ id }) => id === game.id), () => deleteGame(history, game).catch(toastError)),
  );
  return h(
    "div",
    { class: "page history", key: "games" },
    h("header", {}, h("h1", {}, t("Your history")), shown.summary.length > 1 && filter(history)),
    h("div", { class: "overview" }, overview),
    h(
      "section",
      { class: "stack", "aria-label": t("Games") },
      h("h2", { tabindex: -1, class: "games-heading" }, t("Games")),
      h("ol", { class: "panel past-games" }, rows),
      shown.pages > 1 && pager(history),
    ),
    movingPanel(history),
    h(
      "div",
      { class: "cluster history-foot" },
      linkButton(t("Review a record"), "#/review", { kind: "quiet" }),
      linkButton(t("Open a deal code"), "#/deal", { kind: "quiet" }),
      set(button(t("Delete all"), () => deleteAll(history).catch(toastError), { kind: "quiet", icon: "trash" }), { "data-deletes": true }),
    ),
  );
}

/** @param {History} history */
function emptyPage(history) {
  return h(
    "div",
    { class: "page message-page", key: "empty" },
    fanOfBacks(),
    h("h1", {}, t("Your history")),
    h("p", { class: "muted" }, t("Nothing here yet. Each game that you finish is kept with its result, its record and its review, and only you see the list.")),
    h("div", { class: "cluster" }, linkButton(t("Choose a game"), "#/", { kind: "primary" }), linkButton(t("Review a record"), "#/review")),
    movingPanel(history),
  );
}

/** Export and import, and what an export does and does not hold. @param {History} history */
function movingPanel(history) {
  const { unfinished } = history.shown;
  const holds = t("An export holds your finished games, name, presets and puzzles. Import it in any Reverie to have your rating and streak there.");
  const leftBehind =
    unfinished > 0
      ? tn(
          "Your {count} unfinished game stays behind, since its record holds hidden cards.",
          "Your {count} unfinished games stay behind, since their records hold hidden cards.",
          unfinished,
        )
      : t("Unfinished games stay behind, since their records hold hidden cards.");
  const exporting = button(t("Export all as records"), downloading("/history/records.zip"), { icon: "download" });
  return h(
    "section",
    { class: "panel stack moving", key: "moving", "aria-label": t("Export and import") },
    h("h2", {}, t("Export and import")),
    h("p", { class: "help" }, holds, " ", unfinished > 0 ? h("strong", {}, leftBehind) : leftBehind),
    h("div", { class: "cluster" }, exporting, importButton(() => history.reload("", 1))),
  );
}

/** @param {History} history */
function filter(history) {
  /** @type {[string, string][]} */
  const kinds = history.shown.summary.map(({ kind, title_phrase }) => [kind, offerOfKind(kind)?.shortTitle ?? say(title_phrase)]);
  const show = (/** @type {string} */ kind) => history.load(kind, 1).catch(toastError);
  return segments(t("Show"), [["", tc("games of every kind", "All")], ...kinds], history.kind, show);
}

/** @param {History} history */
function pager(history) {
  const { page, pages } = history.shown;
  const turnTo = async (/** @type {number} */ to) => {
    await history.load(history.kind, to);
    focusGames();
    announce(t("Page {page} of {pages}", { page: to, pages }));
  };
  const turner = (/** @type {string} */ label, /** @type {number} */ to) =>
    set(button(label, () => turnTo(to).catch(toastError)), { disabled: to < 1 || to > pages });
  const where = h("span", { class: "muted" }, t("Page {page} of {pages}", { page, pages }));
  return h("nav", { class: "pager", "aria-label": t("Pages of games") }, turner(t("Newer"), page - 1), where, turner(t("Older"), page + 1));
}

/**
 * @param {History} history
 * @param {HistoryEntry} game
 */
async function deleteGame(history, game) {
  if (!(await confirmDeleting(game))) return;
  await api(`/history/${game.id}`, undefined, { method: "DELETE" });
  await history.reload();
  focusGames();
  toast(t("The game is deleted."));
}

/** @param {History} history */
async function deleteAll(history) {
  const consequences = tn(
    "This deletes {count} finished game, your ratings, your reviews, which puzzles you have solved and your daily streak for good. Unfinished games stay, and friends keep the games that they played with you.",
    "This deletes {count} finished games, your ratings, your reviews, which puzzles you have solved and your daily streak for good. Unfinished games stay, and friends keep the games that they played with you.",
    history.shown.summary.reduce((sum, { played }) => sum + played, 0),
  );
  if (!(await confirmed(t("Delete your whole history?"), consequences, t("Delete all")))) return;
  toast(t("Deleting…"));
  await api("/history", undefined, { method: "DELETE" });
  await history.reload();
  focusGames();
  toast(t("Your history is deleted."));
}
