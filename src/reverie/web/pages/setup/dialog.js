/** The dialog that opens a table. */

import { api, catalogue, openTable } from "../../lib/api.js";
import { ownName, ratedText, rememberLevel } from "../../lib/ladder.js";
import { adoptName } from "../../lib/profile.js";
import { houseRulesOf, isSlow } from "../../table/describe.js";
import { duration } from "../../text/formats.js";
import { rich, t, tc } from "../../text/index.js";
import { field, form, select, submitter, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, loadStylesheet } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { redraw } from "../../ui/redraw.js";
import { friendsNote } from "./address.js";
import { Draft } from "./draft.js";
import { optionControl } from "./options.js";
import { choosePlayers, presetPicker, presetSaver } from "./presets.js";
import { seatPicker } from "./seating.js";

/** @import { GameOption, TableRequest } from "../../protocol.js" */
/** @import { Offer } from "../../types.js" */

const FORM_ID = "setup";
const HOUR = 3600;
const DAY = 24 * HOUR;
const TIMERS = [15, 30, 60, 180, 600, 12 * HOUR, DAY, 3 * DAY, 7 * DAY];

export const loadSetupStyles = () => loadStylesheet(new URL("setup.css", import.meta.url));

/**
 * @param {Offer} offer
 * @param {(draft: Draft) => void} [prepare] fills the form in. Without it, the form is as it was last used
 */
export async function openSetup(offer, prepare = (draft) => draft.recall()) {
  const [known] = await Promise.all([catalogue(), loadSetupStyles()]);
  const draft = new Draft(offer, known);
  prepare(draft);
  const ratingNoteFor = ratingNotes();
  const actions = () => {
    const [error, start] = submitter(FORM_ID, t("Start the game"));
    const note = !offer.solitaire && h("p", { class: "help rated-note", role: "status" }, ratingNoteFor(draft.request));
    return [error, note, start];
  };
  const title = t("New game of {game}", { game: offer.title });
  return openDialog(title, () => setupForm(draft), { actions, kind: offer.solitaire ? "setup-dialog" : "setup-dialog wide" });
}

/** @param {Draft} draft */
function setupForm(draft) {
  const { offer, entry, shown, options, players, seating } = draft;
  /** @param {GameOption} option */
  const control = (option) =>
    optionControl({ entry, option, options }, (value) => {
      if (option.name === "players") choosePlayers(draft, Number(value));
      else options[option.name] = value;
    });
  const whoPlays = [...shown.filter(({ name }) => name === "players").map(control), seatPicker(seating, players), friendsNote(offer.game, options)];
  const rules = [
    presetPicker(draft),
    ...shown.filter(({ name, house }) => name !== "players" && !house).map(control),
    fold("house-rules", t("House rules"), houseRulesOf({ game: offer.game, options }), shown.filter(({ house }) => house).map(control)),
    tableSettings(draft),
    presetSaver(draft, FORM_ID),
    printLink(draft),
  ];
  const columns = (offer.solitaire ? [rules] : [whoPlays, rules]).map((column) => h("div", { class: "stack" }, column));
  return form({ id: FORM_ID, submit: () => begin(draft), attributes: { class: "setup" } }, columns);
}

/**
 * Controls that are folded away, under a line that names what is on among them.
 * @param {string} kind its class
 * @param {string} title
 * @param {string[]} inUse
 * @param {(HTMLElement | false)[]} controls
 */
export function fold(kind, title, inUse, controls) {
  const summary = h("summary", {}, title, " ", h("span", { class: "help" }, inUse.join(" · ")));
  return controls.length > 0 && h("details", { class: kind, key: kind }, summary, h("div", { class: "stack" }, controls));
}

/** @param {Draft} draft */
function tableSettings(draft) {
  const { table, seed, offer } = draft;
  const oninput = (/** @type {any} */ event) => (draft.seed = event.currentTarget.value);
  const seedInput = h("input", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: tc("a seed", "Random"), value: seed, oninput });
  const controls = [
    toggle(t("Memory aid"), table.memory_aid, (isOn) => (table.memory_aid = isOn), t("The log names cards that are face down again.")),
    !offer.solitaire && toggle(t("Hints among people"), table.hints, (isOn) => (table.hints = isOn), t("Alone with bots you always have them.")),
    !offer.solitaire && timerField(draft),
    field(t("Seed"), seedInput, t("The same seed gives the same deals. All players see it.")),
  ];
  const inUse = [
    table.memory_aid && t("Memory aid"),
    table.hints && t("Hints allowed"),
    table.turn_seconds && t("Timer: {time}", { time: { seconds: table.turn_seconds } }),
    seed && t("Seed {seed}", { seed }),
  ].flatMap((each) => each || []);
  return fold("table-settings", offer.solitaire ? t("Memory aid and seed") : t("Memory aid, hints, timer and seed"), inUse, controls);
}

/** @param {Draft} draft */
export function timerField({ table }) {
  // A preset may hold a time that the list lacks.
  const times = [...new Set([...TIMERS, table.turn_seconds ?? TIMERS[0]])].sort((a, b) => a - b);
  /** @type {[number | null, string][]} */
  const choices = times.map((seconds) => [seconds, duration(seconds)]);
  const help = isSlow(table)
    ? t("A slow game: come back when it is your turn. The time runs while everyone is away, and then a bot plays that turn.")
    : t("When it runs out, a bot finishes that turn. Choose hours or days for a slow game.");
  const control = select([[null, tc("a timer", "None")], ...choices], table.turn_seconds, (seconds) => (table.turn_seconds = seconds));
  return field(t("Turn timer"), control, help);
}

/** @param {Draft} draft */
function printLink(draft) {
  const given = Object.entries(draft.options).filter(([, value]) => value !== null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const link = h("a", { href: `#/print/${draft.offer.game}?${query}`, onclick: () => draft.remember() }, t("Print the rules and cards"));
  return h("p", { class: "help", key: "print" }, rich("To play at a real table: {link}", { link }));
}

/** Make a function that says whether a table would be rated. It asks once for each new request, and redraws with the answer. */
function ratingNotes() {
  let asked = "";
  let note = "";
  return (/** @type {TableRequest} */ request) => {
    const question = JSON.stringify(request);
    if (question === asked) return note;
    asked = question;
    const show = (/** @type {string} */ answer) => {
      if (question === asked) note = answer;
      redraw();
    };
    // What is wrong with a form is said when it is sent.
    api("/tables/check", request).then(({ unrated }) => show(ratedText(unrated)), () => show(""));
    return note;
  };
}

/** @param {Draft} draft */
async function begin(draft) {
  const { request } = draft;
  const { id, game } = await openTable(request);
  await adoptName(request.seats?.find(({ kind }) => kind === "person")?.name ?? "");
  // A bot of the host's own may be gone at the next visit.
  const level = request.seats?.find((seat) => seat.level && !ownName(seat.level))?.level;
  if (level) rememberLevel(game, level);
  // The next game should be dealt afresh.
  draft.seed = "";
  draft.remember();
  await go(`/table/${id}`);
}
