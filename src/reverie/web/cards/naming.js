/**
 * The forms of a card's name. Each rank has whole names of its own, so that a language can give it a gender and a case.
 *
 * A template asks for a form: {card} is "the Jack of Hearts", {card:bare} has no article, and {card:object} is for
 * languages that inflect the object of a verb ("den Herz-Buben", "a kőr bubit").
 */

/** @typedef {[bare: string, withArticle: string, asObject: string]} Forms */
/** @typedef {Record<string, (suits: import("../text/index.js").Arguments) => Forms>} NamesByRank */

/**
 * @param {Forms} forms
 * @param {string} form as a template asks for it
 */
export function inForm([bare, withArticle, asObject], form) {
  if (form === "bare") return bare;
  return form === "object" ? asObject : withArticle;
}
