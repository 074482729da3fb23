/** The address that opens the form for a game: #/new/GAME?options=JSON&friend=1. The static edition sends friends to a server by it. */

import { offerOf } from "../../games/index.js";
import { api } from "../../lib/api.js";
import { friendsServer, hasServer } from "../../lib/transport.js";
import { t } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { needsServer } from "../../ui/needs-server.js";

/** @import { Options } from "../../protocol.js" */
/** @import { Route } from "../../types.js" */

/**
 * The form for a game with a friend, on the server that the static edition was built to know.
 * @param {string} game
 * @param {Options} options
 */
export function addressForFriends(game, options) {
  return `${friendsServer}#/new/${game}?${new URLSearchParams({ options: JSON.stringify(options), friend: "1" })}`;
}

/**
 * What the static edition says under the seats, which there cannot go to friends elsewhere.
 * @param {string} game
 * @param {Options} options
 */
export function friendsNote(game, options) {
  if (hasServer) return null;
  if (!friendsServer) return needsServer(t("Friends on their own phones need a server."));
  return h("p", { class: "help" }, h("a", { href: addressForFriends(game, options) }, t("Play this game with a friend online")));
}

/**
 * What an address asks for. Anyone can write one, so the application checks its options.
 * @param {Route} route
 */
export async function readAddress({ path: [game], query }) {
  /** @type {{ options: Options }} */
  const { options } = await api(`/games/${encodeURIComponent(game)}/check`, { options: parsed(query.get("options") ?? "{}") });
  return { offer: offerOf({ game, options }), options, isForFriends: query.has("friend") };
}

/** @param {string} json */
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error(t("The options in this link cannot be read. It may be incomplete."));
  }
}
