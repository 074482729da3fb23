/** #/profile: your name and your devices. */

import { api, catalogue } from "../lib/api.js";
import { notificationToggle } from "../lib/attention.js";
import { button, copyField, field, form } from "../lib/controls.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { fill, h, set } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { needsServer } from "../lib/needs-server.js";
import { toast, toastError } from "../lib/notices.js";
import { poll } from "../lib/poll.js";
import { loadProfile, nameInput, profile, saveName } from "../lib/profile.js";
import { hasServer, pictureAddress } from "../lib/transport.js";
import { ago, duration } from "../lib/words.js";
import { loadTableStyles } from "../table/index.js";
import { loopbackAdvice } from "../table/people.js";
import { shortDate } from "./dates.js";
import { linkButton } from "./parts.js";

/** @import { Device, DeviceLink } from "../protocol.js" */

const JOIN_POLL_MS = 1500;
const NO_SERVER = "Your games are kept in this browser alone. Using them on another device needs a server.";

/** @param {HTMLElement} main */
export async function renderProfile(main) {
  const [name] = await Promise.all([nameInput(), loadTableStyles()]);
  const save = () => saveName(name.value).then(() => toast("Your name is saved."));
  const list = h("ul", { class: "seat-list devices" });
  const drawDevices = () => void fill(list, profile.devices.map((device) => deviceRow(device, drawDevices)));
  drawDevices();
  const ways = [
    button("Use on another device", () => offerLink(drawDevices).catch(toastError), { kind: "primary" }),
    linkButton("Enter a code", "#/link"),
  ];
  const about = h("p", { class: "muted" }, "Your games, history and streak are the same on all of these. There is no account and no password.");
  const devices = h(
    "section",
    { class: "panel stack", "aria-label": "Devices" },
    h("h2", {}, "Devices"),
    hasServer ? [about, h("div", { class: "cluster" }, ways), list, notificationToggle()] : needsServer(NO_SERVER),
  );
  const naming = form({ label: "Save", submit: save }, field("Your name", name, "What other players see, from your next game on."));
  fill(main, h("div", { class: "page profile-page" }, h("h1", {}, "Your profile"), naming, devices));
}

/**
 * @param {Device} device
 * @param {() => void} redraw
 */
function deviceRow({ id, label, added, last_used, this: isThis }, redraw) {
  const signOut = async () => {
    const outcome = `${isThis ? "This browser" : label} starts afresh, with no games. They all stay on your other devices.`;
    if (!(await confirmed("Sign out this device?", outcome, "Sign out"))) return;
    await api(`/profile/devices/${encodeURIComponent(id)}`, undefined, { method: "DELETE" });
    toast(`${label} is signed out.`);
    return isThis ? go("/") : loadProfile().then(redraw);
  };
  const details = `${isThis ? "This device" : `Last used ${ago(last_used)}`} · added ${shortDate(added)}`;
  const leave = button("Sign out", () => signOut().catch(toastError), { kind: "quiet" });
  return h(
    "li",
    {},
    h("span", { class: "seat-name" }, label, h("span", { class: "help" }, details)),
    profile.devices.length > 1 && set(leave, { "aria-label": `Sign out ${isThis ? "this device" : label}` }),
  );
}

/** @param {() => void} onJoined */
async function offerLink(onJoined) {
  /** @type {DeviceLink} */
  const { code, url, seconds } = await api("/profile/link", {});
  const endsAt = Date.now() + seconds * 1000;
  // Each link has another picture, and a browser keeps a picture by its address.
  const [qrCode, { network }] = await Promise.all([pictureAddress(`/profile/link.svg?until=${endsAt}`), catalogue()]);
  const warning = `It works once, for ${duration(seconds)}. Whoever uses it becomes you here, so send it to nobody else.`;
  const content = h(
    "div",
    { class: "stack" },
    h("p", {}, "Scan this with the other device, or open Reverie there and enter the code under Profile."),
    h("div", { class: "invitation" }, h("img", { src: qrCode, alt: "The link as a QR code" }), h("p", { class: "link-code" }, code)),
    copyField("Device link", url),
    h("p", { class: "help" }, warning),
    network.loopback && h("p", { class: "help" }, loopbackAdvice()),
  );
  const dialog = openDialog("Use on another device", content);
  const closing = new AbortController();
  dialog.closed.then(() => closing.abort());
  const known = profile.devices.map(({ id }) => id);
  poll(JOIN_POLL_MS, closing.signal, async () => {
    await loadProfile();
    const joined = profile.devices.find(({ id }) => !known.includes(id));
    if (joined) {
      dialog.close();
      onJoined();
      toast(`${joined.label} has joined you.`);
    } else if (Date.now() > endsAt) {
      const renew = () => (dialog.close(), offerLink(onJoined).catch(toastError));
      fill(content, h("p", {}, "This link has run out."), button("Make a new one", renew, { kind: "primary" }));
    }
    return Boolean(joined) || Date.now() > endsAt;
  });
}
