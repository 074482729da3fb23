/** The score pad for a game with real cards, at #/pad. With ?club=ID the players are that club's, and it gets the result. */

import { offerOf } from "../../games/index.js";
import { houseRulesInBrief, houseRulesOf } from "../../table/describe.js";
import { t } from "../../text/index.js";
import { button } from "../../ui/controls.js";
import { h, loadStylesheet, one } from "../../ui/dom.js";
import { toastError } from "../../ui/notices.js";
import { mount } from "../../ui/patch.js";
import { redraw, redrawNow } from "../../ui/redraw.js";
import { loadSetupStyles } from "../setup/dialog.js";
import { entryPanel } from "./entry.js";
import { keepPad, recallPad } from "./pad.js";
import { resultPanel } from "./result.js";
import { newSetup, setupForm } from "./setup.js";
import { scoreSheet } from "./sheet.js";

/** @import { Route } from "../../types.js" */
/** @import { Pad } from "./pad.js" */
/** @import { Setup } from "./setup.js" */

/**
 * @typedef {object} Page the page's state
 * @property {string | null} clubId
 * @property {Pad | null} pad
 * @property {Setup | null} setup the form, while it shows in place of the pad
 * @property {string} fault why the last tap was refused
 * @property {boolean} isKept false if the browser could not store the pad
 */

/** @typedef {(edit: () => string | void) => void} Change edits the pad and keeps it. An edit may return a refusal */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { query, signal }) {
  const clubId = query.get("club") || null;
  /** @type {Page} */
  const page = { clubId, pad: recallPad(clubId), setup: null, fault: "", isKept: true };
  await Promise.all([loadSetupStyles(), loadStylesheet(new URL("pad.css", import.meta.url))]);
  if (!page.pad) page.setup = await newSetup(clubId, null, false);
  // Without this, a second tab would write its older scores over the newer ones.
  const followOtherTabs = () => {
    page.pad = recallPad(clubId) ?? page.pad;
    redraw();
  };
  addEventListener("storage", followOtherTabs, { signal });
  mount(main, () => h("div", { class: "page pad stack" }, padPage(page)), { signal });
}

/** @param {Page} page */
function padPage(page) {
  const { pad, setup } = page;
  if (setup) {
    const intro = t("For a game with real cards. It adds up the scores, and says who starts.");
    return [heading(setup.club?.name, intro), setupForm(setup, (made) => closeSetup(page, made))];
  }
  if (!pad) return [];
  /** @type {Change} */
  const change = (edit) => {
    page.fault = edit() ?? "";
    page.isKept = keepPad(page.pad ?? pad);
  };
  /** @param {boolean} keepsScores */
  const openSetup = (keepsScores) => newSetup(page.clubId, pad, keepsScores).then((form) => (page.setup = form), toastError);
  const actions = [
    button(t("New game"), () => openSetup(false).then(showTop), { icon: "plus" }),
    !pad.sent && button(t("Change names or rules"), () => openSetup(true).then(showTop), { kind: "quiet" }),
  ];
  const houseRules = houseRulesOf(pad).length > 0 ? [houseRulesInBrief(pad)] : [];
  return [
    heading(pad.club?.name, [offerOf(pad).title, ...houseRules].join(" · ")),
    !page.isKept && h("p", { class: "error", role: "alert" }, t("This browser cannot store the scores, so keep the page open.")),
    pad.open ? entryPanel(pad, pad.open, page.fault, change) : resultPanel(pad, change),
    scoreSheet(pad, change),
    h("div", { class: "cluster", key: "actions" }, actions),
  ];
}

/**
 * @param {string | undefined} clubName
 * @param {string} subtitle
 */
function heading(clubName, subtitle) {
  const club = clubName ? h("p", { class: "eyebrow" }, h("bdi", {}, clubName)) : null;
  return h("header", { key: "heading" }, club, h("h1", { tabindex: -1 }, t("Score pad")), h("p", { class: "help" }, subtitle));
}

/**
 * @param {Page} page
 * @param {Pad | null} made null if the form was cancelled
 */
function closeSetup(page, made) {
  if (made) Object.assign(page, { pad: made, isKept: keepPad(made), fault: "" });
  page.setup = null;
  showTop();
}

/** The button that swaps the form and the pad is at the foot of the page, and goes with the swap. */
function showTop() {
  redrawNow();
  one(document, ".pad h1")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}
