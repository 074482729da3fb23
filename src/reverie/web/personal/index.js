/** #/daily, #/deal, #/history, #/profile and #/link. */

import { renderDaily } from "./daily.js";
import { renderDeal } from "./deal.js";
import { renderHistory } from "./history.js";
import { renderLink } from "./link.js";
import { loadStyles } from "./parts.js";
import { renderProfile } from "./profile.js";
import { renderSolution } from "./solution.js";

/** @import { Route } from "../types.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, route) {
  await loadStyles();
  if (route.page === "history") return renderHistory(main, route);
  if (route.page === "profile") return renderProfile(main);
  if (route.page === "link") return renderLink(main, route);
  if (route.page === "deal") return renderDeal(main, route);
  return route.path.length > 1 ? renderSolution(main, route) : renderDaily(main, route);
}
