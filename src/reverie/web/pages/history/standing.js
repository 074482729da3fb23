/** Where a person stands on a game's ladder, as the home page, the history and a result all say it. */

import { levelIn, playBot, ratingText } from "../../lib/ladder.js";
import { t } from "../../text/index.js";
import { button } from "../../ui/controls.js";
import { set } from "../../ui/dom.js";
import { toastError } from "../../ui/notices.js";

/** @import { Catalogue, GameRating } from "../../protocol.js" */

/** Say what it takes to reach the next rung. @param {GameRating} own */
export function nextStep({ rung, rating, next_at, must_beat }) {
  if (next_at === null) return t("This is the top rung.");
  const facts = { rung, next: rung + 1, rating: ratingText(next_at) };
  if (!must_beat) return t("Rung {next} comes at a rating of {rating}.", facts);
  if (rating >= next_at) return t("Beat rung {rung} to earn rung {next}.", facts);
  return t("For rung {next}, beat rung {rung} and reach a rating of {rating}.", facts);
}

/**
 * A button that starts a game against the person's own rung, which is the way to the next.
 * @param {GameRating} own
 * @param {Catalogue} known
 * @param {{ isCompact?: boolean }} [look] `isCompact` shows a picture in place of the label
 */
export function rungButton({ game, rung }, known, { isCompact = false } = {}) {
  const label = t("Play rung {rung}", { rung });
  const play = () => playBot(game, levelIn(known, game, rung)).catch(toastError);
  if (!isCompact) return button(label, play);
  return set(button("", play, { kind: "primary", icon: "play" }), { "aria-label": label, title: label });
}
