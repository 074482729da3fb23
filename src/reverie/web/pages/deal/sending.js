/** Sending a finished game's deal to a friend. */

import { api } from "../../lib/api.js";
import { t } from "../../text/index.js";
import { copyField } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @import { DealInfo } from "../../protocol.js" */

const LONGEST_TO_READ_OUT = 120;

/**
 * @param {string} id of a finished table
 * @returns {Promise<DealInfo>}
 */
export const dealAt = (id) => api(`/tables/${id}/deal`);

/** The deal's link and code, to be copied. @param {DealInfo} deal */
export function dealFields({ url, code }) {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);
  const advice = isLocal
    ? t("The link opens only on this computer. The code works in any Reverie, under “Open a deal code”, and gives the same cards from your seat.")
    : t("Either gives the same cards, from your seat. The code also works in any other Reverie.");
  const link = copyField(t("Link to this deal"), url);
  const typed = copyField(t("Deal code"), code, { wraps: code.length <= LONGEST_TO_READ_OUT });
  return h("div", { class: "stack to-copy" }, isLocal ? [typed, link] : [link, typed], h("p", { class: "help" }, advice));
}
