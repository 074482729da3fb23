/** The dialog that opens a table. */

import { entryOf } from "../games/index.js";
import { api, catalogue, openTable } from "../lib/api.js";
import { field, select, submitter, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h, set } from "../lib/dom.js";
import { ratedText, rememberLevel } from "../lib/ladder.js";
import { go } from "../lib/navigation.js";
import { adoptName } from "../lib/profile.js";
import { duration, listed, ownName } from "../lib/words.js";
import { houseRulesOf, isSlow } from "../table/describe.js";
import { optionControl } from "./options.js";
import { Presets } from "./presets.js";
import { SeatPicker } from "./seats.js";

/** @import { GameOption, Options, SeatRequest, TableRequest } from "../protocol.js" */
/** @import { Offer } from "../types.js" */

const HOUR = 3600;
const TIMERS = [null, 15, 30, 60, 180, 600, 12 * HOUR, 24 * HOUR, 3 * 24 * HOUR, 7 * 24 * HOUR];
const QUICK_HELP = "When it runs out, a bot finishes that turn. Choose hours or days for a slow game.";
const SLOW_HELP = "A slow game: come back when it is your turn. The time runs while everyone is away, and then a bot plays that turn.";

/** @type {Map<Offer, Options>} what a form held when it was left for the print kit */
const printed = new Map();

/** @param {Offer} offer */
export async function openSetup(offer) {
  const entry = entryOf(offer.game);
  const shown = entry.options.filter(({ name }) => offer.shows(name));
  const options = { ...Object.fromEntries(shown.map((option) => [option.name, option.default])), ...offer.options, ...printed.get(offer) };
  printed.delete(offer);
  const isSolitaire = !("players" in options);
  const seats = new SeatPicker(await catalogue(), offer.game);
  const presets = new Presets(entry, offer, options, drawAll);
  const [ofPlayers, ofGame, ofHouse] = [h("div"), h("div", { class: "stack" }), h("div", { class: "stack" })];
  const houseNote = h("span", { class: "help" });

  /** @param {GameOption} option */
  const control = (option) =>
    optionControl({ entry, option, options }, (value) => {
      if (option.name === "players") {
        presets.keepThrough(() => (options.players = value));
        return drawForPlayers();
      }
      options[option.name] = value;
      drawSummary();
    });
  function drawAll() {
    fill(ofPlayers, shown.filter(({ name }) => name === "players").map(control));
    fill(ofGame, shown.filter(({ name, house }) => name !== "players" && !house).map(control));
    drawForPlayers();
  }
  function drawForPlayers() {
    seats.resize(Number(options.players ?? 1));
    fill(ofHouse, shown.filter(({ house }) => house).map(control));
    drawSummary();
  }
  function drawSummary() {
    presets.draw();
    fill(houseNote, listed(houseRulesOf({ game: entry.name, options })));
  }
  drawAll();

  /** @type {Options} */
  const table = {};
  const houseRules = h(
    "details",
    { class: "house-rules" },
    h("summary", {}, "House rules", " ", houseNote),
    h("div", { class: "stack" }, presets.element, ofHouse, presets.saver()),
  );
  const rules = [ofGame, shown.some(({ house }) => house) && houseRules, printLink(offer, options)];
  const columns = isSolitaire ? [[...rules, tableControls(table, true)]] : [[ofPlayers, seats.element, tableControls(table, false)], rules];
  const form = h("form", { class: "setup" }, columns.map((column) => h("div", { class: "stack" }, column)));
  const request = () => ({ game: entry.name, options, ...table });
  const [error, start] = submitter(form, "Start the game", () => begin(request(), seats.value));
  const actions = [error, !isSolitaire && ratedNote(form, () => ({ ...request(), seats: seats.value })), start];
  openDialog(`New game of ${offer.title}`, form, { actions, kind: isSolitaire ? "" : "wide" });
}

/**
 * Says whether the game would be rated, as the form stands.
 * @param {HTMLElement} form
 * @param {() => TableRequest} request
 */
function ratedNote(form, request) {
  const note = h("p", { class: "help rated-note", role: "status" });
  let asked = "";
  const update = async () => {
    const question = JSON.stringify(request());
    if (question === asked) return;
    asked = question;
    // What is wrong with a form is said when it is sent.
    const text = await api("/tables/check", request()).then(({ unrated }) => ratedText(unrated), () => "");
    if (question === asked) fill(note, text);
  };
  for (const type of ["input", "change", "click"]) form.addEventListener(type, update);
  update();
  return note;
}

/**
 * @param {Offer} offer
 * @param {Options} options the form's own, which it changes in place
 */
function printLink(offer, options) {
  const address = () => {
    const given = Object.entries(options).filter(([, value]) => value !== null);
    return `#/print/${offer.game}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
  };
  const update = () => set(link, { href: address() });
  /** @type {HTMLElement} */
  const link = h("a", { href: address(), onpointerdown: update, onclick: () => (update(), printed.set(offer, options)) }, "Print");
  return h("p", { class: "help" }, link, " the rules and cards, to play at a real table.");
}

/**
 * @param {TableRequest} request
 * @param {SeatRequest[]} seats
 */
async function begin(request, seats) {
  const { id, game } = await openTable({ ...request, seats });
  await adoptName(seats.find(({ kind }) => kind === "person")?.name ?? "");
  // A bot of the host's own may be gone at the next visit.
  const level = seats.find(({ level }) => level && !ownName(level))?.level;
  if (level) rememberLevel(game, level);
  await go(`/table/${id}`);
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
  return h("details", {}, summary, h("div", { class: "stack" }, controls));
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
