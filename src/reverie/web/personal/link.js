/** #/link, where another device's code is typed, and #/link/SECRET, where its link leads. */

import { api, ApiError } from "../lib/api.js";
import { field, form } from "../lib/controls.js";
import { fill, h, one } from "../lib/dom.js";
import { go, setTitle } from "../lib/navigation.js";
import { toast } from "../lib/notices.js";
import { profile } from "../lib/profile.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Route } from "../types.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function renderLink(main, { path: [secret] }) {
  if (!secret) return askForCode(main);
  return askToJoin(main, secret.replace(/[-_ ].*/, "")).catch((refusal) => {
    if (!(refusal instanceof ApiError) || refusal.code === "offline") throw refusal;
    askForCode(main, refusal.message);
  });
}

/** @param {HTMLElement} main */
function askForCode(main, fault = "") {
  const input = h("input", { type: "text", required: true, spellcheck: "false", autocomplete: "off", autocapitalize: "characters" });
  const codeForm = form({ label: "Continue", fault, submit: () => askToJoin(main, input.value) }, field("Code", input));
  draw(main, "Enter a code", "On the device that has your games, open Profile and choose “Use on another device”.", codeForm);
}

/**
 * A link can be sent by anyone, who would then have this browser's games. So it is never used without asking.
 * @param {HTMLElement} main
 * @param {string} code
 */
async function askToJoin(main, code) {
  const { name } = await api("/profile/link/check", { code });
  const join = async () => {
    await api("/profile/link/use", { code });
    toast(name ? `This browser is now ${name}'s.` : "This browser has joined your other device.");
    await go("/", { replace: true });
  };
  const whose = name ? `${name}'s` : "that of a player who has given no name";
  const others = profile.devices.length > 1 ? ", and on the devices that have joined it," : "";
  const text = `This browser becomes ${whose}. The games and history that are on it${others} are merged with theirs for good.`;
  const warning = h("p", {}, h("strong", {}, "Go on only if you made this link yourself."), " Whoever made it will see your cards.");
  draw(main, name ? `Continue as ${name}?` : "Join your other device?", text, form({ label: "Yes, that is me", submit: join }, warning));
  one(main, "h1")?.focus();
}

/**
 * @param {HTMLElement} main
 * @param {string} title
 * @param {string} text
 * @param {Child} content
 */
function draw(main, title, text, content) {
  const parts = [h("h1", { tabindex: -1 }, title), h("p", { class: "muted" }, text), content, h("a", { href: "#/" }, "Cancel")];
  fill(main, h("div", { class: "page message-page link-page" }, parts));
  setTitle(title);
}
