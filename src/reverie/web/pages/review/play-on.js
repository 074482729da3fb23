/** Taking a position of a reviewed game to a new table. */

import { catalogue } from "../../lib/api.js";
import { t } from "../../text/index.js";
import { button, field, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { botChoices } from "../../lib/ladder.js";
import { go } from "../../ui/navigation.js";
import { toastError } from "../../ui/notices.js";
import { yourName } from "../../lib/profile.js";

/** @import { Outline } from "../../protocol.js" */
/** @import { ReviewClient } from "./client.js" */

const DEFAULT_LEVEL = "strong";

/**
 * @param {ReviewClient} client
 * @param {Outline} game
 * @param {number} index
 * @param {string[]} moves of a second try, made first
 */
export async function playOn(client, game, index, moves) {
  try {
    const level = game.names.length > 1 ? await chooseLevel(game.game) : DEFAULT_LEVEL;
    if (level) await go(`/table/${(await client.playOn({ index, moves, level, name: yourName() })).id}`);
  } catch (error) {
    toastError(error);
  }
}

/** @param {string} game */
async function chooseLevel(game) {
  let level = DEFAULT_LEVEL;
  const choices = botChoices(await catalogue(), game).filter(([each]) => each !== "random");
  const content = () => [
    h("p", {}, t("You take this player's seat, with the cards as they lay and the same deals to come. The game is unrated.")),
    field(t("Against"), select(choices, level, (chosen) => (level = chosen))),
  ];
  const actions = () => button(t("Start"), () => dialog.element.close("start"), { kind: "primary" });
  const dialog = openDialog(t("Play on from here"), content, { actions });
  await dialog.closed;
  return dialog.element.returnValue ? level : null;
}
