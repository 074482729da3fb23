import { api } from "./api.js";
import { all, fill, h, set } from "./dom.js";
import { messageOf } from "./notices.js";

/**
 * The rules of a game with its options, as an article, with its headings below the page's own.
 * @param {import("../table/describe.js").Played} played
 */
export function rulesOf({ game, options }) {
  const article = h("article", { class: "rules" }, "Fetching the rules…");
  api(`/games/${game}/rules?${new URLSearchParams({ options: JSON.stringify(options) })}`).then(
    ({ html }) => {
      // The server renders this from its own Markdown and options that it has checked, and allows no HTML in either.
      article.innerHTML = html;
      article.querySelector("h1")?.remove();
      for (const link of all(article, "a")) set(link, { target: "_blank", rel: "noreferrer" });
      for (const block of all(article, "pre, table")) set(block, { tabindex: 0 });
    },
    (error) => fill(article, h("p", { class: "error" }, messageOf(error))),
  );
  return article;
}
