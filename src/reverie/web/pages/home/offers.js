/** A game's card on the home page, with the ways to start it. */

import { openTable } from "../../lib/api.js";
import { botName, playBot, usualLevel } from "../../lib/ladder.js";
import { yourName } from "../../lib/profile.js";
import { rulesOf } from "../../lib/rules.js";
import { t } from "../../text/index.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, set } from "../../ui/dom.js";
import { cardFan } from "../../ui/fan.js";
import { go } from "../../ui/navigation.js";
import { toastError } from "../../ui/notices.js";
import { drawnOnce } from "../../ui/patch.js";
import { levelInSentence } from "../daily/levels.js";
import { openSetup } from "../setup/dialog.js";
import { applyPreset, savedPresets } from "../setup/presets.js";
import { friendButton } from "./friends.js";

/** @import { Options } from "../../protocol.js" */
/** @import { Offer } from "../../types.js" */
/** @import { Home } from "./index.js" */

/** @typedef {(action: () => Promise<unknown>) => () => Promise<unknown>} Deferring makes an action wait for the profile */

/**
 * @param {Offer} offer
 * @param {Home} home
 */
export function offerCard(offer, home) {
  const { title, kind, game, players, pitch, cards, options, solitaire, alternative } = offer;
  /** @type {Deferring} */
  const whenKnown = (action) => () => home.profileLoaded.then(action).catch(toastError);
  const level = () => usualLevel(home.catalogue, game);
  const play = (/** @type {Options} */ chosen) => whenKnown(() => (solitaire ? playAlone(game, chosen) : playBot(game, level(), chosen)));
  const label = solitaire
    ? t("Play on {level}", { level: levelInSentence(String(options[solitaire.option])) })
    : t("Play the {bot}", { bot: botName(level()) });
  const ways = [
    button(label, play(options), { kind: "primary", key: "play" }),
    alternative && set(button(alternative.label, play({ ...options, ...alternative.options })), { "data-alternative": true }),
  ];
  const more = [
    button(t("Options"), whenKnown(() => openSetup(offer)), { kind: "quiet", icon: "sliders" }),
    button(t("Rules"), () => showRules(offer), { kind: "quiet", icon: "book" }),
  ];
  return h(
    "section",
    { class: "offer panel", key: kind, "aria-label": title },
    h("div", { class: "offer-picture" }, drawnOnce(kind, () => cardFan(game, cards))),
    h("div", { class: "offer-text" }, h("h2", {}, title), h("p", { class: "help" }, players), h("p", { class: "pitch" }, pitch)),
    h(
      "div",
      { class: "offer-actions" },
      presetChips(offer, whenKnown),
      h("div", { class: "offer-ways", key: "ways" }, ways),
      alternative?.help && h("p", { class: "help offer-note" }, alternative.help),
      !solitaire && friendButton(offer, whenKnown),
      h("div", { class: "offer-more", key: "more" }, more),
    ),
  );
}

/**
 * The person's saved presets. Each opens the form, since a preset does not say who plays.
 * @param {Offer} offer
 * @param {Deferring} whenKnown
 */
function presetChips(offer, whenKnown) {
  const chips = savedPresets(offer).map((preset) => {
    const open = () =>
      openSetup(offer, (draft) => {
        draft.recall();
        applyPreset(draft, preset);
      });
    return button(preset.name, whenKnown(open), { icon: "bookmark" });
  });
  return chips.length > 0 && h("div", { class: "offer-presets", key: "presets", role: "group", "aria-label": t("Your presets") }, chips);
}

/** @param {Offer} offer */
function showRules(offer) {
  const rules = () => drawnOnce("rules", () => set(rulesOf(offer), { tabindex: 0 }));
  openDialog(t("Rules of {game}", { game: offer.title }), rules, { kind: "wide" });
}

/**
 * @param {string} game
 * @param {Options} options
 */
async function playAlone(game, options) {
  const { id } = await openTable({ game, options, seats: [{ kind: "person", name: yourName() }] });
  await go(`/table/${id}`);
}
