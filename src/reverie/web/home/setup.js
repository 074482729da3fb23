/** The dialog that opens a table. Its form is built from the options as the game describes them. */

import { gameNamed } from "../games/index.js";
import { catalogue, openTable } from "../lib/api.js";
import { field, segments, select, toggle, uniqueId } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h, set } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { messageOf } from "../lib/notices.js";
import { changeSettings, settings } from "../lib/settings.js";
import { capitalised, duration, sentence } from "../lib/words.js";
import { SeatPicker } from "./seats.js";

/** @import { GameEntry, GameOption, Options, SeatRequest, TableRequest } from "../protocol.js" */
/** @import { Offer } from "../types.js" */

/** @type {[number | null, string][]} */
const TIMERS = [null, 15, 30, 60, 180, 600].map((seconds) => [seconds, seconds ? duration(seconds) : "None"]);
const MOST_SEGMENTS = 5;

/** @param {Offer} offer */
export async function openSetup(offer) {
  const known = await catalogue();
  const game = known.games.find(({ name }) => name === offer.game);
  if (!game) return;
  const shown = game.options.filter(({ name, house }) => !house && offer.shows(name));
  const options = { ...Object.fromEntries(shown.map((option) => [option.name, option.default])), ...offer.options };
  const isSolitaire = !("players" in options);
  const seats = new SeatPicker(known);
  seats.resize(Number(options.players ?? 1));
  /** @param {GameOption} option */
  const control = (option) =>
    optionControl(game, option, options[option.name], (value) => {
      options[option.name] = value;
      if (option.name === "players") seats.resize(Number(value));
    });
  /** @type {Options} */
  const table = {};
  const ofGame = shown.filter(({ name }) => name !== "players").map(control);
  ofGame.push(printLink(game.name, options));
  const ofPeople = isSolitaire ? [] : [...shown.filter(({ name }) => name === "players").map(control), seats.element];
  const columns = [[...ofPeople, ...tableControls(table, isSolitaire)], ofGame];
  const error = h("p", { class: "error", role: "alert" });
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    start.disabled = true;
    await begin({ game: game.name, options, ...table }, seats.value).catch((refusal) =>
      fill(error, messageOf(refusal)),
    );
    start.disabled = false;
  };
  const stacks = (isSolitaire ? columns.toReversed() : columns).map((column) => h("div", { class: "stack" }, column));
  const form = h("form", { class: "setup", id: uniqueId(), onsubmit }, stacks);
  const start = h("button", { class: "button primary", form: form.id }, "Start the game");
  openDialog(`New game of ${offer.title}`, form, { actions: [error, start], kind: isSolitaire ? "" : "wide" });
}

/**
 * @param {string} game
 * @param {Options} options the form's own, which it changes in place
 */
function printLink(game, options) {
  const address = () => {
    const given = Object.entries(options).filter(([, value]) => value !== null);
    return `#/print/${game}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
  };
  const update = () => set(link, { href: address() });
  /** @type {HTMLElement} */
  const link = h("a", { href: address(), onpointerdown: update, onclick: update }, "Print");
  return h("p", { class: "help" }, link, " the rules and cards, to play at a real table.");
}

/**
 * @param {TableRequest} request
 * @param {SeatRequest[]} seats
 */
async function begin(request, seats) {
  const { id } = await openTable({ ...request, seats });
  const name = seats.find(({ kind }) => kind === "person")?.name ?? "";
  changeSettings({ name, level: seats.find(({ level }) => level)?.level ?? settings.level });
  go(`/table/${id}`);
}

/**
 * @param {GameEntry} game
 * @param {GameOption} option
 * @param {Options[string]} value
 * @param {(value: Options[string]) => void} onchange
 */
function optionControl(game, { name, kind, help, choices, low, high }, value, onchange) {
  const { optionLabels, optionControls } = gameNamed(game.name);
  const label = optionLabels?.[name] ?? capitalised(name.replaceAll("_", " "));
  if (optionControls?.[name]) return optionControls[name](game, value, onchange);
  if (kind === "bool") return toggle(label, Boolean(value), onchange, sentence(help));
  if (kind === "choice")
    return segments(
      label,
      choices.map((each) => [each, capitalised(each)]),
      value,
      onchange,
    );
  if (kind === "int" && high - low < MOST_SEGMENTS) {
    return segments(
      label,
      Array.from({ length: high - low + 1 }, (_, i) => [low + i, low + i]),
      value,
      onchange,
    );
  }
  const input = h("input", { type: kind === "int" ? "number" : "text", value, min: low, max: high, required: true });
  input.addEventListener("input", () => onchange(kind === "int" ? input.valueAsNumber : input.value));
  return field(label, input);
}

/**
 * Controls for the table's own settings, which write into `table`.
 * @param {Options} table
 * @param {boolean} isSolitaire
 */
function tableControls(table, isSolitaire) {
  const seed = h("input", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: "Random" });
  seed.addEventListener("input", () => (table.seed = seed.value === "" ? null : seed.valueAsNumber));
  const controls = [
    toggle("Memory aid", false, (on) => (table.memory_aid = on), "The log names cards that are face down again."),
    !isSolitaire &&
      toggle("Hints among people", false, (on) => (table.hints = on), "Alone with bots you always have them."),
    !isSolitaire &&
      field(
        "Turn timer",
        select(TIMERS, null, (seconds) => (table.turn_seconds = seconds)),
        "When it runs out, a bot finishes that turn.",
      ),
    field("Seed", seed, "The same seed gives the same deals. All players see it."),
  ];
  const summary = h("summary", {}, isSolitaire ? "Memory aid and seed" : "Memory aid, hints, timer and seed");
  return [h("details", {}, summary, h("div", { class: "stack" }, controls))];
}
