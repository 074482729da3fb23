/** #/deal, where a code is typed, and #/deal/CODE, where its table is opened. */

import { api, ApiError, catalogue } from "../../lib/api.js";
import { gameTitle, variantOf } from "../../table/describe.js";
import { t, tn } from "../../text/index.js";
import { field, form } from "../../ui/controls.js";
import { h, loadStylesheet } from "../../ui/dom.js";
import { fanOfBacks } from "../../ui/fan.js";
import { go } from "../../ui/navigation.js";
import { mount } from "../../ui/patch.js";
import { loadSetupStyles } from "../setup/dialog.js";
import { Seating, seatPicker } from "../setup/seating.js";

/** @import { DealInfo } from "../../protocol.js" */
/** @import { Route } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { View } from "../../ui/patch.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, route) {
  const [view] = await Promise.all([viewFor(route), loadStylesheet(new URL("deal.css", import.meta.url)), loadSetupStyles()]);
  mount(main, view, { signal: route.signal });
}

/**
 * @param {Route} route
 * @returns {Promise<View>}
 */
async function viewFor({ path, query }) {
  const entry = { code: path.join("/").replaceAll("_", ""), fault: "" };
  if (!entry.code) return () => codePage(entry);
  // Links from earlier releases name the seat after the code. Any punctuation that is stuck on is left out.
  const seat = `?${query}`.match(/^\?seat=\d+/)?.[0] ?? "";
  try {
    const [deal, known] = await Promise.all([api("/deals/check", { code: entry.code + seat }), catalogue()]);
    const seating = new Seating(known, deal.game, deal.seat);
    return () => dealPage(deal, seating);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "invalid")) throw error;
    entry.fault = error.message;
    return () => codePage(entry);
  }
}

/** @param {{ code: string, fault: string }} entry what has been typed, and what was wrong with the code in the address */
function codePage(entry) {
  const input = h("textarea", {
    class: "code-input",
    rows: 3,
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "characters",
    required: true,
    value: entry.code,
    oninput: (event) => (entry.code = event.currentTarget.value),
    onkeydown: submitOnEnter,
  });
  const submit = () => api("/deals/check", { code: entry.code }).then(({ url }) => go(new URL(url).hash.slice(1)));
  const control = field(t("Deal code"), input, t("Capitals, spaces and dashes do not matter. A whole link works too."));
  const codeForm = form({ label: t("Open the deal"), fault: entry.fault, submit }, control);
  return page(t("Open a deal"), t("Play the very cards that a friend had. Every finished game offers its code."), codeForm);
}

/** @param {KeyboardEvent & { currentTarget: HTMLTextAreaElement }} event */
function submitOnEnter(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/**
 * @param {DealInfo} deal
 * @param {Seating} seating
 */
function dealPage(deal, seating) {
  const players = Number(deal.options.players);
  const submit = async () => {
    const { id } = await api("/deals/open", { code: deal.code, seats: seating.requests(players) });
    await go(`/table/${id}`);
  };
  const senderSeat = h("p", { class: "help" }, t("The sender had seat {number}.", { number: deal.seat + 1 }));
  const seatsForm = form({ label: t("Play this deal"), submit }, players > 1 && [seatPicker(seating, players), senderSeat]);
  const variant = [variantOf(deal), players > 1 && tn("{count} player", "{count} players", players)];
  const note = t("The sender may know these cards, so the table is marked as a prepared deal, and the game is unrated.");
  return page(t("A deal of {game}", { game: gameTitle(deal) }), variant.filter(Boolean).join(" · "), seatsForm, h("p", { class: "help" }, note));
}

/**
 * @param {string} title
 * @param {string} text
 * @param {...Child} content
 */
function page(title, text, ...content) {
  const head = h("header", {}, fanOfBacks(), h("h1", {}, title), h("p", { class: "muted" }, text));
  return h("div", { class: "page deal-page" }, head, content);
}
