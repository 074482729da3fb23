/** Guiding an iPhone to its home screen, the only place from which it can be notified, without losing the profile. */

import { api } from "../lib/api.js";
import { t } from "../text/index.js";
import { button, copyField } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { toastError } from "./notices.js";

export const homeScreenButton = () => button(t("Notify me of my turn"), () => guide().catch(toastError));

/** What is opened from the home screen may have cookies of its own, and then joins this person as any new device does. */
async function guide() {
  /** @type {import("../protocol.js").DeviceLink} */
  const { code } = await api("/profile/link", {});
  openDialog(t("Put Reverie on your home screen"), () => [
    h("p", {}, t("An iPhone or iPad notifies you only of what is on its home screen.")),
    copyField(t("Your code, for the next few minutes"), code),
    h(
      "ol",
      { class: "stack" },
      h("li", {}, t("Copy this code. Then tap Share, and “Add to Home Screen”.")),
      h("li", {}, t("Open Reverie from there. If your games are missing, choose “Enter a code” in your profile, and paste it.")),
      h("li", {}, t("In your profile, turn on “Notify me of my turn”.")),
    ),
  ]);
}
