/** This browser's preferences. */

import { recall, remember } from "./storage.js";

const DEFAULTS = {
  /** @type {Record<string, string>} by game, the bot that a one-click game is against: the last one chosen */
  levels: {},
  /** "system", "light" or "dark". */
  theme: "system",
  /** Every animation and pause is multiplied by this; 0 is instant. */
  pace: 1,
  /** How long shown cards stay up; `UNTIL_DISMISSED` waits for the player. */
  showSeconds: 2.5,
  /** Whether single letters work as shortcuts at the table. */
  shortcuts: true,
  sound: true,
  vibration: true,
  /** Whether a page in the background may show a notification. */
  notifications: false,
};

export const UNTIL_DISMISSED = -1;

export const settings = { ...DEFAULTS, ...recall("settings", {}) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, changes));
  applyTheme();
}

export function applyTheme() {
  document.documentElement.dataset.theme = settings.theme;
}
