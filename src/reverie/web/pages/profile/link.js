/** #/link, where another device's code is typed, and #/link/SECRET, where a device link or a recovery link leads. */

import { api, ApiError } from "../../lib/api.js";
import { profile } from "../../lib/profile.js";
import { t, tn } from "../../text/index.js";
import { field, form, textInput } from "../../ui/controls.js";
import { h, loadStylesheet, one } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { go } from "../../ui/navigation.js";
import { toast } from "../../ui/notices.js";
import { mount } from "../../ui/patch.js";
import { redrawNow } from "../../ui/redraw.js";

/** @import { Route } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */

/** @typedef {{ code: string } & import("../../protocol.js").LinkPreview} Checked */

/**
 * @typedef {object} Joining the page's state
 * @property {string} typed
 * @property {string} fault what was wrong with the secret in the address
 * @property {Checked} [checked] a code that works, and whose it is
 */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { path: [secret], signal }) {
  /** @type {Joining} */
  const state = { typed: "", fault: "" };
  await loadStylesheet(new URL("profile.css", import.meta.url));
  try {
    if (secret) await check(state, secret.replace(/[-_ ].*/, ""));
  } catch (refusal) {
    if (!(refusal instanceof ApiError) || refusal.code === "offline") throw refusal;
    state.fault = refusal.message;
  }
  mount(main, () => (state.checked ? question(state.checked) : codeEntry(state)), { signal });
}

/**
 * @param {Joining} state
 * @param {string} code
 */
async function check(state, code) {
  state.checked = { code, ...(await api("/profile/link/check", { code })) };
}

/** @param {Joining} state */
function codeEntry(state) {
  const submit = async () => {
    // A recovery link is more likely to be pasted whole than opened.
    await check(state, state.typed.trim().replace(/^.*#\/link\//, ""));
    redrawNow();
    one(document, "main h1")?.focus();
  };
  const attributes = { required: true, spellcheck: "false", autocomplete: "off", autocapitalize: "characters" };
  const input = field(t("Code"), textInput(state.typed, (typed) => (state.typed = typed), attributes), t("A recovery link can be pasted here too."));
  const text = t("On the device that has your games, open Profile and choose “Use on another device”.");
  return page(t("Enter a code"), text, form({ label: t("Continue"), fault: state.fault, submit }, input));
}

/**
 * A link can be sent by anyone, who would then have this browser's games. So it is never used without asking.
 * @param {Checked} checked
 */
function question({ code, name, presets_left_out }) {
  const submit = async () => {
    await api("/profile/link/use", { code });
    toast(name ? t("This browser is now {name}'s.", { name }) : t("This browser has your games now."));
    await go("/", { replace: true });
  };
  const whose = name ? t("This browser becomes {name}'s.", { name }) : t("This browser becomes that of a player who has given no name.");
  const merging =
    profile.devices.length > 1
      ? t("The games and history that are on it, and on the devices that have joined it, are merged with theirs for good.")
      : t("The games and history that are on it are merged with theirs for good.");
  const warning = h("p", {}, h("strong", {}, t("Go on only if you made this link yourself.")), " ", t("Whoever made it will see your cards."));
  const loss = tn(
    "There is no room for {count} of this browser's presets, and it will be lost. To keep it, first delete one that you do not need.",
    "There is no room for {count} of this browser's presets, and they will be lost. To keep them, first delete some that you do not need.",
    presets_left_out,
  );
  const title = name ? t("Continue as {name}?", { name }) : t("Join your other device?");
  return page(title, `${whose} ${merging}`, form({ label: t("Yes, that is me"), submit }, warning, presets_left_out > 0 && h("p", {}, loss)));
}

/**
 * @param {string} title
 * @param {string} text
 * @param {Child} content
 */
function page(title, text, content) {
  const parts = [icon("key"), h("h1", { tabindex: -1 }, title), h("p", { class: "muted" }, text), content, h("a", { href: "#/" }, t("Cancel"))];
  return h("div", { class: "page message-page link-page", key: title }, parts);
}
