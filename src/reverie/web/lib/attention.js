/** Telling a player that they are wanted: always in the title, and from the background by sound and notification. */

import { t } from "../text/index.js";
import { toggle } from "../ui/controls.js";
import { setTitlePrefix } from "../ui/navigation.js";
import { toast, toastError } from "../ui/notices.js";
import { homeScreenButton } from "../ui/home-screen.js";
import { isSubscribed, needsHomeScreen, notifier, subscribe, unsubscribe } from "./push.js";
import { changeSettings, settings } from "./settings.js";
import { redraw } from "../ui/redraw.js";
import { sound } from "../ui/sound.js";

const canNotify = "Notification" in window && isSecureContext;

/** @type {string | null} */
let current = null;
/** @type {Notification | undefined} */
let shown;
/** Whether the browser's question about notifications is waiting for an answer. */
let isAsking = false;

addEventListener("focus", () => shown?.close());

const isAllowed = () => canNotify && settings.notifications && Notification.permission === "granted";

// A failure here costs only the calls to a closed page, and the next visit tries again.
if (isAllowed()) subscribe().then(redraw, () => {});

/**
 * @param {string | null} call such as "Your turn"; null once nothing is wanted
 * @param {string} [where] the game that it is about
 */
export function callFor(call, where = "") {
  if (call === current) return;
  current = call;
  setTitlePrefix(call);
  shown?.close();
  if (!call || (!document.hidden && document.hasFocus())) return;
  sound("turn");
  if (isAllowed()) notify(call, where).catch(() => {});
}

/**
 * @param {string} call
 * @param {string} body
 */
async function notify(call, body) {
  const options = { body, tag: "reverie" };
  try {
    shown = new Notification(call, options);
    shown.onclick = () => window.focus();
  } catch {
    const registration = await notifier();
    if (call !== current) return;
    await registration.showNotification(call, options);
    [shown] = await registration.getNotifications({ tag: options.tag });
  }
}

/** A switch that asks the browser's leave, which it gives only in answer to a tap. Null where there is none to be had. */
export function notificationToggle() {
  if (needsHomeScreen) return homeScreenButton();
  if (!canNotify) return null;
  /** @param {boolean} isOn */
  const change = async (isOn) => {
    isAsking = isOn;
    const notifications = isOn && (await Notification.requestPermission()) === "granted";
    isAsking = false;
    changeSettings({ notifications });
    if (isOn && !notifications) toast(t("This browser blocks notifications from Reverie. Its site settings can allow them."));
    // Where subscribing fails, the switch's help goes on saying that Reverie must be open.
    await (notifications ? subscribe().catch(() => {}) : unsubscribe().catch(toastError));
  };
  const help = isSubscribed
    ? t("Even while Reverie is closed: for slow games, arrivals and rematches.")
    : t("While Reverie is open in the background.");
  return toggle(t("Notify me of my turn"), isAsking || isAllowed(), change, help);
}
