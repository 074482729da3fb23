/**
 * Choosing the language and loading its catalogue. The choice belongs to the person, and is kept in their profile. This
 * browser keeps a copy, so that a page can be drawn before the profile has arrived.
 *
 * Modules translate their labels as they load, so a change of language reloads the page.
 */

import { recall, remember } from "../lib/storage.js";
import { useCatalogue } from "./catalogue.js";
import { t } from "./index.js";
import { languages } from "./languages/index.js";

export { languages };

const ENGLISH = "en";

/**
 * @typedef {object} Choice
 * @property {string | null} code null to follow the browser
 * @property {boolean} isInProfile false from the moment that it is made here until the profile has it too
 */

/** @returns {Choice} */
const choice = () => recall("language", { code: null, isInProfile: true });

/** The code of the language that the person chose, or null if it follows the browser. */
export const chosenLanguage = () => choice().code;

/** Where the catalogue of the chosen language is. English has none. */
export const catalogueAddress = () => addressOf(languageFor(chosenLanguage()));

/** Load the chosen language. If it cannot be fetched, the pages stay in English. */
export async function loadLanguage() {
  const code = languageFor(chosenLanguage());
  const entries = await fetchCatalogue(code).catch(console.error);
  if (!entries) return;
  // The browser may name a region too, which has its own way of writing dates and numbers.
  useCatalogue(navigator.languages.find((tag) => tag.startsWith(`${code}-`)) ?? code, entries);
  document.documentElement.lang = code;
}

/**
 * Change the language, and reload the page in it. The profile is told afterwards, by `followProfile`.
 * @param {string | null} code null to follow the browser
 */
export async function chooseLanguage(code) {
  await fetchCatalogue(languageFor(code)).catch(() => {
    throw new Error(t("That language could not be fetched. Try again when you are online."));
  });
  if (!remember("language", { code, isInProfile: false })) {
    throw new Error(t("The language cannot be changed, because this browser's storage is full or blocked."));
  }
  location.reload();
}

/**
 * Make this browser and the profile agree: a choice made here goes to the profile, and one made elsewhere comes here.
 * @param {string | null} inProfile
 * @param {(code: string | null) => Promise<unknown>} save
 */
export async function followProfile(inProfile, save) {
  const { code, isInProfile } = choice();
  if (!isInProfile) {
    if (code !== inProfile) await save(code);
    remember("language", { code, isInProfile: true });
  } else if (code !== inProfile) {
    // If the choice cannot be kept, a reload would only come back here.
    const isKept = remember("language", { code: inProfile, isInProfile: true });
    if (isKept && languageFor(inProfile) !== languageFor(code)) location.reload();
  }
}

/**
 * The language to use: the chosen one, or else the first of the browser's that Reverie has.
 * @param {string | null} chosen
 */
function languageFor(chosen) {
  const wanted = [chosen ?? "", ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  return wanted.find((tag) => languages.some(({ code }) => code === tag)) ?? ENGLISH;
}

/** @param {string} code */
const addressOf = (code) => (code === ENGLISH ? undefined : new URL(`languages/${code}.json`, import.meta.url));

/** @param {string} code */
async function fetchCatalogue(code) {
  const address = addressOf(code);
  if (!address) return undefined;
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response.json();
}
