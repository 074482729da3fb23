/** The person's clubs, and the form that starts one. */

import { api, catalogue } from "../../lib/api.js";
import { t } from "../../text/index.js";
import { field, form, textInput } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { go } from "../../ui/navigation.js";
import { mount } from "../../ui/patch.js";

/** @import { ClubEntry, ClubList } from "../../protocol.js" */

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function showList(main, signal) {
  /** @type {ClubList} */
  const { clubs } = await api("/clubs");
  const { limits } = await catalogue();
  let name = "";
  const start = async () => go(`/club/${(await api("/clubs", { name })).id}`);
  const view = () =>
    h(
      "div",
      { class: "page club-narrow" },
      h("h1", {}, t("Clubs")),
      h("p", { class: "muted" }, t("One link for all the members, one tap to seat them, and standings that last.")),
      clubs.length > 0 && h("nav", { class: "stack", "aria-label": t("Your clubs") }, clubs.map(entry)),
      form(
        { submit: start, label: t("Start the club") },
        h("h2", {}, t("Start a club")),
        field(
          t("Name of the club"),
          textInput(name, (typed) => (name = typed), { required: true, maxlength: limits.name_length }),
          t("You organise it, and need not play. To join a club, open its link or scan its QR code."),
        ),
      ),
    );
  mount(main, view, { signal });
}

/** @param {ClubEntry} club */
function entry({ id, name, is_organiser, your_table }) {
  return h(
    "a",
    { class: "panel club-entry", href: `#/club/${id}` },
    icon("people"),
    h("strong", {}, name),
    is_organiser && h("span", { class: "badge" }, t("Organiser")),
    your_table && h("span", { class: "badge", "data-outcome": "playing" }, t("Your table is ready")),
  );
}
