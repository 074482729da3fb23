/** The bar above the table: its title and badges, the turn timer, the tools and their keys. */

import { settings } from "../lib/settings.js";
import { countdown, signed } from "../text/formats.js";
import { t, tc, tn } from "../text/index.js";
import { iconButton } from "../ui/controls.js";
import { h, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { letterOf } from "../ui/input.js";
import { announce, toast } from "../ui/notices.js";
import { drawnFrom, island, patch } from "../ui/patch.js";
import { openPreferences } from "../ui/preferences.js";
import { formatOf, houseRulesInBrief, houseRulesLine, tableBadges } from "./describe.js";

/** @import { Session } from "./session.js" */
/** @typedef {Record<"undo" | "hint" | "rules" | "log" | "people", () => unknown>} Commands */

const HURRY_SECONDS = 10;
const TICK_MS = 250;
/** A title with more letters than this is set smaller on a phone. */
const SHORT_TITLE = 9;
/** A phone has room for this many badges, and counts the rest. See table.css. */
const BADGES_ON_A_PHONE = 2;

/**
 * @param {Session} session
 * @param {Commands} commands
 * @param {{ title: string, exit: string, clock: HTMLElement, isGuided: boolean, hasNews: boolean }} page
 *   undo and hints would get round a guide's restrictions, so a guided table has none
 * @returns {HTMLElement}
 */
export function toolbar(session, commands, page) {
  const facts = [page, session.info, obstacleTo("undo", session), obstacleTo("hint", session)];
  return drawnFrom("toolbar", facts, () => bar(session, commands, page));
}

/** @type {typeof toolbar} */
function bar(session, commands, { title, exit, clock, isGuided, hasNews }) {
  const { info } = session;
  const isTimed = Boolean(info.turn_seconds) && info.status === "playing";
  const hasHelp = info.yours.length > 0 && !isGuided;
  /** @type {(wish: "undo" | "hint", label: string) => HTMLElement} */
  const helpButton = (wish, label) => {
    const obstacle = obstacleTo(wish, session);
    const button = iconButton(wish, label, () => askFor(wish, session, commands));
    return set(button, { "aria-disabled": obstacle !== null, title: obstacle ?? label });
  };
  const tools = [
    hasHelp && helpButton("undo", t("Undo")),
    hasHelp && info.hints && helpButton("hint", t("Hint")),
    iconButton("book", t("Rules"), commands.rules),
    set(iconButton("list", t("Log"), commands.log), { "data-small-only": true, "data-news": hasNews }),
    iconButton("people", tc("who is playing", "Table"), commands.people),
    iconButton("sliders", t("Settings"), openPreferences),
  ];
  return h(
    "div",
    { class: "toolbar", key: "toolbar", "data-timed": isTimed },
    h("a", { class: "icon-button", href: exit, title: t("Back"), "aria-label": t("Back") }, icon("back")),
    h("div", { class: "toolbar-title" }, h("h1", { "data-long": title.length > SHORT_TITLE }, title), h("span", { class: "muted" }, formatOf(info))),
    h("div", { class: "badges" }, isTimed && island(clock), badges(session, commands)),
    h("div", { class: "tools" }, tools),
  );
}

/**
 * A phone shows only the first few, so a tap opens the dialog that has them all.
 * @param {Session} session
 * @param {Commands} commands
 */
function badges({ info }, commands) {
  const houseRules = houseRulesLine(info);
  const all = [
    houseRules && [h("span", { "data-brief": houseRulesInBrief(info) }), h("span", { class: "in-full", title: houseRules }, houseRules)],
    ...tableBadges(info),
  ].filter(Boolean);
  const more = all.length > BADGES_ON_A_PHONE ? signed(all.length - BADGES_ON_A_PHONE) : null;
  return h("span", { class: "cluster", "data-more": more, onclick: commands.people }, all.map((each) => h("span", { class: "badge" }, each)));
}

/**
 * The turn timer. It ticks by itself, so that the page need not be redrawn for it.
 * @param {Session} session
 * @param {AbortSignal} signal stops it
 */
export function clockFace(session, signal) {
  const element = h("span", { class: "badge clock", role: "timer" });
  let shown = 0;
  const tick = () => {
    const { info, clock, prompt } = session;
    const elapsed = clock ? Math.max(0, Date.now() - clock.startsAt) / 1000 : 0;
    const left = Math.max(0, Math.ceil((clock?.seconds ?? info.turn_seconds ?? 0) - elapsed));
    if (left === HURRY_SECONDS && left !== shown && prompt?.moves.length) announce(tn("{count} second left.", "{count} seconds left.", left));
    shown = left;
    set(element, { "data-hurry": elapsed > 0 && left <= HURRY_SECONDS, "data-paused": elapsed === 0 });
    patch(element, icon("clock"), countdown(left));
  };
  const ticking = session.info.turn_seconds ? setInterval(tick, TICK_MS) : undefined;
  signal.addEventListener("abort", () => clearInterval(ticking));
  tick();
  return element;
}

/**
 * Run the command whose letter was typed, if any.
 * @param {KeyboardEvent} event
 * @param {Session} session
 * @param {Commands} commands
 */
export function onShortcut(event, session, commands) {
  const { target, ctrlKey, metaKey, altKey, repeat } = event;
  const isTyping = target instanceof Element && target.closest("input, select, textarea, dialog");
  if (!settings.shortcuts || isTyping || ctrlKey || metaKey || altKey || repeat) return;
  const letter = letterOf(event);
  if (letter === "u") askFor("undo", session, commands);
  else if (letter === "h") askFor("hint", session, commands);
  else if (letter === "r") commands.rules();
}

/**
 * @param {"undo" | "hint"} wish
 * @param {Session} session
 * @param {Commands} commands
 */
function askFor(wish, session, commands) {
  const obstacle = obstacleTo(wish, session);
  return obstacle ? toast(obstacle) : commands[wish]();
}

/**
 * Why an undo or a hint cannot be had now, if it cannot.
 * @param {"undo" | "hint"} wish
 * @param {Session} session
 */
function obstacleTo(wish, { info, prompt, seat, isOnline, isCurtained }) {
  const isUndo = wish === "undo";
  if (info.yours.length === 0) return isUndo ? t("Undo is for the players.") : t("A hint is for the players.");
  if (!isUndo && !info.hints) return t("This table was opened without hints.");
  if (info.status === "waiting") return t("The game is waiting for its players.");
  if (info.status !== "playing") return t("The game is over.");
  if (!isOnline) return t("That must wait until the connection is back.");
  if (isCurtained) {
    return isUndo ? t("Undo is for the player who has lifted the curtain.") : t("A hint is for the player who has lifted the curtain.");
  }
  if (info.seats[seat ?? 0].resigned) return t("You have resigned.");
  if (info.seats[seat ?? 0].stand_in) return t("A bot is playing for you. Take your seat back first.");
  if (!prompt) return t("That must wait until the moves have been shown.");
  if (isUndo) return prompt.can_undo ? null : t("Nothing to take back: undo stops at a newly seen card or another person's move.");
  if (prompt.can_hint) return null;
  return prompt.row ? t("A hint for your row can be had once the rows before it are laid.") : t("A hint can be had on your turn.");
}
