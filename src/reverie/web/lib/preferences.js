/** The settings dialog. */

import { allGames } from "../games/index.js";
import { segments, toggle } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { changeSettings, settings, UNTIL_DISMISSED } from "./settings.js";
import { canVibrate, sound } from "./sound.js";

/** @type {[string, string][]} */
const THEMES = [
  ["system", "Automatic"],
  ["light", "Linen"],
  ["dark", "Twilight"],
];
/** @type {[number, string][]} */
const PACES = [
  [1.6, "Slow"],
  [1, "Normal"],
  [0.5, "Fast"],
  [0, "Instant"],
];
/** @type {[number, string][]} */
const SHOW_TIMES = [
  [1, "1 s"],
  [2.5, "2½ s"],
  [5, "5 s"],
  [10, "10 s"],
  [UNTIL_DISMISSED, "Until I say"],
];

const KEYS = {
  "Tab, arrows": "Move between and among the cards",
  "Enter, Space": "Choose",
  Esc: "Cancel a choice",
  "U, H, R": "Undo, hint, rules",
};

export function openPreferences() {
  const keys = [KEYS, ...allGames().map((game) => game.keys ?? {})].flatMap(Object.entries).map(([key, effect]) =>
    h("tr", {}, h("th", { scope: "row" }, h("kbd", {}, key)), h("td", {}, effect)),
  );
  openDialog("Settings", [
    segments("Theme", THEMES, settings.theme, (theme) => changeSettings({ theme })),
    segments("Pace of play", PACES, settings.pace, (pace) => changeSettings({ pace })),
    segments("Shown cards stay up", SHOW_TIMES, settings.showSeconds, (showSeconds) =>
      changeSettings({ showSeconds }),
    ),
    toggle("Sounds", settings.sound, (on) => (changeSettings({ sound: on }), sound("gain"))),
    canVibrate && toggle("Vibration", settings.vibration, (vibration) => changeSettings({ vibration })),
    h(
      "details",
      {},
      h("summary", {}, "Keyboard"),
      h(
        "div",
        { class: "stack" },
        h("table", { class: "sheet keys" }, h("tbody", {}, keys)),
        toggle("Use the U, H and R keys", settings.shortcuts, (shortcuts) => changeSettings({ shortcuts })),
      ),
    ),
  ]);
}
