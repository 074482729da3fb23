/** What every table gets from here: its deal to pass on at the end, and for a daily deal its outcome. */

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dailyOf, dayOf } from "./dates.js";
import { dealAt, dealFields, linkButton, loadStyles, shareField } from "./parts.js";

/** @import { DailyOverview, TableInfo } from "../protocol.js" */
/** @import { TableHooks } from "../types.js" */

/**
 * @param {TableInfo} info
 * @returns {Omit<TableHooks, "signal">}
 */
export function tableHooks({ origin }) {
  const daily = dailyOf(origin);
  if (!daily) return { resultExtra };
  return { resultExtra, exit: daily.day === dayOf() ? "#/daily" : `#/daily/${daily.day}` };
}

/**
 * The result must be shown even if these extras cannot be had.
 * @param {TableInfo} info
 */
async function resultExtra(info) {
  try {
    const [deal, daily] = await Promise.all([dealAt(info.id), dailyOutcome(info), loadStyles()]);
    const sending = h("details", {}, h("summary", {}, "Send this deal to a friend"), dealFields(deal));
    sending.addEventListener("toggle", () => sending.scrollIntoView({ block: "nearest" }));
    return h("div", { class: "stack result-extra" }, daily, sending);
  } catch {
    return null;
  }
}

/** @param {TableInfo} info */
async function dailyOutcome({ id, origin }) {
  const daily = dailyOf(origin);
  if (!daily) return [];
  /** @type {DailyOverview} */
  const { levels } = await api(`/daily/${daily.day}`);
  const share = levels.find(({ table }) => table === id)?.share;
  if (!share) return [];
  const line = linkButton("See a winning line", `#/daily/${daily.day}/${daily.level}`, { icon: "eye" });
  return [shareField(share), line];
}
