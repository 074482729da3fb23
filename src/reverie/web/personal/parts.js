/** Pieces that these pages and the dialog at the end of a game have in common. */

import { api } from "../lib/api.js";
import { copyField } from "../lib/controls.js";
import { h, loadStylesheet } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { go } from "../lib/navigation.js";
import { yourName } from "../lib/profile.js";

/** @import { IconName } from "../lib/icons.js" */
/** @import { DealInfo } from "../protocol.js" */

const LONGEST_TO_READ_OUT = 120;

export const loadStyles = () =>
  Promise.all(["daily.css", "history.css", "profile.css"].map((name) => loadStylesheet(new URL(name, import.meta.url))));

/**
 * A link that looks like a button.
 * @param {string} label
 * @param {string} href
 * @param {{ kind?: "primary" | "quiet", icon?: IconName }} [look]
 */
export function linkButton(label, href, look = {}) {
  return h("a", { class: `button ${look.kind ?? ""}`, href }, look.icon && icon(look.icon), label);
}

/**
 * @param {string} id of a finished table
 * @returns {Promise<DealInfo>}
 */
export const dealAt = (id) => api(`/tables/${id}/deal`);

/** @param {DealInfo} deal */
export function dealFields({ url, code, seat }) {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);
  const advice = isLocal
    ? "The link opens only on this computer. The code works in any Reverie: enter it under Daily, “Open a deal code”."
    : "Either opens the same cards. The code also works in any other Reverie.";
  const place = seat > 0 && ` The link gives them your seat; with the code they must choose seat ${seat + 1}.`;
  const fields = [copyField("Link to this deal", url), copyField("Deal code", code, { wraps: code.length <= LONGEST_TO_READ_OUT })];
  return h("div", { class: "stack to-copy" }, isLocal ? fields.toReversed() : fields, h("p", { class: "help" }, advice, place));
}

/** @param {string} line */
export const shareField = (line) => h("div", { class: "to-copy" }, copyField("Share your result", line, { wraps: true }));

/**
 * Play a daily deal again, outside the daily count.
 * @param {string} code
 */
export async function practise(code) {
  const { id } = await api("/deals/open", { code, seats: [{ kind: "person", name: yourName() }] });
  await go(`/table/${id}`);
}
