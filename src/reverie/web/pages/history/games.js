/** A finished game, as a row of the history. */

import { offerOfKind } from "../../games/index.js";
import { now } from "../../lib/clock.js";
import { tableTitle, variantOf } from "../../table/describe.js";
import { ago, percent } from "../../text/formats.js";
import { say, t, tc, tn } from "../../text/index.js";
import { downloading, iconButton, linkButton } from "../../ui/controls.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { h, set } from "../../ui/dom.js";
import { toastError } from "../../ui/notices.js";
import { dailyOf, shortDate } from "../daily/dates.js";
import { dealAt, dealFields } from "../deal/sending.js";
import { parText } from "./par.js";
import { recallOf } from "./recall.js";
import { scoreLine } from "./scores.js";

/** @import { GameRecall, HistoryEntry } from "../../protocol.js" */

const WEEK_SECONDS = 7 * 24 * 60 * 60;
const OUTCOMES = {
  won: tc("a game's outcome", "Won"),
  tied: tc("a game's outcome", "Tied"),
  lost: tc("a game's outcome", "Lost"),
  resigned: tc("a game's outcome", "Resigned"),
  played_on: tc("a game's outcome", "Played on"),
  played: tc("a game's outcome", "Played"),
};

/**
 * @param {HistoryEntry} game
 * @param {GameRecall | undefined} recall
 * @param {() => unknown} onDelete
 */
export function gameRow(game, recall, onDelete) {
  const { id, finished, scores, yours, par } = game;
  const played = { ...game, game: offerOfKind(game.kind)?.game ?? game.kind };
  const title = tableTitle(played);
  const when = now() - finished < WEEK_SECONDS ? ago(finished) : shortDate(finished);
  const details = [
    variantOf(played),
    game.is_played_on ? t("from a review") : game.prepared && !game.origin && t("prepared deal"),
    resignationsOf(game),
    when,
    par && parText(par),
    recall && t("recall {share}", { share: percent(recallOf([recall])) }),
  ];
  const send = () => dealAt(id).then((deal) => openDialog(t("Send this deal"), () => dealFields(deal)), toastError);
  const actions = [
    linkButton(tc("to open a game's review", "Review"), `#/review/${id}`, { kind: "quiet" }),
    iconButton("people", t("Send this deal"), send),
    iconButton("download", t("Download the record"), downloading(`/tables/${id}/record`)),
    iconButton("trash", t("Delete"), onDelete),
  ];
  // Every row has the same controls, so a screen reader is told whose they are.
  for (const control of actions) set(control, { "aria-label": `${control.textContent}: ${title}, ${when}` });
  const outcome = outcomeOf(game);
  return h(
    "li",
    { key: id },
    h("span", { class: "badge", "data-outcome": outcome }, OUTCOMES[outcome]),
    h("div", { class: "past-text" }, h("p", {}, h("strong", {}, title), " ", companyOf(game)), h("p", { class: "help" }, details.filter(Boolean).join(" · "))),
    h("p", { class: "past-score" }, scores.length === 1 ? tn("{count} point", "{count} points", scores[0]) : scoreLine(scores, yours)),
    h("div", { class: "past-actions" }, actions),
  );
}

/** @param {HistoryEntry} game */
const youResigned = ({ yours, resigned }) => yours.length === 1 && resigned.includes(yours[0]);

/** @param {HistoryEntry} game */
function outcomeOf(game) {
  if (game.is_played_on) return "played_on";
  return youResigned(game) ? "resigned" : (game.outcome ?? "played");
}

/** Who resigned, unless the row's badge says it all. @param {HistoryEntry} game */
function resignationsOf(game) {
  const seats = game.resigned.filter((seat) => outcomeOf(game) !== "resigned" || seat !== game.yours[0]);
  const names = { all: seats.map((seat) => say(game.name_phrases[seat])) };
  return seats.length > 0 && tn("{names} resigned", "{names} resigned", seats.length, { names });
}

/** The names are in the order of `scoreLine`. @param {HistoryEntry} game */
function companyOf({ name_phrases, yours }) {
  const names = name_phrases.map((name) => say(name));
  if (names.length === 1) return null;
  if (yours.length !== 1) return t("between {names}", { names: { all: names } });
  return t("against {names}", { names: { all: names.filter((_, seat) => seat !== yours[0]) } });
}

/** Ask whether to delete a game, saying all that goes with it. @param {HistoryEntry} game */
export function confirmDeleting({ origin, outcome, against, is_rated }) {
  const consequences = [
    t("It leaves your history for good."),
    is_rated && t("Its result is taken out of your rating."),
    against === "people" && outcome && t("The others who played keep it in theirs."),
    dailyOf(origin) && outcome === "won" && t("It no longer counts towards your daily streak."),
  ];
  return confirmed(t("Delete this game?"), consequences.filter(Boolean).join(" "), t("Delete"));
}
