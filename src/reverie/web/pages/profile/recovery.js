/** The recovery link, which gets a person's games back when no browser knows them any more. */

import { api } from "../../lib/api.js";
import { changeProfile, loadProfile, profile } from "../../lib/profile.js";
import { t } from "../../text/index.js";
import { button, copyField } from "../../ui/controls.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { toast, toastError } from "../../ui/notices.js";
import { shortDate } from "../daily/dates.js";

export function recoveryPanel() {
  const made = profile.recovery_made;
  const make = () => makeLink().catch(toastError);
  const actions =
    made === null
      ? button(t("Make a recovery link"), make, { icon: "key", key: "make" })
      : [button(t("Replace the link"), make, { icon: "key", key: "make" }), button(t("Turn it off"), () => endLink().catch(toastError), { kind: "quiet" })];
  return h(
    "section",
    { class: "panel stack", "aria-label": t("Recovery link") },
    h("h2", {}, t("Recovery link")),
    h("p", { class: "muted" }, t("If this browser's cookies are cleared or the device is lost, a recovery link gets your games back.")),
    made !== null && h("p", { class: "recovery-made" }, icon("check"), t("You made one on {date}.", { date: shortDate(made) })),
    h("div", { class: "cluster" }, actions),
  );
}

async function makeLink() {
  const isReplacing = profile.recovery_made !== null;
  if (isReplacing && !(await confirmed(t("Replace your recovery link?"), t("The link that you saved before stops working."), t("Replace it")))) return;
  const { url } = await api("/profile/recovery", {});
  const file = URL.createObjectURL(new Blob([`${url}\n`], { type: "text/plain" }));
  const view = () => [
    h("p", {}, t("Keep this where you keep passwords. Opening it in any browser brings your games there.")),
    h("div", { class: "to-copy" }, copyField(t("Your recovery link"), url, { wraps: true })),
    h("p", { class: "help" }, t("It is shown only this once. Whoever has it becomes you here, so send it to nobody else.")),
  ];
  const actions = () => [
    h("a", { class: "button", href: file, download: "reverie-recovery-link.txt" }, icon("download"), t("Save as a file")),
    button(t("Done"), () => dialog.close(), { kind: "primary" }),
  ];
  const dialog = openDialog(t("Save your recovery link"), view, { actions });
  dialog.closed.then(() => URL.revokeObjectURL(file));
  await loadProfile();
}

async function endLink() {
  if (!(await confirmed(t("Turn off your recovery link?"), t("The link that you saved before stops working."), t("Turn it off")))) return;
  await changeProfile("/profile/recovery", undefined, { method: "DELETE" });
  toast(t("Your recovery link no longer works."));
}
