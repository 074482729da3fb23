/** What every table gets from here: its deal to pass on at the end, a new rating or a solitaire's par, and a daily deal's outcome. */

import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { dailyOf, dayOf } from "./dates.js";
import { parAt, parLine } from "./par.js";
import { dealAt, dealFields, linkButton, loadStyles, shareField } from "./parts.js";
import { ratingChange } from "./rating.js";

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
    const [deal, daily, rating] = await Promise.all([dealAt(info.id), dailyOutcome(info), ratingChange(info), loadStyles()]);
    const sending = h("details", {}, h("summary", {}, "Send this deal to a friend"), dealFields(deal));
    const outcome = h("div", { class: "stack result-extra", hidden: daily.length === 0 }, daily);
    const par = info.seats.length === 1 && parAt(info.id);
    // The line to share gains par once that is known. Left as it is otherwise, since it may be being copied.
    const refresh = (/** @type {HTMLElement[]} */ fresh) => fresh[0]?.textContent === daily[0].textContent || fill(outcome, fresh);
    if (par && daily.length > 0) par.then(() => dailyOutcome(info)).then(refresh, () => {});
    return h("div", { class: "stack result-extra" }, rating, par && parLine(info.id, par), outcome, sending);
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
