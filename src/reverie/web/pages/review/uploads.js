/** Sending a record to be reviewed, and the list of those sent before. */

import { api } from "../../lib/api.js";
import { gameTitle } from "../../table/describe.js";
import { ago, listed } from "../../text/formats.js";
import { rich, say, t, tc, tn } from "../../text/index.js";
import { field, form, iconButton, showFault, submitter } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { go } from "../../ui/navigation.js";
import { messageOf, toastError } from "../../ui/notices.js";
import { mount } from "../../ui/patch.js";
import { importHistory, isZip } from "../history/importing.js";

/** @import { Uploads } from "../../protocol.js" */
/** @typedef {Uploads & { pasted: string }} State */

const FORM = "upload";
/** Records are in English in every language. */
const EXAMPLE = "game: …\ndeal …";

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function showUploads(main, signal) {
  /** @type {State} */
  const state = { ...(await api("/reviews")), pasted: "" };
  mount(main, () => view(state), { signal });
}

/** @param {State} state */
function view(state) {
  const introduction = rich(
    "Each move is graded on what its player could know, and luck is told apart from choices. Games played here are in your {history}; for any other, bring its record.",
    { history: h("a", { href: "#/history" }, t("History")) },
  );
  const rows = state.uploads.map((upload) => row(upload, state));
  return h(
    "div",
    { class: "page upload-page" },
    h("div", { class: "stack" }, h("h1", {}, t("Review a game")), h("p", { class: "muted" }, introduction)),
    uploadForm(state),
    rows.length > 0 && h("section", { class: "stack" }, h("h2", {}, t("Your records")), h("ul", { class: "upload-list" }, rows)),
  );
}

/** @param {State} state */
function uploadForm(state) {
  /** @param {{ currentTarget: HTMLInputElement }} change */
  const choose = async ({ currentTarget: chooser }) => {
    await send(chooser.files?.[0]);
    chooser.value = ""; // so that the same file can be chosen again once it is mended
  };
  const zone = h(
    "label",
    { class: "drop-zone" },
    h("input", { type: "file", class: "visually-hidden", onchange: choose }),
    icon("list"),
    h("span", {}, h("strong", {}, t("Choose a record")), " ", t("You can also drop it here.")),
  );
  const text = h("textarea", {
    rows: 6,
    required: true,
    spellcheck: "false",
    translate: "no",
    placeholder: EXAMPLE,
    oninput: (event) => (state.pasted = event.currentTarget.value),
  });
  /** @type {import("../../ui/dom.js").Attributes} */
  const attributes = {
    class: "panel stack",
    ondragover: (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
    ondrop: (event) => {
      if (event.dataTransfer.files.length > 0) event.preventDefault();
      send(event.dataTransfer.files[0]);
    },
  };
  const [error, submit] = submitter(FORM, tc("a button that starts one", "Review"));
  const how = { id: FORM, attributes, submit: () => send(new Blob([state.pasted])) };
  return form(how, zone, field(t("Or paste it"), text), error, h("div", {}, submit));
}

/** Review a record, or import it if it is a whole history. @param {Blob | undefined} record */
async function send(record) {
  if (!record) return;
  showFault(FORM, null);
  try {
    if (await isZip(record)) await importHistory(record, () => go("/history"));
    else await go(`/review/${(await api("/reviews", record)).id}`);
  } catch (problem) {
    showFault(FORM, messageOf(problem));
  }
}

/**
 * @param {Uploads["uploads"][number]} upload
 * @param {State} state
 */
function row(upload, state) {
  const name = `${gameTitle(upload)}: ${listed(upload.name_phrases.map((each) => say(each)))}`;
  const remove = async () => {
    if (!(await confirmed(t("Delete this record?"), t("{name}. Its review goes with it.", { name }), t("Delete")))) return;
    await api(`/reviews/${upload.id}`, undefined, { method: "DELETE" });
    state.uploads = state.uploads.filter(({ id }) => id !== upload.id);
  };
  const solitary = upload.winners.length > 0 ? t("Won") : t("Lost");
  const details = [
    !upload.is_over ? t("Unfinished") : upload.names.length > 1 ? upload.scores.join(" – ") : solitary,
    tn("{count} move", "{count} moves", upload.move_count),
    t("added {when}", { when: ago(upload.created) }),
  ];
  return h(
    "li",
    { key: upload.id },
    h("a", { href: `#/review/${upload.id}` }, name, " ", h("small", {}, details.join(" · "))),
    iconButton("trash", t("Delete {name}", { name }), () => remove().catch(toastError)),
  );
}
