/** Bringing an exported history back in. */

import { api } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { clearToasts, toast, toastError } from "../lib/notices.js";
import { counted, sentence } from "../lib/words.js";

/** @import { ImportResult } from "../protocol.js" */

const ZIP_SIGNATURES = ["PK\x03\x04", "PK\x05\x06"];
const MOST_REFUSALS = 20;

/** @param {Blob} file */
export const isZip = async (file) => ZIP_SIGNATURES.includes(await file.slice(0, 4).text());

/**
 * Add a file's games to the history, bring that on to the screen, and say how it went.
 * @param {Blob} file
 * @param {() => Promise<void>} showHistory
 */
export async function importHistory(file, showHistory) {
  toast("Importing…");
  /** @type {Required<ImportResult>} */
  const { added, known, unsure, refused } = await api("/history/import", file);
  await showHistory();
  clearToasts();
  const lines = [
    added > 0 ? `${counted(added, "game")} added to your history.` : "No game was added.",
    known > 0 && `You had ${counted(known, "game")} already.`,
    unsure > 0 && `${counted(unsure, "record")} did not say which seat was yours, so no win or loss is counted there.`,
    refused.length > 0 && `${counted(refused.length, "file")} could not be read:`,
  ];
  const faults = refused.slice(0, MOST_REFUSALS).map(({ file, message }) => h("li", {}, h("strong", {}, file), " ", sentence(message)));
  const content = [...lines.map((line) => line && h("p", {}, line)), faults.length > 0 && h("ul", { class: "refusals" }, faults)];
  const dialog = openDialog("Import", content, { actions: [button("Done", () => dialog.close(), { kind: "primary" })] });
}

/** @param {() => Promise<void>} showHistory */
export function importButton(showHistory) {
  const chooser = h("input", { type: "file", hidden: true });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (file) await importHistory(file, showHistory).catch(toastError);
    chooser.value = ""; // so that the same file can be chosen again
  });
  return [button("Import records", () => chooser.click(), { icon: "plus" }), chooser];
}
