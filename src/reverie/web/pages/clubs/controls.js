/** What an organiser can do about one game: seat a bot, end it, correct its scores or void it. */

import { t } from "../../text/index.js";
import { button, field, form, linkButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { toastError } from "../../ui/notices.js";

/** @import { ClubTable } from "../../protocol.js" */
/** @import { Club } from "./club.js" */

/** @typedef {(action: string, body?: unknown) => Promise<void>} Act asks for a change to the game, and closes the dialog */

/**
 * @param {Club} club
 * @param {ClubTable} table
 * @param {string} title
 */
export function openTableControls(club, table, title) {
  /** @type {Act} */
  const act = async (action, body) => {
    await club.change(`/games/${table.id}/${action}`, body);
    dialog.close();
  };
  const scores = table.seats.map(({ score }) => String(score ?? ""));
  const voiding = () =>
    table.is_void
      ? choice(t("Restore the game"), t("It counts in the standings again."), () => act("void", { is_void: false }))
      : choice(t("Void the game"), t("It stays on the list, and counts for nobody."), () => act("void", { is_void: true }));
  const dialog = openDialog(title, () => [...(table.status === "playing" ? helping(table, act) : [scoresForm(table, scores, act)]), voiding()]);
}

/**
 * @param {ClubTable} table
 * @param {Act} act
 */
function helping({ id, seats }, act) {
  const bots = seats.map(({ name, has_bot }, seat) => !has_bot && button(t("Seat a bot for {name}", { name }), () => act("bot", { seat }).catch(toastError), { icon: "bot" }));
  return [
    h("div", { class: "club-choice" }, bots, h("p", { class: "help" }, t("They can take their seat back when they return."))),
    choice(t("End the game now"), t("It counts, with the scores as they stand."), () => act("end")),
    linkButton(t("Watch this table"), `#/table/${id}`, { kind: "quiet", icon: "eye" }),
  ];
}

/**
 * @param {ClubTable} table
 * @param {string[]} scores as they are typed
 * @param {Act} act
 */
function scoresForm({ seats }, scores, act) {
  const fields = seats.map(({ name }, seat) => {
    const oninput = (/** @type {any} */ event) => (scores[seat] = event.currentTarget.value);
    return field(name, h("input", { type: "number", min: 0, max: 1_000_000, required: true, value: scores[seat], oninput }));
  });
  return form(
    { submit: () => act("scores", { scores: scores.map(Number) }), label: t("Correct the scores"), attributes: { class: "stack" } },
    h("div", { class: "club-scores" }, fields),
    h("p", { class: "help" }, t("Every member sees who corrected it, and what it was before.")),
  );
}

/**
 * A button, with what it does written under it.
 * @param {string} label
 * @param {string} help
 * @param {() => Promise<void>} action
 */
function choice(label, help, action) {
  return h("div", { class: "club-choice", key: label }, button(label, () => action().catch(toastError)), h("p", { class: "help" }, help));
}
