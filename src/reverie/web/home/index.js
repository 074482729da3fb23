/** The home page: start a game, or go back to one. */

import { allGames, allOffers } from "../games/index.js";
import { catalogue, openTable } from "../lib/api.js";
import { button, field, submitter } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h, loadStylesheet, one, set } from "../lib/dom.js";
import { cardFan } from "../lib/fan.js";
import { icon } from "../lib/icons.js";
import { botName, ratingText, rungOf, usualLevel, yourRatings } from "../lib/ladder.js";
import { go } from "../lib/navigation.js";
import { toastError } from "../lib/notices.js";
import { loadProfile, nameInput, profile, saveName, yourName } from "../lib/profile.js";
import { rulesOf } from "../lib/rules.js";
import { recall, remember } from "../lib/storage.js";
import { hasServer } from "../lib/transport.js";
import { nearestButton, standing } from "../personal/rating.js";
import { openSetup } from "./setup.js";
import { unfinished } from "./unfinished.js";

/** @import { Catalogue, GameRating, SeatRequest } from "../protocol.js" */
/** @import { Offer, Route } from "../types.js" */

/** How long the static edition's games wait to be drawn together with what is personal, which needs its runtime. */
const HEAD_START_MS = 250;

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { signal }) {
  const isNew = !recall("welcomed", false);
  const offers = h("div", { class: "offers" });
  const known = loadProfile();
  const bots = await catalogue();
  const cards = new Map(allOffers().map((offer) => [offer.kind, offerCard(offer, usualLevel(bots, offer.game), known)]));
  const personal = Promise.all([unfinished(signal), nameInput(), yourRatings(), known]).then(([carryOn, name, ratings]) => {
    for (const own of ratings) addRating(cards.get(own.game), own, bots);
    offers.before(...(!isNew && profile.name === null ? [askName(name)] : []), carryOn);
  });
  const page = h(
    "div",
    { class: "page home" },
    h("h1", {}, "Card games of ", h("em", {}, "memory and dreams")),
    isNew && welcome(),
    fill(offers, [...cards.values()]),
    h("p", { class: "help credits" }, allGames().map(({ credit }) => `${credit} `), "Reverie is unofficial. ", licences()),
  );
  // If the runtime fails, that edition says so itself, and the rules can still be read.
  const awaited = hasServer ? personal : Promise.race([personal.catch(() => {}), new Promise((done) => setTimeout(done, HEAD_START_MS))]);
  await Promise.all([awaited, loadStylesheet(new URL("home.css", import.meta.url))]);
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

/** Either answer is kept, so that no device asks again. @param {HTMLInputElement} name */
function askName(name) {
  const answer = (/** @type {string} */ given) => saveName(given).then(() => banner.remove());
  const banner = h("form", { class: "welcome naming", "aria-label": "Name" });
  const [error, save] = submitter(banner, "Save", () => answer(name.value));
  const skip = button("Skip", () => answer("").catch(toastError), { kind: "quiet" });
  return fill(banner, field("What should other players call you?", name), h("div", { class: "cluster" }, save, skip), error);
}

/**
 * @param {Offer} offer
 * @param {string} level of the bot that one click plays
 * @param {Promise<void>} known settles once the profile is there, whose name and presets a new game needs
 */
function offerCard(offer, level, known) {
  const { title, game, players, pitch, cards, options, solitaire, alternative } = offer;
  const against = solitaire ? `on ${options[solitaire.option]}` : `the ${botName(level)}`;
  const start = (changes = {}) => known.then(() => startAtOnce({ ...offer, options: { ...options, ...changes } }, level)).catch(toastError);
  const play = button(`Play ${against}`, start, { kind: "primary" });
  const more = button("Options", () => known.then(() => openSetup(offer)).catch(toastError), { kind: "quiet", icon: "sliders" });
  const rules = button(
    "Rules",
    () => openDialog(`Rules of ${title}`, set(rulesOf(offer), { tabindex: 0 }), { kind: "wide" }),
    { kind: "quiet", icon: "book" },
  );
  const other = alternative && button(alternative.label, () => start(alternative.options));
  return h(
    "section",
    { class: "offer panel", "aria-label": title },
    h("div", { class: "offer-picture" }, cardFan(game, cards)),
    h("div", { class: "offer-text" }, h("h2", {}, title), h("p", { class: "help" }, players), h("p", {}, pitch)),
    h("div", { class: "offer-actions", "data-two-ways": Boolean(other) }, play, other && set(other, { "data-alternative": true }), more, rules),
  );
}

/**
 * @param {HTMLElement | undefined} card
 * @param {GameRating} own
 * @param {Catalogue} bots
 */
function addRating(card, own, bots) {
  if (!card) return;
  const link = h("a", { href: `#/history?kind=${own.game}` }, `Your rating: ${ratingText(own)}`);
  // Someone with a rating knows the game, so this takes the place of its pitch.
  one(card, ".offer-text p:last-child")?.replaceWith(h("p", {}, link, h("br"), standing(own, bots)));
  if (Number(rungOf(bots, own.game, usualLevel(bots, own.game))?.level) === own.rung) return;
  one(card, ".offer-actions")?.setAttribute("data-two-ways", "");
  one(card, ".primary")?.after(nearestButton(own, bots));
}

/**
 * @param {Offer} offer
 * @param {string} level
 */
function startAtOnce({ game, options, solitaire }, level) {
  /** @type {SeatRequest[]} */
  const [you, bot] = [{ kind: "person", name: yourName() }, { kind: "bot", level }];
  const seats = solitaire ? [you] : [you, bot];
  return openTable({ game, options, seats }).then(({ id }) => go(`/table/${id}`));
}
