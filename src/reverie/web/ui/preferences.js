/** The settings dialog. */

import { allGames } from "../games/index.js";
import { number } from "../text/formats.js";
import { t, tc } from "../text/index.js";
import { chooseLanguage, chosenLanguage, languages } from "../text/language.js";
import { field, segments, select, toggle } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h, set } from "./dom.js";
import { toastError } from "./notices.js";
import { changeSettings, settings, UNTIL_DISMISSED } from "../lib/settings.js";
import { canVibrate, sound } from "./sound.js";

export function openPreferences() {
  openDialog(() => t("Settings"), preferences);
}

function preferences() {
  /** @type {[string, string][]} */
  const themes = [
    ["system", tc("a theme", "Automatic")],
    ["light", t("Linen")],
    ["dark", t("Twilight")],
  ];
  /** @type {[number, string][]} */
  const paces = [
    [1.6, tc("a pace", "Slow")],
    [1, tc("a pace", "Normal")],
    [0.5, tc("a pace", "Fast")],
    [0, tc("a pace", "Instant")],
  ];
  /** @type {[number, string][]} */
  const showTimes = [1, 2.5, 5, 10].map((seconds) => [seconds, number(seconds, { style: "unit", unit: "second", unitDisplay: "narrow" })]);
  showTimes.push([UNTIL_DISMISSED, t("Until I say")]);
  return [
    languageField(),
    segments(t("Theme"), themes, settings.theme, (theme) => changeSettings({ theme })),
    segments(t("Pace of play"), paces, settings.pace, (pace) => changeSettings({ pace })),
    segments(t("Shown cards stay up"), showTimes, settings.showSeconds, (showSeconds) => changeSettings({ showSeconds })),
    toggle(t("Sounds"), settings.sound, switchSound),
    canVibrate && toggle(t("Vibration"), settings.vibration, (vibration) => changeSettings({ vibration })),
    keyboard(),
  ];
}

/** Each language goes by its own name, so that it can be found from any other. */
function languageField() {
  const choices = [{ code: null, name: tc("the browser's language", "Automatic") }, ...languages];
  const choose = (/** @type {string | null} */ code) => chooseLanguage(code).catch(toastError);
  const list = select(choices.map(({ code, name }) => [code, name]), chosenLanguage(), choose);
  for (const [index, { code }] of choices.entries()) set(list.options[index], { lang: code });
  return field(t("Language"), list);
}

/** @param {boolean} isOn */
function switchSound(isOn) {
  changeSettings({ sound: isOn });
  sound("gain");
}

function keyboard() {
  const common = {
    [t("Tab, arrows")]: t("Move between and among the cards"),
    [t("Enter, Space")]: t("Choose"),
    [t("Esc")]: t("Cancel a choice"),
    "U, H, R": t("Undo, hint, rules"),
  };
  const rows = [common, ...allGames().map((game) => game.keys ?? {})]
    .flatMap(Object.entries)
    .map(([key, effect]) => h("tr", {}, h("th", { scope: "row" }, h("kbd", {}, key)), h("td", {}, effect)));
  const shortcuts = toggle(t("Use the U, H and R keys"), settings.shortcuts, (isOn) => changeSettings({ shortcuts: isOn }));
  const table = h("table", { class: "sheet keys" }, h("tbody", {}, rows));
  return h("details", {}, h("summary", {}, t("Keyboard")), h("div", { class: "stack" }, table, shortcuts));
}
