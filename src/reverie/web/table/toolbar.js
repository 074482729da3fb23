/** The bar above the table. */

import { iconButton } from "../lib/controls.js";
import { h, refill, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { letterOf } from "../lib/input.js";
import { toast } from "../lib/notices.js";
import { openPreferences } from "../lib/preferences.js";
import { settings } from "../lib/settings.js";
import { clockFace } from "./clock.js";
import { formatOf, houseRulesLine, tableBadges, tableTitle } from "./describe.js";

/** @import { Session } from "./session.js" */
/** @typedef {Record<"undo" | "hint" | "rules" | "log" | "people", () => void>} Commands */

export class Toolbar {
  #badges = h("span", { class: "cluster" });
  #session;
  #clock;
  #undo;
  #hint;
  #log;

  /**
   * @param {Session} session
   * @param {Commands} commands
   * @param {{ title?: string, exit?: string, signal: AbortSignal }} options
   */
  constructor(session, commands, { title = tableTitle(session.info), exit = "#/", signal }) {
    const explained = (/** @type {"undo" | "hint"} */ name) => () => {
      const obstacle = obstacleTo(name, session);
      return obstacle ? toast(obstacle) : commands[name]();
    };
    const [undo, hint] = [explained("undo"), explained("hint")];
    this.#session = session;
    // A narrow screen cuts them short, and that dialog has them in full.
    set(this.#badges, { onclick: () => commands.people() });
    this.#clock = clockFace(session, signal);
    this.#undo = iconButton("undo", "Undo", undo);
    this.#hint = iconButton("hint", "Hint", hint);
    this.#log = set(iconButton("list", "Log", commands.log), { "data-small-only": true });
    this.element = h(
      "div",
      { class: "toolbar" },
      h("a", { class: "icon-button", href: exit, title: "Back", "aria-label": "Back" }, icon("back")),
      h("div", { class: "toolbar-title" }, h("h1", {}, title), h("span", { class: "muted" }, formatOf(session.info))),
      h("div", { class: "badges" }, this.#clock.element, this.#badges),
      h(
        "div",
        { class: "tools" },
        this.#undo,
        this.#hint,
        iconButton("book", "Rules", commands.rules),
        this.#log,
        iconButton("people", "Table", commands.people),
        iconButton("sliders", "Settings", openPreferences),
      ),
    );
    addEventListener("keydown", (event) => onShortcut(event, { u: undo, h: hint, r: commands.rules }), { signal });
  }

  /** @param {{ isGuided: boolean, hasNews: boolean }} state undo and hints would get round a guide's restrictions */
  draw({ isGuided, hasNews }) {
    const { info } = this.#session;
    const hidden = info.yours.length === 0 || isGuided;
    const [noUndo, noHint] = [obstacleTo("undo", this.#session), obstacleTo("hint", this.#session)];
    set(this.#undo, { "aria-disabled": noUndo !== null, title: noUndo ?? "Undo", hidden });
    set(this.#hint, { "aria-disabled": noHint !== null, title: noHint ?? "Hint", hidden: hidden || !info.hints });
    set(this.#log, { "data-news": hasNews });
    const badges = [houseRulesLine(info) || [], tableBadges(info)].flat();
    refill(this.#badges, badges, () => badges.map((text) => h("span", { class: "badge", title: text }, text)));
    this.#clock.tick();
  }
}

/**
 * Why an undo or a hint cannot be had now, if it cannot.
 * @param {"undo" | "hint"} wish
 * @param {Session} session
 */
function obstacleTo(wish, { info, prompt, seat, isOnline, isCurtained }) {
  const thing = wish === "undo" ? "Undo" : "A hint";
  if (info.yours.length === 0) return `${thing} is for the players.`;
  if (wish === "hint" && !info.hints) return "This table was opened without hints.";
  if (info.status === "waiting") return "The game is waiting for its players.";
  if (info.status !== "playing") return "The game is over.";
  if (!isOnline) return `${thing} must wait until the connection is back.`;
  if (isCurtained) return `${thing} is for the player who has lifted the curtain.`;
  if (info.seats[seat ?? 0].stand_in) return "A bot is playing for you. Take your seat back first.";
  if (!prompt) return `${thing} must wait until the moves have been shown.`;
  if (wish === "undo") return prompt.can_undo ? null : "Nothing to take back: undo stops at a newly seen card or another person's move.";
  if (prompt.can_hint) return null;
  return prompt.row ? "A hint for your row can be had once the rows before it are laid." : "A hint can be had on your turn.";
}

/**
 * @param {KeyboardEvent} event
 * @param {Record<string, () => void>} shortcuts by letter
 */
function onShortcut(event, shortcuts) {
  const { target, ctrlKey, metaKey, altKey, repeat } = event;
  const isTyping = target instanceof Element && target.closest("input, select, textarea, dialog");
  if (settings.shortcuts && !isTyping && !ctrlKey && !metaKey && !altKey && !repeat) shortcuts[letterOf(event)]?.();
}
