/** Who is in a club, and the link that lets people in. */

import { api } from "../../lib/api.js";
import { nameInput } from "../../lib/profile.js";
import { loopbackAdvice } from "../../table/people.js";
import { number } from "../../text/formats.js";
import { say, t } from "../../text/index.js";
import { button, copyField, field, form, iconButton, submitter } from "../../ui/controls.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { toastError } from "../../ui/notices.js";
import { memberName } from "./club.js";

/** @import { MemberInfo } from "../../protocol.js" */
/** @import { Club } from "./club.js" */

const DELETE = { method: "DELETE" };

/** The requests for a place that this person may answer. @param {Club} club */
export function claimNotes(club) {
  return club.info.claims.map(({ id, member, device_phrase }) => {
    const name = memberName(club.info.members.find((each) => each.id === member) ?? { name: "" });
    const answer = (/** @type {boolean} */ approve) => () => club.change(`/claims/${id}`, { approve }).catch(toastError);
    return h(
      "section",
      { class: "panel stack club-next", key: id, role: "alert" },
      h("p", {}, t("Somebody asks for the place of {name}, from this device: {device}. Check that it is them.", { name, device: say(device_phrase) })),
      h("div", { class: "cluster" }, button(t("Give them the place"), answer(true), { kind: "primary" }), button(t("Decline the request"), answer(false))),
    );
  });
}

/** @param {Club} club */
export const qrPicture = (club) => h("img", { class: "club-qr", src: club.qrCode, alt: t("The invitation link as a QR code") });

/**
 * @param {Club} club
 * @param {boolean} isLoopback
 */
export function invitationPanel(club, isLoopback) {
  const { invite, is_organiser } = club.info;
  const renew = async () => {
    const text = t("The old link and QR code stop working. Those who have joined stay.");
    if (await confirmed(t("Renew the link?"), text, t("Renew the link"))) await club.change("/invite");
  };
  return h(
    "section",
    { class: "panel stack", key: "invitation" },
    h("h2", {}, t("Invite people")),
    qrPicture(club),
    copyField(t("The club's link"), invite.url),
    isLoopback && h("p", { class: "help" }, loopbackAdvice()),
    is_organiser && button(t("Renew the link"), () => renew().catch(toastError), { kind: "quiet", icon: "key" }),
  );
}

/**
 * @param {Club} club
 * @param {{ guestName: string }} typed
 */
export function membersPanel(club, typed) {
  const { members, is_organiser, you } = club.info;
  const leave = async () => {
    const text = t("Your results stay in its standings. You can join again with its link.");
    if (await confirmed(t("Leave this club?"), text, t("Leave the club"))) await quit(`${club.path}/members/${you}`);
  };
  const deleteClub = async () => {
    const text = t("Its standings are lost for every member. The games stay in their players' histories.");
    if (await confirmed(t("Delete this club?"), text, t("Delete the club"))) await quit(club.path);
  };
  return h(
    "section",
    { class: "panel stack", key: "members" },
    h("div", { class: "club-heading" }, h("h2", {}, t("Members")), h("span", { class: "badge" }, number(members.length))),
    h("ul", { class: "club-members" }, members.map((member) => memberChip(club, member))),
    is_organiser && guestForm(club, typed),
    h(
      "div",
      { class: "cluster club-links" },
      button(t("Leave the club"), () => leave().catch(toastError), { kind: "quiet", icon: "leave" }),
      is_organiser && button(t("Delete the club"), () => deleteClub().catch(toastError), { kind: "quiet", icon: "trash" }),
    ),
  );
}

/** Delete what gave the person this club's page, and go to their other clubs. @param {string} path */
async function quit(path) {
  await api(path, undefined, DELETE);
  await go("/clubs", { replace: true });
}

/**
 * @param {Club} club
 * @param {MemberInfo} member
 */
function memberChip(club, member) {
  const name = memberName(member);
  const role = member.is_guest ? t("Guest") : member.is_organiser && member.name && t("Organiser");
  const isManaged = club.info.is_organiser && member.id !== club.info.you;
  const manage = isManaged && iconButton("sliders", t("Manage {name}", { name }), () => openMemberControls(club, member));
  return h("li", { key: member.id }, h("bdi", {}, name), role && h("small", {}, role), manage);
}

/**
 * @param {Club} club
 * @param {MemberInfo} member
 */
function openMemberControls(club, member) {
  const route = `/members/${member.id}`;
  const act = (/** @type {Parameters<Club["change"]>} */ ...change) => () => club.change(...change).then(dialog.close, toastError);
  const roleLabel = member.is_organiser ? t("Make an ordinary member") : t("Make an organiser");
  const dialog = openDialog(memberName(member), () => [
    !member.is_guest && button(roleLabel, act(route, { is_organiser: !member.is_organiser })),
    button(t("Remove from the club"), act(route, {}, DELETE), { kind: "danger" }),
    h("p", { class: "help" }, t("Their results stay. To keep somebody out for good, renew the link as well.")),
  ]);
}

/**
 * @param {Club} club
 * @param {{ guestName: string }} typed
 */
function guestForm(club, typed) {
  const submit = async () => {
    await club.change("/guests", { name: typed.guestName });
    typed.guestName = "";
  };
  const [error, add] = submitter("guest", t("Add"));
  return form(
    { id: "guest", submit, attributes: { class: "club-choice" } },
    h("div", { class: "copy-field" }, field(t("A guest with no phone"), nameInput(typed.guestName, (name) => (typed.guestName = name))), add),
    h("p", { class: "help" }, t("A guest plays on a neighbour's phone, or with real cards.")),
    error,
  );
}
