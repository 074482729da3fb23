/** #/deal, where a code is typed, and #/deal/CODE, where its table is opened. */

import { SeatPicker } from "../home/seats.js";
import { api, ApiError, catalogue } from "../lib/api.js";
import { field, form } from "../lib/controls.js";
import { fill, h, loadStylesheet, set } from "../lib/dom.js";
import { fanOfBacks } from "../lib/fan.js";
import { go } from "../lib/navigation.js";
import { yourName } from "../lib/profile.js";
import { counted } from "../lib/words.js";
import { gameTitle, variantOf } from "../table/describe.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { DealInfo } from "../protocol.js" */
/** @import { Route } from "../types.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function renderDeal(main, { path, query }) {
  const code = path.join("/").replaceAll("_", "");
  const seat = `?${query}`.match(/^\?seat=\d+/)?.[0] ?? ""; // without any punctuation that is stuck on
  if (!code) return fill(main, codePage());
  try {
    const seatStyles = loadStylesheet(new URL("../home/home.css", import.meta.url));
    const [deal, known] = await Promise.all([api("/deals/check", { code: code + seat }), catalogue(), seatStyles]);
    return fill(main, dealPage(deal, new SeatPicker(known, deal.game, deal.seat)));
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "invalid")) throw error;
    return fill(main, codePage(code, error.message));
  }
}

function codePage(typed = "", fault = "") {
  const attributes = { class: "code-input", rows: 3, spellcheck: "false", autocomplete: "off", autocapitalize: "characters" };
  const input = h("textarea", { ...attributes, required: true }, typed);
  const control = field("Deal code", input, "Capitals, spaces and dashes do not matter. A whole link works too.");
  const submit = () => api("/deals/check", { code: input.value }).then(({ url }) => go(new URL(url).hash.slice(1)));
  const codeForm = form({ label: "Open the deal", fault, submit }, control);
  set(input, { onkeydown: (event) => event.key === "Enter" && (event.preventDefault(), codeForm.requestSubmit()) });
  return page("Open a deal", "Play the very cards that a friend had. Every finished game offers its code.", codeForm);
}

/**
 * @param {DealInfo} deal
 * @param {SeatPicker} seats
 */
function dealPage(deal, seats) {
  const players = Number(deal.options.players);
  seats.resize(players);
  const submit = async () => {
    const chosen = players > 1 ? seats.value : [{ kind: "person", name: yourName() }];
    await go(`/table/${(await api("/deals/open", { code: deal.code, seats: chosen })).id}`);
  };
  const seatsForm = form({ label: "Play this deal", submit }, players > 1 && seats.element);
  const variant = [variantOf(deal), players > 1 && counted(players, "player")];
  const note = h("p", { class: "help" }, "The sender may know these cards, so the table is marked as a prepared deal, and the game is unrated.");
  return page(`A deal of ${gameTitle(deal)}`, variant.filter(Boolean).join(" · "), seatsForm, note);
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
