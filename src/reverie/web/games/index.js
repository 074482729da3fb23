/** The games of the catalogue. Each is the folder of its name here, and no file outside that folder names it. */

import { catalogue } from "../lib/api.js";
import { nameCardsWith, say } from "../text/index.js";
import { loadStylesheet } from "../ui/dom.js";

/** @import { GameEntry, GameOption, Options } from "../protocol.js" */
/** @import { BoardModule, GameModule, Offer } from "../types.js" */

/** @type {Map<string, GameModule>} */
const games = new Map();
/** @type {GameEntry[]} */
let entries = [];

/** Load every game's cards and words, which every page waits for. A game with no folder is left out. */
export async function loadGames() {
  entries = (await catalogue()).games;
  const names = entries.map(({ name }) => name);
  const load = (/** @type {string} */ name) =>
    Promise.all([import(`./${name}/index.js`), loadStylesheet(new URL(`${name}/game.css`, import.meta.url))]);
  for (const [index, folder] of (await Promise.allSettled(names.map(load))).entries()) {
    if (folder.status === "fulfilled") games.set(names[index], folder.value[0].default);
    else console.error(folder.reason);
  }
  for (const [name, { deck }] of games) nameCardsWith(name, deck.name);
}

export const allGames = () => [...games.values()];
export const allOffers = () => allGames().flatMap(({ offers }) => offers);

/** @param {string} name */
export function gameNamed(name) {
  const game = games.get(name);
  if (!game) throw new Error(`The browser has no board for the game “${name}”. Reloading the page may help.`);
  return game;
}

/** A game's options and presets, as the catalogue lists them. @param {string} name */
export const entryOf = (name) => /** @type {GameEntry} */ (entries.find((entry) => entry.name === name));

/**
 * How the value of one of a game's options reads by itself, such as "3 rounds".
 * @param {{ game: string, options: Options }} played
 * @param {string} name the option's
 */
export function readingOf({ game, options }, name) {
  const option = /** @type {GameOption} */ (entryOf(game).options.find((each) => each.name === name));
  const value = options[name] ?? option.default;
  const reading = option.readings[String(value)] ?? option.readings["*"];
  const numbers = { all: String(value).split("-").slice(0, Number(options.players ?? 2) - 1) };
  return say({ ...reading, args: { count: value, numbers } });
}

/**
 * The offer that a table, a record or a lesson is a game of.
 * @param {{ game: string, options: Options }} played
 */
export function offerOf({ game, options }) {
  const { offers } = gameNamed(game);
  return offers.find(({ solitaire }) => solitaire && options[solitaire.option]) ?? offers[0];
}

/** @param {string} kind as the history names it */
export const offerOfKind = (kind) => allOffers().find((offer) => offer.kind === kind);

/** The solitaire that has a deal for each day. */
export function dailyOffer() {
  const offer = allOffers().find(({ daily }) => daily);
  if (!offer) throw new Error("No game has a daily deal.");
  return /** @type {Required<Offer>} */ (offer);
}

/**
 * A game's board, which is loaded when it is first needed.
 * @param {string} name
 * @returns {Promise<BoardModule>}
 */
export async function loadBoard(name) {
  gameNamed(name);
  const sheets = ["shared", name].map((folder) => loadStylesheet(new URL(`${folder}/board.css`, import.meta.url)));
  return (await Promise.all([import(`./${name}/board.js`), ...sheets]))[0];
}
