/** Taking a position of a reviewed game to a new table. */

import { catalogue } from "../lib/api.js";
import { button, field, select } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { botChoices } from "../lib/ladder.js";
import { go } from "../lib/navigation.js";
import { toastError } from "../lib/notices.js";
import { yourName } from "../lib/profile.js";

/** @import { Outline } from "../protocol.js" */
/** @import { ReviewClient } from "./client.js" */

const DEFAULT_LEVEL = "strong";

/** From the first tap until the table is open or the dialog is dismissed, so that a second tap does nothing. */
let isBusy = false;

/**
 * @param {ReviewClient} client
 * @param {Outline} game
 * @param {number} index
 * @param {string[]} moves of a second try, made first
 */
export async function playOn(client, game, index, moves) {
  if (isBusy) return;
  isBusy = true;
  try {
    const level = game.names.length > 1 ? await chooseLevel(game.game) : DEFAULT_LEVEL;
    if (level) await go(`/table/${(await client.playOn({ index, moves, level, name: yourName() })).id}`);
  } catch (error) {
    toastError(error);
  }
  isBusy = false;
}

/** @param {string} game */
async function chooseLevel(game) {
  let level = DEFAULT_LEVEL;
  const choices = botChoices(await catalogue(), game).filter(([each]) => each !== "random");
  const content = [
    h("p", {}, "You take this player's seat, with the cards as they lay and the same deals to come. The game is unrated."),
    field("Against", select(choices, level, (chosen) => (level = chosen))),
  ];
  const start = button("Start", () => dialog.element.close("start"), { kind: "primary" });
  const dialog = openDialog("Play on from here", content, { actions: [start] });
  await dialog.closed;
  return dialog.element.returnValue ? level : null;
}
