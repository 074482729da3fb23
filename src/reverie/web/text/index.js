/**
 * Saying things in the reader's language. The English template is the key in the catalogues, so it must be a plain
 * string literal where `t`, `tn`, `tc` or `rich` is called. Arguments are those of Python's `reverie.text`.
 */

import { locale, templateOf } from "./catalogue.js";
import { duration } from "./formats.js";

/** @import { Phrase } from "../protocol.js" */

/**
 * @typedef {string | number | Phrase | { card: string, game: string } | { place: string } | { seat: number }
 *   | { seconds: number } | { all: Argument[] } | { any: Argument[] }} Argument
 */
/** @typedef {Record<string, Argument>} Arguments */
/** @typedef {(code: string, form: string) => string} CardNamer `form` is "bare" for {card:bare}, and "" for {card} */

const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;

/** @type {Map<string, CardNamer>} */
const cardNamers = new Map();

/**
 * Say how a game's cards are named in a sentence.
 * @param {string} game
 * @param {CardNamer} namer
 */
export const nameCardsWith = (game, namer) => void cardNamers.set(game, namer);

/**
 * Translate a sentence or a label: `t("{name} has left.", { name })`.
 * @param {string} id
 * @param {Arguments} [args]
 */
export const t = (id, args) => say({ id, args });

/**
 * Translate what depends on a number: `tn("{count} card left", "{count} cards left", 3)`.
 * @param {string} id
 * @param {string} plural
 * @param {number} count
 * @param {Arguments} [args]
 */
export const tn = (id, plural, count, args) => say({ id, plural, args: { count, ...args } });

/**
 * Translate English that has several meanings: `tc("a move", "Pass")`.
 * @param {string} context
 * @param {string} id
 * @param {Arguments} [args]
 */
export const tc = (context, id, args) => say({ id, context, args });

/**
 * Translate a sentence that holds elements: `rich("See {link}.", { link: h("a", …) })`.
 * @param {string} id
 * @param {Record<string, Argument | Node>} args
 * @returns {(string | Node)[]}
 */
export const rich = (id, args) => partsOf({ id, args }, []);

/**
 * Put a phrase that the application sent into words.
 * @param {Phrase} phrase
 * @param {string[]} [names] the players', by seat
 */
export const say = (phrase, names = []) => partsOf(phrase, names).join("");

/**
 * @param {Phrase} phrase
 * @param {string[]} names
 * @returns {(string | Node)[]}
 */
function partsOf(phrase, names) {
  const template = templateOf(phrase);
  const parts = [];
  let copied = 0;
  for (const { 0: placeholder, 1: name, 2: form = "", index = 0 } of template.matchAll(PLACEHOLDER)) {
    const before = template.slice(copied, index);
    const argument = phrase.args?.[name] ?? "";
    const part = argument.nodeType ? argument : written(argument, form, names);
    const startsSentence = index === 0 ? /[.!?]$/.test(template) : /[.!?] $/.test(before);
    parts.push(before, startsSentence && namesCard(argument) ? capitalised(part) : part);
    copied = index + placeholder.length;
  }
  return [...parts, template.slice(copied)].filter((part) => part !== "");
}

/**
 * @param {Argument} argument
 * @param {string} form
 * @param {string[]} names
 * @returns {string}
 */
function written(argument, form, names) {
  if (typeof argument === "string") return argument;
  if (typeof argument === "number") return argument.toLocaleString(locale());
  if ("id" in argument) return say(argument, names);
  if ("card" in argument) return cardNamers.get(argument.game)?.(argument.card, form) ?? argument.card;
  if ("place" in argument) return argument.place;
  if ("seat" in argument) return names[argument.seat] ?? t("Player {number}", { number: argument.seat + 1 });
  if ("seconds" in argument) return duration(argument.seconds);
  const list = new Intl.ListFormat(locale(), { type: "all" in argument ? "conjunction" : "disjunction" });
  return list.format(("all" in argument ? argument.all : argument.any).map((item) => written(item, form, names)));
}

/**
 * Only a card's name takes a capital from its place in a sentence. People's names and places stay as they are written.
 * @param {any} argument
 */
const namesCard = (argument) => Boolean(argument.card ?? (argument.all ?? argument.any)?.[0]?.card);

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toLocaleUpperCase(locale()) + text.slice(1);
