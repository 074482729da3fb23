/** The person that this browser belongs to. */

import { api, catalogue } from "./api.js";
import { h } from "./dom.js";
import { changeSettings, settings } from "./settings.js";

/** @import { Profile } from "../protocol.js" */

/** @type {Profile} as of the opening of this page. `name` is null until it has been asked for */
export const profile = { name: null, devices: [], presets: [] };

/** A name that this browser's settings still hold becomes the person's, unless they have one. */
export async function loadProfile() {
  Object.assign(profile, await api("/profile"));
  if (!settings.name) return;
  await adoptName(settings.name);
  changeSettings({ name: "" });
}

/** @param {string} name */
export async function saveName(name) {
  Object.assign(profile, await api("/profile", { name: name.trim() }));
}

/** Keep a name that was typed on the way to a game, so that it is not asked for again. @param {string} [name] */
export async function adoptName(name) {
  if (name && !profile.name) await saveName(name).catch(() => {}); // The game matters more.
}

/** What to call your seat: nothing, if you have given no name. */
export const yourName = () => profile.name || undefined;

export async function nameInput() {
  const { limits } = await catalogue();
  return h("input", { type: "text", value: profile.name, maxlength: limits.name_length, autocomplete: "nickname" });
}
