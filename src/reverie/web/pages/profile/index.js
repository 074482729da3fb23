/** #/profile: your name, your devices and your recovery link. */

import { nameInput, profile, saveName } from "../../lib/profile.js";
import { hasServer } from "../../lib/transport.js";
import { t } from "../../text/index.js";
import { field, form, linkButton } from "../../ui/controls.js";
import { h, loadStylesheet } from "../../ui/dom.js";
import { needsServer } from "../../ui/needs-server.js";
import { toast } from "../../ui/notices.js";
import { mount } from "../../ui/patch.js";
import { devicesPanel } from "./devices.js";
import { recoveryPanel } from "./recovery.js";

/** @import { Route } from "../../types.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { signal }) {
  await loadStylesheet(new URL("profile.css", import.meta.url));
  const state = { typedName: profile.name ?? "" };
  const panels = () => (hasServer ? [devicesPanel(), recoveryPanel()] : thisBrowserPanel());
  mount(main, () => h("div", { class: "page profile-page" }, h("h1", {}, t("Your profile")), nameForm(state), panels()), { signal });
}

/** @param {{ typedName: string }} state */
function nameForm(state) {
  const submit = async () => {
    await saveName(state.typedName);
    state.typedName = profile.name ?? "";
    toast(t("Your name is saved."));
  };
  const input = nameInput(state.typedName, (typed) => (state.typedName = typed));
  return form({ label: t("Save"), submit }, field(t("Your name"), input, t("What other players see, from your next game on.")));
}

/** The static edition has no other devices, and nowhere to recover anything from. */
function thisBrowserPanel() {
  return h(
    "section",
    { class: "panel stack", "aria-label": t("Devices") },
    h("h2", {}, t("Devices")),
    h("p", { class: "muted" }, t("Your games are kept in this browser alone. An export keeps them safe, and takes them to another.")),
    linkButton(t("Export from your history"), "#/history", { icon: "download" }),
    needsServer(t("Playing on several devices at once needs a server.")),
  );
}
