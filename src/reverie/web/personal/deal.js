/** #/deal, where a code is typed, and #/deal/CODE, where its table is opened. */

import { SeatPicker } from "../home/seats.js";
import { api, ApiError, catalogue } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { fill, h, loadStylesheet, set } from "../lib/dom.js";
import { fanOfBacks } from "../lib/fan.js";
import { go } from "../lib/navigation.js";
import { messageOf } from "../lib/notices.js";
import { settings } from "../lib/settings.js";
import { counted } from "../lib/words.js";
import { gameTitle, variantOf } from "../table/describe.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { DealInfo } from "../protocol.js" */
/** @import { Route } from "../types.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function renderDeal(main, { path }) {
  const code = unescaped(path.join("/"));
  if (!code) return fill(main, codePage());
  try {
    const seatStyles = loadStylesheet(new URL("../home/home.css", import.meta.url));
    const [deal, known] = await Promise.all([api("/deals/check", { code }), catalogue(), seatStyles]);
    return fill(main, dealPage(deal, new SeatPicker(known)));
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "invalid")) throw error;
    return fill(main, codePage(code, error.message));
  }
}

function codePage(typed = "", fault = "") {
  const attributes = { class: "code-input", rows: 3, spellcheck: "false", autocomplete: "off", autocapitalize: "characters" };
  const input = h("textarea", { ...attributes, required: true }, typed);
  const control = field("Deal code", input, "Capitals, spaces and dashes do not matter. A whole link works too.");
  const form = formOf(control, "Open the deal", fault, async () => {
    const { code } = await api("/deals/check", { code: input.value });
    go(`/deal/${code}`);
  });
  set(input, { onkeydown: (event) => event.key === "Enter" && (event.preventDefault(), form.requestSubmit()) });
  return page("Open a deal", "Play the very cards that a friend had. Every finished game offers its code.", form);
}

/**
 * @param {DealInfo} deal
 * @param {SeatPicker} seats
 */
function dealPage(deal, seats) {
  const players = Number(deal.options.players);
  seats.resize(players);
  const form = formOf(players > 1 && seats.element, "Play this deal", "", async () => {
    const chosen = players > 1 ? seats.value : [{ kind: "person", name: settings.name }];
    go(`/table/${(await api("/deals/open", { code: deal.code, seats: chosen })).id}`);
  });
  const variant = [variantOf(deal), players > 1 && counted(players, "player")];
  const note = h("p", { class: "help" }, "The sender may know these cards, so the table is marked as a prepared deal.");
  return page(`A deal of ${gameTitle(deal)}`, variant.filter(Boolean).join(" · "), form, note);
}

/**
 * @param {Child} controls
 * @param {string} label of its button
 * @param {string} fault to show from the start
 * @param {() => Promise<void>} submit
 */
function formOf(controls, label, fault, submit) {
  const error = h("p", { class: "error", role: "alert" }, fault || null);
  const send = h("button", { class: "button primary" }, label);
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (send.hasAttribute("aria-disabled")) return;
    set(send, { "aria-disabled": true });
    fill(error);
    await submit().catch((refusal) => fill(error, messageOf(refusal)));
    set(send, { "aria-disabled": null });
  };
  return h("form", { class: `stack ${controls ? "panel" : ""}`, onsubmit }, controls, error, send);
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

/** @param {string} part of an address, perhaps cut off in the middle of an escape */
function unescaped(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
