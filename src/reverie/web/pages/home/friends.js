/** "Play with a friend". A server invites them; the static edition leads to a server, or says what can be done without one. */

import { api } from "../../lib/api.js";
import { friendsServer, hasServer } from "../../lib/transport.js";
import { t } from "../../text/index.js";
import { button, linkButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { needsServer } from "../../ui/needs-server.js";
import { dealAt, dealFields } from "../deal/sending.js";
import { addressForFriends } from "../setup/address.js";
import { openSetup } from "../setup/dialog.js";

/** @import { HistoryPage } from "../../protocol.js" */
/** @import { Offer } from "../../types.js" */
/** @import { Deferring } from "./offers.js" */

/**
 * @param {Offer} offer
 * @param {Deferring} whenKnown
 */
export function friendButton(offer, whenKnown) {
  const label = t("Play with a friend");
  if (friendsServer) return linkButton(label, addressForFriends(offer.game, offer.options), { icon: "people" });
  const open = () => (hasServer ? openSetupWith(offer, "friend") : offerWaysWithoutServer(offer));
  return button(label, whenKnown(open), { icon: "people" });
}

/**
 * @param {Offer} offer
 * @param {"friend" | "person"} who takes the other seats
 */
function openSetupWith(offer, who) {
  return openSetup(offer, (draft) => {
    draft.recall();
    draft.seating.fillWith(who);
  });
}

/** @param {Offer} offer */
async function offerWaysWithoutServer(offer) {
  /** @type {HistoryPage} */
  const { games } = await api(`/history?kind=${offer.kind}`);
  const lastDeal = games.length > 0 && (await dealAt(games[0].id));
  const shareScreen = () => {
    dialog.close();
    return openSetupWith(offer, "person");
  };
  const way = (/** @type {string} */ title, /** @type {(HTMLElement | false)[]} */ ...content) =>
    h("section", { class: "stack friend-way" }, h("h3", {}, title), content);
  const dealAdvice = lastDeal
    ? t("Send the cards of your last game. Your friend plays them on their own phone, and you compare scores.")
    : t("Finish a game, and it gives you a link to its deal. Your friend plays the same cards on their own phone, and you compare scores.");
  const dialog = openDialog(t("Play with a friend"), () => [
    way(
      t("Side by side"),
      h("p", { class: "muted" }, t("Pass this device between you. Each player's cards are hidden from the others.")),
      button(t("Share this screen"), shareScreen, { kind: "primary" }),
    ),
    way(t("The same deal"), h("p", { class: "muted" }, dealAdvice), lastDeal && dealFields(lastDeal)),
    way(t("Online"), needsServer(t("Friends on their own phones need a server."))),
  ]);
}
