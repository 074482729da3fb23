/** The home page: what waits for someone who has played, and the games on offer. #/new/GAME opens a game's form over it. */

import { allGames, allOffers } from "../../games/index.js";
import { catalogue } from "../../lib/api.js";
import { loadProfile, nameInput, profile, saveName } from "../../lib/profile.js";
import { recall, remember } from "../../lib/storage.js";
import { hasServer } from "../../lib/transport.js";
import { rich, t } from "../../text/index.js";
import { button, field, form, linkButton, submitter } from "../../ui/controls.js";
import { h, loadStylesheet, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { replaceAddress } from "../../ui/navigation.js";
import { toastError } from "../../ui/notices.js";
import { mount } from "../../ui/patch.js";
import { redraw } from "../../ui/redraw.js";
import { dayOf, spokenDay } from "../daily/dates.js";
import { readAddress } from "../setup/address.js";
import { openSetup } from "../setup/dialog.js";
import { offerCard } from "./offers.js";
import { followToday, todayTiles } from "./today.js";
import { followTables, unfinishedGames } from "./unfinished.js";

/** @import { Catalogue, DailyOverview, GameRating, TableInfo } from "../../protocol.js" */
/** @import { Route } from "../../types.js" */

/**
 * @typedef {object} Home the page's state
 * @property {Catalogue} catalogue
 * @property {Promise<void>} profileLoaded a new game needs the person's name and presets
 * @property {boolean} isKnown whether the profile has arrived
 * @property {string} typedName
 * @property {TableInfo[]} tables the games that are not over
 * @property {TableInfo[]} ended games with friends that ended while the person was away
 * @property {GameRating[]} ratings
 * @property {DailyOverview | null} daily
 * @property {number} puzzlesDue
 */

/** How long the static edition's games wait to be drawn together with what is personal, which needs its runtime. */
const HEAD_START_MS = 250;

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, route) {
  const { signal } = route;
  const asked = route.page === "new" && (await readAddress(route));
  /** @type {Home} */
  const home = {
    catalogue: await catalogue(),
    profileLoaded: loadProfile(),
    isKnown: false,
    typedName: "",
    tables: [],
    ended: [],
    ratings: [],
    daily: null,
    puzzlesDue: 0,
  };
  const personal = Promise.all([loadPerson(home, signal), followTables(home, signal)]).finally(redraw);
  // If the runtime fails, that edition says so itself, and the rules can still be read.
  const awaited = hasServer ? personal : Promise.race([personal.catch(() => {}), new Promise((done) => setTimeout(done, HEAD_START_MS))]);
  await Promise.all([awaited, loadStylesheet(new URL("home.css", import.meta.url))]);
  mount(main, () => homePage(home), { signal });
  if (asked && !signal.aborted) await openAskedForm(asked);
}

/**
 * @param {Home} home
 * @param {AbortSignal} signal
 */
async function loadPerson(home, signal) {
  await home.profileLoaded;
  home.isKnown = true;
  remember("hasPlayed", profile.has_played);
  if (profile.has_played) await followToday(home, signal);
}

/** @param {Awaited<ReturnType<typeof readAddress>>} asked */
function openAskedForm({ offer, options, isForFriends }) {
  // Coming back from the game should not bring up the form again.
  replaceAddress("/");
  return openSetup(offer, (draft) => {
    draft.setOptions(options);
    if (isForFriends) draft.seating.fillWith(hasServer ? "friend" : "person");
  });
}

/** @param {Home} home */
function homePage(home) {
  // The last visit's answer keeps the page from jumping when a slow profile arrives.
  const isRegular = home.isKnown ? profile.has_played : recall("hasPlayed", false);
  const isNew = !isRegular && !recall("welcomed", false);
  const credits = [...allGames().map(({ credit }) => credit), t("Reverie is unofficial.")].join(" ");
  // The static edition hands out others' code with its own.
  const licences = !hasServer && h("a", { href: "licences.txt", target: "_blank" }, t("Licences"));
  return h(
    "div",
    { class: "page home", "data-regular": isRegular },
    isRegular ? greeting() : h("header", {}, h("h1", {}, rich("Card games of {subject}", { subject: h("em", {}, t("memory and dreams")) }))),
    isNew && welcome(),
    unfinishedGames(home),
    isRegular && todayTiles(home),
    !isNew && home.isKnown && profile.name === null && nameQuestion(home),
    h("div", { class: "offers", key: "offers" }, allOffers().map((offer) => offerCard(offer, home))),
    moreLinks(),
    h("p", { class: "help credits" }, credits, " ", licences),
  );
}

function greeting() {
  const { name } = profile;
  const title = name ? rich("Welcome back, {name}", { name: h("em", {}, h("bdi", {}, name)) }) : t("Welcome back");
  const today = spokenDay(dayOf(), { weekday: "long", day: "numeric", month: "long" });
  return h("header", {}, h("p", { class: "eyebrow" }, today), h("h1", {}, title));
}

function welcome() {
  const done = () => remember("welcomed", true);
  const start = set(linkButton(t("Start the tutorial"), "#/learn", { kind: "primary" }), { onclick: done });
  return h(
    "section",
    { class: "welcome", key: "welcome", "aria-label": t("Welcome") },
    icon("star"),
    h("p", {}, h("strong", {}, t("New to these games?")), " ", t("Learn one by playing it, in five minutes.")),
    h("div", { class: "cluster" }, start, button(t("No thanks"), done, { kind: "quiet" })),
  );
}

/** Either answer is kept, so that no device asks again. @param {Home} home */
function nameQuestion(home) {
  const [error, save] = submitter("naming", t("Save"));
  const skip = button(t("Skip"), () => saveName("").catch(toastError), { kind: "quiet" });
  return form(
    { id: "naming", submit: () => saveName(home.typedName), attributes: { class: "welcome naming", "aria-label": t("Name") } },
    field(t("What should other players call you?"), nameInput(home.typedName, (typed) => (home.typedName = typed))),
    h("div", { class: "cluster" }, save, skip),
    error,
  );
}

/** The pages that have no place in the header. */
function moreLinks() {
  const links = [
    linkButton(t("Clubs"), "#/clubs", { icon: "people" }),
    linkButton(t("Open a deal code"), "#/deal", { icon: "cards" }),
    linkButton(t("Score pad"), "#/pad", { icon: "list" }),
    linkButton(t("Review a record"), "#/review", { icon: "search" }),
  ];
  return h("nav", { class: "more-links", "aria-label": t("More") }, links);
}
