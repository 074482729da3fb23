/** The dialog that opens a table. Its form is built from the options as the game describes them. */

import { gameNamed } from "../games/index.js";
import { catalogue, openTable } from "../lib/api.js";
import { field, segments, select, submitter, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h, set } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { adoptName } from "../lib/profile.js";
import { changeSettings, settings } from "../lib/settings.js";
import { capitalised, duration, sentence } from "../lib/words.js";
import { isSlow } from "../table/describe.js";
import { SeatPicker } from "./seats.js";

/** @import { GameEntry, GameOption, Options, SeatRequest, TableRequest } from "../protocol.js" */
/** @import { Offer } from "../types.js" */

const HOUR = 3600;
const TIMERS = [null, 15, 30, 60, 180, 600, 12 * HOUR, 24 * HOUR, 3 * 24 * HOUR, 7 * 24 * HOUR];
const QUICK_HELP = "When it runs out, a bot finishes that turn. Choose hours or days for a slow game.";
const SLOW_HELP = "A slow game: come back when it is your turn. The time runs while everyone is away, and then a bot plays that turn.";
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
  const stacks = (isSolitaire ? columns.toReversed() : columns).map((column) => h("div", { class: "stack" }, column));
  const form = h("form", { class: "setup" }, stacks);
  const actions = submitter(form, "Start the game", () => begin({ game: game.name, options, ...table }, seats.value));
  openDialog(`New game of ${offer.title}`, form, { actions, kind: isSolitaire ? "" : "wide" });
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
  await adoptName(seats.find(({ kind }) => kind === "person")?.name ?? "");
  changeSettings({ level: seats.find(({ level }) => level)?.level ?? settings.level });
  await go(`/table/${id}`);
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
    !isSolitaire && timerControl(table),
    field("Seed", seed, "The same seed gives the same deals. All players see it."),
  ];
  const summary = h("summary", {}, isSolitaire ? "Memory aid and seed" : "Memory aid, hints, timer and seed");
  return [h("details", {}, summary, h("div", { class: "stack" }, controls))];
}

/** @param {Options} table */
function timerControl(table) {
  /** @type {[number | null, string][]} */
  const choices = TIMERS.map((seconds) => [seconds, seconds ? duration(seconds) : "None"]);
  const control = field("Turn timer", select(choices, null, choose), QUICK_HELP);
  /** @param {number | null} turn_seconds */
  function choose(turn_seconds) {
    table.turn_seconds = turn_seconds;
    fill(control.lastElementChild ?? control, isSlow({ turn_seconds }) ? SLOW_HELP : QUICK_HELP);
  }
  return control;
}
