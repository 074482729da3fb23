/** The print kit for a game and its options: #/print/GAME?players=3. */

import { gameNamed } from "../../games/index.js";
import { api } from "../../lib/api.js";
import { nodesOf } from "../../text/documents.js";
import { say, t } from "../../text/index.js";
import { button } from "../../ui/controls.js";
import { fill, h, loadStylesheet } from "../../ui/dom.js";
import { finishKit } from "./kit.js";

/**
 * @param {HTMLElement} main
 * @param {import("../../types.js").Route} route
 */
export async function render(main, { path: [game = ""], query }) {
  const { deck } = gameNamed(game);
  const [{ title_phrase, content }] = await Promise.all([
    api(`/games/${game}/print`, { options: Object.fromEntries(query) }),
    ...["kit.css", "page.css"].map((name) => loadStylesheet(new URL(name, import.meta.url))),
  ]);
  const kit = h("div", { class: "kit" }, nodesOf(content));
  finishKit(kit, deck);
  const advice = t("The rules as you chose them, the layout, a score sheet and the cards. Print at 100%, on A4 or Letter.");
  const head = h(
    "div",
    { class: "page print-head" },
    h("h1", {}, say(title_phrase)),
    h("p", { class: "muted" }, advice),
    button(t("Print"), () => print(), { kind: "primary" }),
  );
  // Nothing on this page ever changes, so it is drawn once.
  fill(main, head, kit);
}
