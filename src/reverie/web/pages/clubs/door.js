/** Where a club's link leads: joining under a name, or asking for one's place back. */

import { api } from "../../lib/api.js";
import { poll } from "../../lib/poll.js";
import { adoptName, nameInput, profile } from "../../lib/profile.js";
import { t } from "../../text/index.js";
import { field, form, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { toast } from "../../ui/notices.js";
import { mount } from "../../ui/patch.js";
import { redraw } from "../../ui/redraw.js";
import { POLL_MS } from "./seated.js";
import { memberName } from "./club.js";

/** @import { ClubDoor } from "../../protocol.js" */

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {string} invite
 * @param {AbortSignal} signal
 */
export async function showDoor(main, id, invite, signal) {
  /** @type {() => Promise<ClubDoor>} */
  const knock = () => api(`/clubs/${id}/door?${new URLSearchParams({ invite })}`);
  const enter = () => go(`/club/${id}`, { replace: true });
  let door = await knock();
  if (door.members.some((member) => member.id === door.you && member.plays)) return enter();
  let name = profile.name ?? "";
  let wanted = "";

  const join = async () => {
    await api(`/clubs/${id}/join`, { invite, name });
    await adoptName(name.trim());
    await enter();
  };
  const claim = async () => {
    if (!wanted) throw new Error(t("Choose your name"));
    door = await api(`/clubs/${id}/claims`, { invite, member: wanted });
  };
  poll(POLL_MS, signal, async () => {
    if (!door.claimed) return;
    door = await knock();
    if (door.you) return enter();
    if (!door.claimed) toast(t("Your request was declined, or has run out."));
    redraw();
  });

  const claimForm = () => {
    /** @type {[string, string][]} */
    const choices = door.members.map((member) => [member.id, memberName(member)]);
    return form(
      { submit: claim, label: t("Ask for my place"), attributes: { class: "stack" } },
      field(t("Who are you?"), select([["", t("Choose your name")], ...choices], wanted, (chosen) => (wanted = chosen))),
      h("p", { role: "status" }, door.claimed && t("Waiting for an organiser, or your old browser, to approve.")),
    );
  };
  const view = () =>
    h(
      "div",
      { class: "page club-narrow" },
      h("header", {}, h("p", { class: "eyebrow" }, t("You are invited to a club")), h("h1", {}, door.name)),
      form(
        { submit: join, label: t("Join the club") },
        field(
          t("Your name"),
          nameInput(name, (typed) => (name = typed)),
          t("No account is needed. Members see your name, your results in the club and your result in the daily."),
        ),
      ),
      !door.you && h("details", {}, h("summary", {}, t("I am a member already, in another browser")), claimForm()),
    );
  mount(main, view, { signal });
}
