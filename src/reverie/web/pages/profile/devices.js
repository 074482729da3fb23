/** The devices that are yours, and joining another to them. */

import { api, catalogue } from "../../lib/api.js";
import { notificationToggle } from "../../lib/attention.js";
import { poll } from "../../lib/poll.js";
import { loadProfile, profile } from "../../lib/profile.js";
import { pictureAddress } from "../../lib/transport.js";
import { loopbackAdvice } from "../../table/people.js";
import { ago } from "../../text/formats.js";
import { say, t } from "../../text/index.js";
import { button, copyField, linkButton } from "../../ui/controls.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { h, set } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { toast, toastError } from "../../ui/notices.js";
import { shortDate } from "../daily/dates.js";

/** @import { Device, DeviceLink } from "../../protocol.js" */

const JOIN_POLL_MS = 1500;

export function devicesPanel() {
  const ways = [
    button(t("Use on another device"), () => offerLink().catch(toastError), { kind: "primary" }),
    linkButton(t("Enter a code"), "#/link"),
  ];
  return h(
    "section",
    { class: "panel stack", "aria-label": t("Devices") },
    h("h2", {}, t("Devices")),
    h("p", { class: "muted" }, t("Your games, history and streak are the same on all of these. There is no account and no password.")),
    h("div", { class: "cluster" }, ways),
    h("ul", { class: "devices" }, profile.devices.map(deviceRow)),
    notificationToggle(),
  );
}

/** @param {Device} device */
function deviceRow(device) {
  const { id, added, last_used, this: isThis } = device;
  const label = say(device.label_phrase);
  const details = [isThis ? t("This device") : t("Last used {when}", { when: ago(last_used) }), t("added {date}", { date: shortDate(added) })];
  const leave = button(t("Sign out"), () => signOut(device).catch(toastError), { kind: "quiet" });
  return h(
    "li",
    { key: id },
    h("span", {}, label, h("span", { class: "help" }, details.join(" · "))),
    profile.devices.length > 1 && set(leave, { "aria-label": isThis ? t("Sign out this device") : t("Sign out {device}", { device: label }) }),
  );
}

/** @param {Device} device */
async function signOut({ id, label_phrase: device, this: isThis }) {
  const outcome = isThis
    ? t("This browser starts afresh, with no games. They all stay on your other devices.")
    : t("{device} starts afresh, with no games. They all stay on your other devices.", { device });
  const recovery = profile.recovery_made !== null && t("If your recovery link was made there, it stops working.");
  if (!(await confirmed(t("Sign out this device?"), [outcome, recovery].filter(Boolean).join(" "), t("Sign out")))) return;
  await api(`/profile/devices/${encodeURIComponent(id)}`, undefined, { method: "DELETE" });
  toast(t("{device} is signed out.", { device }));
  await (isThis ? go("/") : loadProfile());
}

/** Show a new device link, until another device has used it. */
async function offerLink() {
  /** @type {DeviceLink} */
  const link = await api("/profile/link", {});
  const endsAt = Date.now() + link.seconds * 1000;
  const hasRunOut = () => Date.now() > endsAt;
  // Each link has another picture, and a browser keeps a picture by its address.
  const [qrCode, { network }] = await Promise.all([pictureAddress(`/profile/link.svg?until=${endsAt}`), catalogue()]);
  const renew = () => {
    dialog.close();
    return offerLink().catch(toastError);
  };
  const runOut = () => [h("p", {}, t("This link has run out.")), button(t("Make a new one"), renew, { kind: "primary" })];
  const dialog = openDialog(t("Use on another device"), () => (hasRunOut() ? runOut() : linkView(link, qrCode, network.loopback)));
  const closing = new AbortController();
  dialog.closed.then(() => closing.abort());
  const known = profile.devices.map(({ id }) => id);
  poll(JOIN_POLL_MS, closing.signal, async () => {
    const isLastLook = hasRunOut();
    await loadProfile();
    const joined = profile.devices.find(({ id }) => !known.includes(id));
    if (!joined) return isLastLook;
    dialog.close();
    toast(t("{device} has joined you.", { device: joined.label_phrase }));
    return true;
  });
}

/**
 * @param {DeviceLink} link
 * @param {string} qrCode the address of its picture
 * @param {boolean} isLoopback whether only this computer can reach the server
 */
function linkView({ code, url, seconds }, qrCode, isLoopback) {
  return [
    h("p", {}, t("Scan this with the other device, or open Reverie there and enter the code under Profile.")),
    h("div", { class: "device-link" }, h("img", { src: qrCode, alt: t("The link as a QR code") }), h("p", { class: "link-code", translate: "no" }, code)),
    copyField(t("Device link"), url),
    h("p", { class: "help" }, t("It works once, for {time}. Whoever uses it becomes you here, so send it to nobody else.", { time: { seconds } })),
    isLoopback && h("p", { class: "help" }, loopbackAdvice()),
  ];
}
