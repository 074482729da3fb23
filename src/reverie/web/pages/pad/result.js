/** The end of a game on the pad: who has won, and sending the result to a club. */

import { api } from "../../lib/api.js";
import { t } from "../../text/index.js";
import { form, linkButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { isSent, totals, winners } from "./pad.js";

/** @import { Change } from "./index.js" */
/** @import { Pad } from "./pad.js" */

/**
 * @param {Pad} pad
 * @param {Change} change
 */
export function resultPanel(pad, change) {
  const names = winners(pad).map((seat) => pad.names[seat]);
  const verdict = names.length > 1 ? t("{names} share the win", { names: { all: names } }) : t("{name} wins", { name: names[0] });
  const title = h("h2", { "aria-live": "polite" }, verdict);
  return h("section", { class: "panel stack pad-result", key: "result" }, icon("star"), title, pad.club && clubPart(pad, pad.club, change));
}

/**
 * The result waits for a tap, since only an organiser can correct it once the club has it.
 * @param {Pad} pad
 * @param {NonNullable<Pad["club"]>} club
 * @param {Change} change
 */
function clubPart(pad, club, change) {
  const address = encodeURIComponent(club.id);
  if (isSent(pad)) {
    return [h("p", { role: "status" }, t("The result is in the club's standings.")), linkButton(t("Back to the club"), `#/club/${address}`)];
  }
  const submit = async () => {
    const scores = totals(pad);
    const { game, options, key, sent } = pad;
    await api(`/clubs/${address}/results`, { game, options, players: club.members, scores, key, replaces: sent });
    change(() => void (pad.sent = scores));
  };
  const note = pad.sent ? t("The club still has the earlier scores.") : t("Check the scores, then send them to the club's standings.");
  const label = pad.sent ? t("Send the correction") : t("Send the result");
  return form({ submit, label, attributes: { class: "stack" } }, h("p", {}, note));
}
