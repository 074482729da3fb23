/** The person that this browser belongs to. */

import { followProfile } from "../text/language.js";
import { textInput } from "../ui/controls.js";
import { redraw } from "../ui/redraw.js";
import { api, catalogue } from "./api.js";
import { changeSettings, settings } from "./settings.js";

/** @import { Catalogue, Profile } from "../protocol.js" */

/** @type {Profile} as of the opening of this page. `name` is null until it has been asked for */
export const profile = { name: null, language: null, has_played: false, recovery_made: null, devices: [], presets: [] };

let nameLength = 0;

export async function loadProfile() {
  const [fetched, known] = await Promise.all([api("/profile"), catalogue()]);
  Object.assign(profile, fetched);
  nameLength = known.limits.name_length;
  // Neither is worth losing the page for, and both are tried again with the next one.
  await migrateSettings(known).catch(console.error);
  await followProfile(profile.language, (language) => changeProfile("/profile", { language })).catch(console.error);
  redraw();
}

/**
 * The first release kept a name, and one bot for all games, in the browser's settings. Move them to where they now belong.
 * @param {Catalogue} known
 */
async function migrateSettings({ games }) {
  const { name, level } = /** @type {{ name?: string, level?: string }} */ (settings);
  if (name === undefined && level === undefined) return;
  if (name && !profile.name) await saveName(name);
  for (const key of ["name", "level"]) Reflect.deleteProperty(settings, key);
  changeSettings({ levels: { ...Object.fromEntries(level ? games.map((game) => [game.name, level]) : []), ...settings.levels } });
}

/** Make a request whose answer is the profile as it then stands. @param {Parameters<typeof api>} request */
export async function changeProfile(...request) {
  Object.assign(profile, await api(...request));
}

/** @param {string} name */
export const saveName = (name) => changeProfile("/profile", { name: name.trim() });

/** Keep a name that was typed on the way to a game, so that it is not asked for again. @param {string} [name] */
export async function adoptName(name) {
  if (name && !profile.name) await saveName(name).catch(() => {}); // The game matters more.
}

/** What to call your seat: nothing, if you have given no name. */
export const yourName = () => profile.name || undefined;

/**
 * Where a player's name is typed.
 * @param {string} value
 * @param {(value: string) => void} onchange
 */
export const nameInput = (value, onchange) => textInput(value, onchange, { maxlength: nameLength, autocomplete: "nickname" });
