/** #/clubs, and a club's pages: #/club/ID, with /join/CODE, /screen or /season/NUMBER after it. */

import { ApiError } from "../../lib/api.js";
import { hasServer } from "../../lib/transport.js";
import { t } from "../../text/index.js";
import { fill, h, loadStylesheet } from "../../ui/dom.js";
import { messagePage } from "../../ui/navigation.js";
import { needsServer } from "../../ui/needs-server.js";
import { showDoor } from "./door.js";
import { showList } from "./list.js";
import { showClub } from "./page.js";
import { showScreen } from "./screen.js";
import { showSeason } from "./season.js";

/** @import { Route } from "../../types.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { path: [id, part, detail = ""], signal }) {
  if (!hasServer) {
    const note = needsServer(t("A club, with everyone on their own phone, needs a server."));
    return void fill(main, h("div", { class: "page message-page" }, h("h1", {}, t("Clubs")), note));
  }
  await loadStylesheet(new URL("clubs.css", import.meta.url));
  try {
    if (!id) await showList(main, signal);
    else if (part === "join") await showDoor(main, id, detail, signal);
    else if (part === "screen") await showScreen(main, id, signal);
    else if (part === "season") await showSeason(main, id, detail, signal);
    else await showClub(main, id, signal);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    fill(main, messagePage(t("This club could not be opened"), error.message));
  }
}
