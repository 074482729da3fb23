/** The bar above the table. */

import { iconButton } from "../lib/controls.js";
import { fill, h, refill, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { letterOf } from "../lib/input.js";
import { announce } from "../lib/notices.js";
import { openPreferences } from "../lib/preferences.js";
import { settings } from "../lib/settings.js";
import { tableBadges, tableTitle, variantOf } from "./describe.js";

/** @import { TableInfo } from "../protocol.js" */
/** @import { Session } from "./session.js" */
/** @typedef {Record<"undo" | "hint" | "rules" | "log" | "people", () => void>} Commands */

const HURRY_SECONDS = 10;

export class Toolbar {
  #badges = h("span", { class: "cluster" });
  #clock = h("span", { class: "badge clock", role: "timer", hidden: true });
  /** @type {Session | null} */
  #session = null;
  #undo;
  #hint;

  /**
   * @param {TableInfo} info
   * @param {Commands} commands
   * @param {{ title?: string, exit?: string, signal: AbortSignal }} options
   */
  constructor(info, commands, { title = tableTitle(info), exit = "#/", signal }) {
    this.#undo = iconButton("undo", "Undo", commands.undo);
    this.#hint = iconButton("hint", "Hint", commands.hint);
    this.element = h(
      "div",
      { class: "toolbar" },
      h("a", { class: "icon-button", href: exit, title: "Back", "aria-label": "Back" }, icon("back")),
      h("div", { class: "toolbar-title" }, h("h1", {}, title), h("span", { class: "muted" }, variantOf(info))),
      h("div", { class: "badges" }, this.#clock, this.#badges),
      h(
        "div",
        { class: "tools" },
        this.#undo,
        this.#hint,
        iconButton("book", "Rules", commands.rules),
        set(iconButton("list", "Log", commands.log), { "data-small-only": true }),
        iconButton("people", "Table", commands.people),
        iconButton("sliders", "Settings", openPreferences),
      ),
    );
    addEventListener("keydown", (event) => onShortcut(event, commands), { signal });
    const ticking = setInterval(() => this.#tick(), 250);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /**
   * @param {Session} session
   * @param {boolean} isGuided whether another module is restricting the moves, which undo and hints would get round
   */
  draw(session, isGuided) {
    const { info, prompt, isOnline } = session;
    this.#session = session;
    set(this.#undo, { "aria-disabled": !(isOnline && prompt?.can_undo), hidden: info.yours.length === 0 || isGuided });
    set(this.#hint, {
      "aria-disabled": !(isOnline && prompt?.can_hint),
      hidden: info.yours.length === 0 || isGuided || !info.hints,
    });
    const badges = tableBadges(info);
    refill(this.#badges, badges, () => badges.map((text) => h("span", { class: "badge" }, text)));
    this.#tick();
  }

  #tick() {
    const session = this.#session;
    const limit = session?.info.turn_seconds;
    this.#clock.hidden = !limit || session.info.status !== "playing";
    if (!limit) return;
    const left = session.deadline === null ? limit : Math.max(0, Math.ceil((session.deadline - Date.now()) / 1000));
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (this.#clock.textContent === text) return;
    const isHurried = session.deadline !== null && left <= HURRY_SECONDS;
    fill(set(this.#clock, { "data-hurry": isHurried }), icon("clock"), text);
    if (left === HURRY_SECONDS && session.prompt?.moves.length) announce(`${left} seconds left.`);
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {Commands} commands
 */
function onShortcut(event, { undo, hint, rules }) {
  const { target, ctrlKey, metaKey, altKey, repeat } = event;
  const isTyping = target instanceof Element && target.closest("input, select, textarea, dialog");
  if (!settings.shortcuts || isTyping || ctrlKey || metaKey || altKey || repeat) return;
  new Map([
    ["u", undo],
    ["h", hint],
    ["r", rules],
  ]).get(letterOf(event))?.();
}
