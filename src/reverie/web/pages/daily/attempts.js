/** What can be done with a finished attempt at a daily deal, on its page and in its result. */

import { api } from "../../lib/api.js";
import { yourName } from "../../lib/profile.js";
import { say, t } from "../../text/index.js";
import { button, copyField } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { toastError } from "../../ui/notices.js";

/** @import { Phrase } from "../../protocol.js" */

/** @param {Phrase[]} parts of the line to share */
export function shareField(parts) {
  const line = parts.map((part) => say(part)).join(" · ");
  return h("div", { class: "to-copy" }, copyField(t("Share your result"), line, { wraps: true }));
}

/** A button that plays the deal again, outside the daily count. @param {string} code */
export function tryAgainButton(code) {
  const practise = async () => {
    const { id } = await api("/deals/open", { code, seats: [{ kind: "person", name: yourName() }] });
    await go(`/table/${id}`);
  };
  return button(t("Try again"), () => practise().catch(toastError), { kind: "quiet" });
}
