/** The bar at the top of every page that does not fill the screen. */

import { t, tc } from "../text/index.js";
import { iconButton } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { openPreferences } from "./preferences.js";

/** @import { IconName } from "./icons.js" */

const LOGO = new URL("../icon.svg", import.meta.url).href;

/** @param {string} current the first word of the address */
export function header(current) {
  /** @type {[page: string, label: string, icon: IconName][]} */
  const pages = [
    ["learn", t("Learn"), "book"],
    ["daily", t("Daily"), "moon"],
    ["puzzles", t("Puzzles"), "puzzle"],
    ["history", t("History"), "clock"],
    ["review", tc("the page of reviews", "Review"), "search"],
  ];
  const linkTo = (/** @type {string} */ page) => ({ href: `#/${page}`, "aria-current": page === current ? "page" : null });
  const links = pages.map(([page, label, picture]) => h("a", linkTo(page), icon(picture), label));
  return [
    h("a", { class: "brand", href: "#/" }, h("img", { src: LOGO, alt: "" }), h("span", { translate: "no" }, "Reverie")),
    h("nav", { "aria-label": t("Pages") }, links),
    h("a", { ...linkTo("profile"), class: "icon-button", title: t("Profile"), "aria-label": t("Profile") }, icon("person")),
    iconButton("sliders", t("Settings"), openPreferences),
  ];
}
