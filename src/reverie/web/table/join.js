/** #/join/ID/INVITE: where an invitation leads. */

import { api, catalogue } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { fanOfBacks } from "../lib/fan.js";
import { go } from "../lib/navigation.js";
import { messageOf } from "../lib/notices.js";
import { changeSettings, settings } from "../lib/settings.js";
import { duration, listed } from "../lib/words.js";
import { gameTitle, tableBadges, variantOf } from "./describe.js";
import { findTable } from "./index.js";

/** @import { TableInfo } from "../protocol.js" */
/** @import { Route } from "../types.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { path: [id, invite = ""] }) {
  const info = await findTable(id);
  if (info.yours.length > 0) return go(`/table/${info.id}`, { replace: true });
  const hasRoom = info.status === "waiting";
  const company = listed(info.seats.filter(({ kind }) => kind !== "open").map(({ name }) => name));
  const timer = info.turn_seconds && `${duration(info.turn_seconds)} a move`;
  const details = [variantOf(info), timer, ...tableBadges(info)].filter(Boolean).join(" · ");
  const page = h(
    "div",
    { class: "page message-page" },
    fanOfBacks(),
    h("h1", {}, hasRoom ? `Come and play ${gameTitle(info)}` : "Every seat is taken"),
    h("div", { class: "muted" }, h("p", {}, `At the table: ${company}.`), h("p", {}, details)),
    hasRoom && (await joinForm(info, invite)),
    h("a", { href: `#/table/${info.id}` }, "Just watch"),
  );
  fill(main, page);
}

/**
 * @param {TableInfo} info
 * @param {string} invite
 */
async function joinForm({ id }, invite) {
  const { limits } = await catalogue();
  const name = h("input", {
    type: "text",
    value: settings.name,
    maxlength: limits.name_length,
    autocomplete: "nickname",
  });
  const error = h("p", { class: "error", role: "alert" });
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    changeSettings({ name: name.value.trim() });
    try {
      await api(`/tables/${id}/join`, { invite, name: settings.name || undefined });
      go(`/table/${id}`, { replace: true });
    } catch (refusal) {
      fill(error, messageOf(refusal));
    }
  };
  return h(
    "form",
    { class: "panel stack", onsubmit },
    field("Your name", name),
    error,
    h("button", { class: "button primary" }, "Take a seat"),
  );
}
