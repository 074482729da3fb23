/** Bringing an exported history back in. */

import { api } from "../../lib/api.js";
import { loadProfile, profile } from "../../lib/profile.js";
import { say, t, tn } from "../../text/index.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { clearToasts, toast, toastError } from "../../ui/notices.js";

/** @import { ImportResult } from "../../protocol.js" */

const ZIP_SIGNATURES = ["PK\x03\x04", "PK\x05\x06"];
const MOST_REFUSALS = 20;
const CHOOSER_ID = "import-chooser";

/** @param {Blob} file */
export const isZip = async (file) => ZIP_SIGNATURES.includes(await file.slice(0, 4).text());

/**
 * Add what a file holds to the history and the profile, bring the history on to the screen, and say what came.
 * @param {Blob} file
 * @param {() => Promise<void>} showHistory
 */
export async function importHistory(file, showHistory) {
  toast(t("Importing…"));
  const nameBefore = profile.name;
  /** @type {Required<ImportResult>} */
  const result = await api("/history/import", file);
  await showHistory();
  await loadProfile();
  clearToasts();
  const newName = profile.name !== nameBefore && profile.name;
  const actions = () => button(t("Done"), () => dialog.close(), { kind: "primary" });
  const dialog = openDialog(t("Import"), () => report(result, newName || null), { actions });
}

/**
 * @param {Required<ImportResult>} result
 * @param {string | null} name if the import brought one
 */
function report({ added, known, completed, unsure, presets, presets_left_out, puzzles, refused }, name) {
  const lines = [
    added > 0 ? tn("{count} game added to your history.", "{count} games added to your history.", added) : t("No game was added."),
    known > 0 && tn("You had {count} game already.", "You had {count} games already.", known),
    completed > 0 && tn("{count} game was completed from a fuller copy.", "{count} games were completed from fuller copies.", completed),
    name && t("Your name is now {name}.", { name }),
    presets > 0 && tn("{count} preset added.", "{count} presets added.", presets),
    presets_left_out > 0 &&
      tn("{count} preset was left out, since you have no room for more.", "{count} presets were left out, since you have no room for more.", presets_left_out),
    puzzles > 0 && tn("{count} try at a puzzle added.", "{count} tries at puzzles added.", puzzles),
    unsure > 0 &&
      tn(
        "{count} record did not say which seat was yours, so no win or loss is counted there.",
        "{count} records did not say which seat was yours, so no win or loss is counted there.",
        unsure,
      ),
    refused.length > 0 && tn("{count} file could not be read:", "{count} files could not be read:", refused.length),
  ];
  const faults = refused.slice(0, MOST_REFUSALS).map(({ file, message_phrase }) => h("li", {}, h("strong", {}, file), ": ", say(message_phrase)));
  const paragraphs = lines.filter(Boolean).map((line) => h("p", {}, line));
  return h("div", { class: "stack import-report" }, paragraphs, faults.length > 0 && h("ul", { class: "refusals" }, faults));
}

/** @param {() => Promise<void>} showHistory */
export function importButton(showHistory) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onchange = async ({ currentTarget: chooser }) => {
    const [file] = chooser.files ?? [];
    if (file) await importHistory(file, showHistory).catch(toastError);
    chooser.value = ""; // so that the same file can be chosen again
  };
  const choose = () => document.getElementById(CHOOSER_ID)?.click();
  return [button(t("Import records"), choose, { icon: "plus" }), h("input", { type: "file", id: CHOOSER_ID, hidden: true, onchange })];
}
