/** Web Push: being called to a table while Reverie is closed. Only a server with a public https address can do that. */

import { locale } from "../text/catalogue.js";
import { go } from "../ui/navigation.js";
import { api } from "./api.js";
import { hasServer } from "./transport.js";

/** @import { PushInfo } from "../protocol.js" */

const canPush = hasServer && "PushManager" in window && "serviceWorker" in navigator;

/** Whether this is an iPhone or iPad's browser, which offers push only to a site that is opened from the home screen. */
export const needsHomeScreen = hasServer && isSecureContext && !canPush && Reflect.get(navigator, "standalone") === false;

/** Whether this device will be called while Reverie is closed, as far as this page has found out. */
export let isSubscribed = false;

navigator.serviceWorker?.addEventListener("message", ({ data }) => data?.table && go(`/table/${data.table}`));

/** The service worker that shows notifications, once it is running. */
export async function notifier() {
  const registration = await navigator.serviceWorker.register(new URL("notifier.js", import.meta.url));
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    await new Promise((changed) => worker?.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
}

/** Subscribe this device, or renew a subscription that the browser, the language or the server's key has outdated. */
export async function subscribe() {
  /** @type {PushInfo | null} */
  const known = canPush ? await api("/push") : null;
  if (!known?.key) return;
  const { pushManager } = await notifier();
  const old = await pushManager.getSubscription();
  if (old && old.endpoint !== known.endpoint) await old.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: known.key });
  const language = locale();
  if (subscription.endpoint !== known.endpoint || language !== known.language) await api("/push", { ...subscription.toJSON(), language });
  isSubscribed = true;
}

export async function unsubscribe() {
  if (!canPush) return;
  await api("/push", undefined, { method: "DELETE" });
  isSubscribed = false;
  await (await (await notifier()).pushManager.getSubscription())?.unsubscribe();
}
