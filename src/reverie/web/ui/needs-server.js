import { t } from "../text/index.js";
import { h } from "./dom.js";

/**
 * The line that the static edition shows in the place of something that takes a second device.
 * @param {string} sentence which says that it takes a server
 */
export function needsServer(sentence) {
  const recipes = h("a", { href: "hosting.html", target: "_blank" }, t("How to put one online"));
  return h("p", { class: "help needs-server" }, sentence, " ", recipes);
}
