/** The rules of a game, as they read with the options being played. */

import { nodesOf } from "../text/documents.js";
import { t } from "../text/index.js";
import { all, fill, h, set } from "../ui/dom.js";
import { messageOf } from "../ui/notices.js";
import { api } from "./api.js";

/**
 * Make an article that fetches the rules and fills itself. In a view, put it inside `drawnOnce`.
 * @param {import("../table/describe.js").Played} played
 */
export function rulesOf({ game, options }) {
  const article = h("article", { class: "rules" }, t("Fetching the rules…"));
  api(`/games/${game}/rules?${new URLSearchParams({ options: JSON.stringify(options) })}`).then(
    ({ content }) => {
      fill(article, nodesOf(content));
      // Whatever holds the article has a title already.
      article.querySelector("h1")?.remove();
      // These may scroll sideways, which a keyboard can do only once they have the focus.
      for (const block of all(article, "pre, table")) set(block, { tabindex: 0 });
    },
    (error) => fill(article, h("p", { class: "error" }, messageOf(error))),
  );
  return article;
}
