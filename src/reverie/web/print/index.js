/** The print kit for a game and its options: #/print/GAME?players=3. */

import { gameNamed } from "../games/index.js";
import { api } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h, loadStylesheet } from "../lib/dom.js";
import { drawFaces } from "./faces.js";

const ADVICE = "The rules as you chose them, the layout, a score sheet and the cards. Print at 100%, on A4 or Letter.";

/**
 * @param {HTMLElement} main
 * @param {import("../types.js").Route} route
 */
export async function render(main, { path: [game = ""], query }) {
  const { deck } = gameNamed(game);
  const [{ title, html }] = await Promise.all([
    api(`/games/${game}/print`, { options: Object.fromEntries(query) }),
    ...["kit.css", "page.css"].map((name) => loadStylesheet(new URL(name, import.meta.url))),
  ]);
  const kit = h("div", { class: "kit" });
  // The application writes this itself, and escapes every value in it.
  kit.innerHTML = html;
  drawFaces(kit, deck);
  const action = button("Print", () => print(), { kind: "primary" });
  fill(main, h("div", { class: "page print-head" }, h("h1", {}, title), h("p", { class: "muted" }, ADVICE), action), kit);
}
