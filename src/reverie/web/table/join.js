/** #/join/ID/INVITE: where an invitation leads. */

import { api, ApiError } from "../lib/api.js";
import { button, field, form } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { fanOfBacks } from "../lib/fan.js";
import { go, setTitle } from "../lib/navigation.js";
import { toastError } from "../lib/notices.js";
import { poll } from "../lib/poll.js";
import { adoptName, nameInput } from "../lib/profile.js";
import { listed } from "../lib/words.js";
import { gameTitle, tableDetails } from "./describe.js";
import { findTable, loadTableStyles } from "./index.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { TableInfo } from "../protocol.js" */
/** @import { Route } from "../types.js" */

const ANSWER_POLL_MS = 1000;
const INVITE_LENGTH = 22;
const QUESTION = "Are you already at this table?";

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { path: [id, invite = ""], signal }) {
  const [info, name] = await Promise.all([findTable(id), nameInput(), loadTableStyles()]);
  await new Invitation(main, invite.slice(0, INVITE_LENGTH), name, signal).show(info);
}

class Invitation {
  #main;
  #invite;
  #name;
  #signal;

  /**
   * @param {HTMLElement} main
   * @param {string} invite
   * @param {HTMLInputElement} name
   * @param {AbortSignal} signal
   */
  constructor(main, invite, name, signal) {
    this.#main = main;
    this.#invite = invite;
    this.#name = name;
    this.#signal = signal;
  }

  /**
   * @param {TableInfo} info
   * @param {string} [news] what became of the last try
   * @returns {Promise<void> | void}
   */
  show(info, news) {
    if (this.#signal.aborted) return;
    if (info.yours.length > 0) return go(`/table/${info.id}`, { replace: true });
    const link = (/** @type {string} */ label, /** @type {string} */ path, kind = "") => h("a", { class: kind, href: `#${path}` }, label);
    const home = link("Choose a game", "/", "button primary");
    if (info.status === "abandoned") return this.#draw("This table is closed", ["Everyone has left it. Ask for a new invitation."], home);
    const company = listed(info.seats.filter(({ kind }) => kind !== "open").map(({ name }) => name));
    if (info.status === "over") {
      const ways = h("div", { class: "cluster" }, link("See how it ended", `/table/${info.id}`, "button"), home);
      return this.#draw("This game has finished", [`${gameTitle(info)}, played by ${company}.`], ways);
    }
    if (info.claimed !== null) return this.#awaitAnswer(info, info.seats[info.claimed].name);
    const hasRoom = info.seats.some(({ kind }) => kind === "open");
    return this.#draw(
      hasRoom ? `Come and play ${gameTitle(info)}` : "Every seat is taken",
      [`At the table: ${company}.`, tableDetails(info)],
      news && h("p", { class: "error", role: "alert" }, news),
      h("section", { class: "panel stack returning", "aria-label": QUESTION }, h("h2", {}, QUESTION), this.#returning(info)),
      hasRoom && form({ label: "Take a seat", submit: () => this.#sitDown(info) }, field("Your name", this.#name)),
      link("Just watch", `/table/${info.id}`),
    );
  }

  /**
   * @param {string} title
   * @param {string[]} lines
   * @param {...Child} parts
   */
  #draw(title, lines, ...parts) {
    const text = h("div", { class: "muted" }, lines.map((line) => h("p", {}, line)));
    const content = parts.map((part) => part || null);
    fill(this.#main, h("div", { class: "page message-page join-page" }, fanOfBacks(), h("h1", {}, title), text, content));
    setTitle(title);
  }

  /** @param {TableInfo} info */
  #returning(info) {
    const people = [...info.seats.entries()].filter(([, { kind }]) => kind === "person");
    return [
      h("p", { class: "help" }, "If you sat down in another app or browser, ask to move your seat here."),
      h("div", { class: "cluster" }, people.map(([seat, { name }]) => button(`I am ${name}`, () => this.#claim(info, seat)))),
    ];
  }

  /** @param {TableInfo} info */
  async #sitDown(info) {
    const name = this.#name.value.trim();
    const namesake = info.seats.findIndex((seat) => seat.kind === "person" && seat.name.toLowerCase() === name.toLowerCase());
    const answer = namesake < 0 ? "new" : await askIfReturning(info.seats[namesake].name);
    if (answer === "returning") return this.#claim(info, namesake);
    if (answer !== "new") return;
    try {
      const joined = await api(`/tables/${info.id}/join`, { invite: this.#invite, name: name || undefined });
      await adoptName(name);
      await this.show(joined);
    } catch (refusal) {
      if (!(refusal instanceof ApiError && refusal.code === "unavailable")) throw refusal;
      await this.show(await findTable(info.id)); // The table has filled or closed since this page was drawn.
    }
  }

  /**
   * @param {TableInfo} info
   * @param {number} seat
   */
  #claim({ id }, seat) {
    return api(`/tables/${id}/claim`, { invite: this.#invite, seat }).then((info) => this.show(info), toastError);
  }

  /**
   * @param {TableInfo} info
   * @param {string} name of the seat that was asked for
   */
  #awaitAnswer({ id }, name) {
    const advice = "The host can approve it at the table, and so can you, in the app or browser where you sat down. Keep this page open.";
    this.#draw("Waiting for approval", [`You have asked to move ${name}'s seat to this browser.`, advice]);
    poll(ANSWER_POLL_MS, this.#signal, async () => {
      const info = await findTable(id);
      if (info.claimed !== null) return false;
      await this.show(info, `The move of ${name}'s seat was not approved. You can ask again.`);
      return true;
    });
  }
}

/** @param {string} name of someone at the table, which the visitor has given as their own */
async function askIfReturning(name) {
  let answer = "";
  const answering = (/** @type {string} */ given) => () => ((answer = given), dialog.close());
  const actions = [button(`No, I am another ${name}`, answering("new")), button("Yes, move my seat", answering("returning"), { kind: "primary" })];
  const dialog = openDialog(QUESTION, h("p", {}, `${name} has a seat already. If that is you, a second one would be a friend's.`), { actions });
  await dialog.closed;
  return answer;
}
