/** Telling a player that they are wanted: always in the title, and from the background by sound and notification. */

import { toggle } from "./controls.js";
import { one } from "./dom.js";
import { setTitlePrefix } from "./navigation.js";
import { toast } from "./notices.js";
import { changeSettings, settings } from "./settings.js";
import { sound } from "./sound.js";

const canNotify = "Notification" in window && isSecureContext;

/** @type {string | null} */
let current = null;
/** @type {Notification | undefined} */
let shown;

addEventListener("focus", () => shown?.close());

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
  if (canNotify && settings.notifications && Notification.permission === "granted") notify(call, where).catch(() => {});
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
    const notifier = await navigator.serviceWorker.register(new URL("notifier.js", import.meta.url));
    while (!notifier.active) {
      const worker = notifier.installing ?? notifier.waiting;
      await new Promise((changed) => worker?.addEventListener("statechange", changed, { once: true }));
    }
    if (call !== current) return;
    await notifier.showNotification(call, options);
    [shown] = await notifier.getNotifications();
  }
}

/** A switch that asks the browser's leave, which it gives only in answer to a tap. Null where there is none to be had. */
export function notificationToggle() {
  if (!canNotify) return null;
  /** @param {boolean} isOn */
  const change = async (isOn) => {
    const notifications = isOn && (await Notification.requestPermission()) === "granted";
    changeSettings({ notifications });
    Object.assign(one(control, "input") ?? {}, { checked: notifications });
    if (isOn && !notifications) toast("This browser blocks notifications from Reverie. Its site settings can allow them.");
  };
  const isOn = settings.notifications && Notification.permission === "granted";
  const control = toggle("Notify me of my turn", isOn, change, "While Reverie is open in the background.");
  return control;
}
