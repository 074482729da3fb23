/** The home page: start a game, or go back to one. */

import { allGames, allOffers } from "../games/index.js";
import { api, openTable } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h, loadStylesheet, set } from "../lib/dom.js";
import { cardFan } from "../lib/fan.js";
import { icon } from "../lib/icons.js";
import { go } from "../lib/navigation.js";
import { toastError } from "../lib/notices.js";
import { rulesOf } from "../lib/rules.js";
import { settings } from "../lib/settings.js";
import { recall, remember } from "../lib/storage.js";
import { hasServer } from "../lib/transport.js";
import { ago, listed } from "../lib/words.js";
import { tableTitle, variantOf } from "../table/describe.js";
import { confirmLeaving } from "../table/people.js";
import { openSetup } from "./setup.js";

/** @import { SeatRequest, TableInfo } from "../protocol.js" */
/** @import { Offer } from "../types.js" */

/** @param {HTMLElement} main */
export async function render(main) {
  const [{ tables }] = await Promise.all([api("/tables"), loadStylesheet(new URL("home.css", import.meta.url))]);
  const page = h(
    "div",
    { class: "page home" },
    h("h1", {}, "Card games of ", h("em", {}, "memory and dreams")),
    !recall("welcomed", false) && welcome(),
    tables.length > 0 && unfinished(tables),
    h("div", { class: "offers" }, allOffers().map(offerCard)),
    h("p", { class: "help credits" }, allGames().map(({ credit }) => `${credit} `), "Reverie is unofficial. ", licences()),
  );
  fill(main, page);
}

/** The static edition hands out others' code with its own. */
const licences = () => !hasServer && h("a", { href: "licences.txt", target: "_blank" }, "Licences");

function welcome() {
  const done = () => remember("welcomed", true);
  const dismiss = () => {
    done();
    banner.remove();
  };
  const banner = h(
    "section",
    { class: "welcome", "aria-label": "Welcome" },
    icon("star"),
    h("p", {}, h("strong", {}, "New to these games? "), "Learn one by playing it, in five minutes."),
    h(
      "div",
      { class: "cluster" },
      h("a", { class: "button primary", href: "#/learn", onclick: done }, "Start the tutorial"),
      button("No thanks", dismiss, { kind: "quiet" }),
    ),
  );
  return banner;
}

/** @param {Offer} offer */
function offerCard(offer) {
  const { title, game, players, pitch, cards, options, solitaire } = offer;
  const against = solitaire ? `on ${options[solitaire.option]}` : `the ${settings.level} bot`;
  const play = button(`Play ${against}`, () => startAtOnce(offer, play), { kind: "primary" });
  const more = button("Options", () => openSetup(offer).catch(toastError), { kind: "quiet", icon: "sliders" });
  const rules = button(
    "Rules",
    () => openDialog(`Rules of ${title}`, set(rulesOf(game), { tabindex: 0 }), { kind: "wide" }),
    { kind: "quiet", icon: "book" },
  );
  return h(
    "section",
    { class: "offer panel", "aria-label": title },
    h("div", { class: "offer-picture" }, cardFan(game, cards)),
    h("div", { class: "offer-text" }, h("h2", {}, title), h("p", { class: "help" }, players), h("p", {}, pitch)),
    h("div", { class: "offer-actions" }, play, more, rules),
  );
}

/**
 * @param {Offer} offer
 * @param {HTMLButtonElement} trigger
 */
async function startAtOnce({ game, options, solitaire }, trigger) {
  /** @type {SeatRequest[]} */
  const [you, bot] = [{ kind: "person", name: settings.name || undefined }, { kind: "bot", level: settings.level }];
  const seats = solitaire ? [you] : [you, bot];
  trigger.disabled = true;
  await openTable({ game, options, seats }).then(({ id }) => go(`/table/${id}`), toastError);
  trigger.disabled = false;
}

/** @param {TableInfo[]} tables */
function unfinished(tables) {
  const list = h("ul", {}, tables.map(tableRow));
  return h("section", { class: "unfinished", "aria-label": "Unfinished games" }, h("h2", {}, "Carry on"), list);
}

/** @param {TableInfo} info */
function tableRow(info) {
  const others = info.seats.filter(({ yours, kind }) => !yours && kind !== "open").map(({ name }) => name);
  const isYourTurn = info.waiting_for.some((seat) => info.yours.includes(seat));
  const state = info.status === "waiting" ? "Waiting for friends" : isYourTurn && "Your turn";
  const details = [others.length > 0 ? `with ${listed(others)}` : variantOf(info), ago(info.updated)]
    .filter(Boolean)
    .join(" · ");
  const leave = async () => (await confirmLeaving(info)) && (row.matches(":only-child") ? row.closest("section") : row)?.remove();
  const row = h("li");
  return fill(
    row,
    h(
      "a",
      { href: `#/table/${info.id}` },
      h("span", { class: "cluster" }, h("strong", {}, tableTitle(info)), state && h("span", { class: "badge" }, state)),
      h("span", { class: "help" }, details),
    ),
    iconButton("trash", `Leave this game of ${tableTitle(info)}`, leave),
  );
}
