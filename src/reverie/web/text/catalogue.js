/** The language in use, and its translations. */

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Translation a template, or one for each plural form */

/** @type {{ locale: string, entries: Record<string, Translation> }} */
let current = { locale: "en-GB", entries: {} };

/** The locale to give `Intl`. */
export const locale = () => current.locale;

/**
 * @param {string} locale
 * @param {Record<string, Translation>} entries by English template, after its context and U+0004 if it has one
 */
export function useCatalogue(locale, entries) {
  current = { locale, entries };
}

/**
 * The template that says a phrase in the language in use, or in English if the catalogue lacks it.
 * @param {import("../protocol.js").Phrase} phrase
 */
export function templateOf({ id, plural, context, args }) {
  const key = context ? `${context}\u0004${id}` : id;
  const entry = Object.hasOwn(current.entries, key) ? current.entries[key] : undefined;
  if (typeof entry === "string") return entry;
  const translated = entry?.[new Intl.PluralRules(current.locale).select(args?.count)] ?? entry?.other;
  return translated ?? (plural && args?.count !== 1 ? plural : id);
}
