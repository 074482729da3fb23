/** Taking a position of a reviewed game to a new table. */

import { catalogue } from "../lib/api.js";
import { button, segments } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { toastError } from "../lib/notices.js";
import { capitalised } from "../lib/words.js";

/** @import { Outline } from "../protocol.js" */
/** @import { ReviewClient } from "./client.js" */

/**
 * @param {ReviewClient} client
 * @param {Outline} game
 * @param {number} moveNumber
 */
export async function playOn(client, game, moveNumber) {
  let level = "strong";
  const start = () => client.playOn(moveNumber, level).then(({ id }) => go(`/table/${id}`), toastError);
  if (game.names.length === 1) return start();
  const levels = (await catalogue().catch(toastError))?.levels.filter((name) => name !== "random");
  if (!levels) return;
  const choices = levels.map((name) => /** @type {[string, string]} */ ([name, capitalised(name)]));
  const content = [
    h("p", {}, "You take the seat that is to move, with the cards as they lay."),
    segments("Against", choices, level, (chosen) => (level = chosen)),
  ];
  openDialog("Play on from here", content, { actions: [button("Start", start, { kind: "primary" })] });
}
