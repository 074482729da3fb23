/** Sending a record to be reviewed, and the list of those sent before. */

import { api } from "../lib/api.js";
import { field, iconButton, submitter } from "../lib/controls.js";
import { confirmed } from "../lib/dialog.js";
import { fill, h, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { go } from "../lib/navigation.js";
import { messageOf, toastError } from "../lib/notices.js";
import { ago, counted, listed, sentence } from "../lib/words.js";
import { importHistory, isZip } from "../personal/importing.js";
import { gameTitle } from "../table/describe.js";

/** @import { Uploads } from "../protocol.js" */

/** @param {HTMLElement} main */
export async function showUploads(main) {
  const earlier = h("section", { class: "stack" });
  const introduction = h(
    "p",
    { class: "muted" },
    "Each move is graded on what its player could know, and luck is told apart from choices. ",
    "Games played here are in ",
    h("a", { href: "#/history" }, "your history"),
    "; for any other, bring its record.",
  );
  await listUploads(earlier);
  const heading = h("div", { class: "stack" }, h("h1", {}, "Review a game"), introduction);
  fill(main, h("div", { class: "page upload-page" }, heading, uploadForm(), earlier));
}

function uploadForm() {
  const form = h("form", { class: "panel stack" });
  const [error, submit] = submitter(form, "Review", () => send(new Blob([text.value])));
  /** @param {Blob | undefined} record */
  const send = async (record) => {
    if (!record) return;
    fill(error);
    try {
      if (await isZip(record)) await importHistory(record, () => go("/history"));
      else await go(`/review/${(await api("/reviews", record)).id}`);
    } catch (problem) {
      fill(error, sentence(messageOf(problem)));
    }
  };
  const chooser = h("input", { type: "file", class: "visually-hidden" });
  chooser.addEventListener("change", async () => {
    await send(chooser.files?.[0]);
    chooser.value = ""; // so that the same file can be chosen again once it is mended
  });
  const invitation = h("span", {}, h("strong", {}, "Choose a record"), " or drop it here");
  const zone = h("label", { class: "drop-zone" }, chooser, icon("list"), invitation);
  const text = h("textarea", { rows: 6, required: true, spellcheck: "false", placeholder: "game: …\ndeal …" });
  fill(form, zone, field("Or paste it", text), error, h("div", {}, submit));
  return set(form, {
    ondragover: (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
    ondrop: (event) => {
      if (event.dataTransfer.files.length > 0) event.preventDefault();
      send(event.dataTransfer.files[0]);
    },
  });
}

/** @param {HTMLElement} section */
async function listUploads(section) {
  /** @type {Uploads} */
  const { uploads } = await api("/reviews");
  const rows = uploads.map((upload) => {
    const name = `${gameTitle(upload)}: ${listed(upload.names)}`;
    const remove = async () => {
      if (!(await confirmed("Delete this record?", `${name}. Its review goes with it.`, "Delete"))) return;
      await api(`/reviews/${upload.id}`, undefined, { method: "DELETE" }).catch(toastError);
      await listUploads(section).catch(toastError);
    };
    const solitary = upload.winners.length > 0 ? "Won" : "Lost";
    const result = !upload.is_over ? "Unfinished" : upload.names.length > 1 ? upload.scores.join(" – ") : solitary;
    const details = h("small", {}, `${result} · ${counted(upload.move_count, "move")} · added ${ago(upload.created)}`);
    const link = h("a", { href: `#/review/${upload.id}` }, name, " ", details);
    return h("li", {}, link, iconButton("trash", `Delete ${name}`, remove));
  });
  set(section, { hidden: rows.length === 0 });
  fill(section, h("h2", {}, "Your records"), h("ul", { class: "upload-list" }, rows));
}
