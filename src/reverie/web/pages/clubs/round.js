/** The form that seats a round. It starts as it was last used, so that the next round is one tap. */

import { allOffers } from "../../games/index.js";
import { catalogue } from "../../lib/api.js";
import { recall, remember } from "../../lib/storage.js";
import { houseRulesOf } from "../../table/describe.js";
import { number } from "../../text/formats.js";
import { t, tn } from "../../text/index.js";
import { button, form, segments, submitter, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { fold, loadSetupStyles, timerField } from "../setup/dialog.js";
import { Draft } from "../setup/draft.js";
import { optionControl } from "../setup/options.js";
import { choosePlayers, presetPicker } from "../setup/presets.js";

/** @import { Catalogue, GameOption, Options, RoundRequest } from "../../protocol.js" */
/** @import { TableSettings } from "../setup/draft.js" */
/** @import { Club } from "./club.js" */

/**
 * @typedef {object} Plan the form's state
 * @property {Draft} draft the game and its options, with the table size as `players`
 * @property {boolean} sameDeals
 * @property {Set<string>} absent the members who are not ticked, so that a latecomer is
 */

/** @typedef {{ game?: string, options?: Options, table?: TableSettings, sameDeals?: boolean, absent?: string[], used?: number }} LastPlan */

const FORM_ID = "round";
const EVENING_MS = 8 * 3600 * 1000;
const TABLE_SIZES = [2, 3, 4];

/** @param {Club} club */
export async function openRoundForm(club) {
  const [known] = await Promise.all([catalogue(), loadSetupStyles()]);
  const key = `round.${club.info.id}`;
  const last = recall(key, /** @type {LastPlan} */ ({}));
  const isSameEvening = Date.now() - (last.used ?? 0) < EVENING_MS;
  /** @type {Plan} */
  const plan = { draft: draftFor(last.game, known), sameDeals: last.sameDeals ?? false, absent: new Set(isSameEvening ? last.absent : []) };
  plan.draft.setOptions(last.options ?? {});
  Object.assign(plan.draft.table, last.table);
  // Whatever happens while the form is open, it makes this round or none.
  const after = club.info.rounds;

  const submit = async () => {
    const { offer, options, players, table } = plan.draft;
    const { memory_aid, turn_seconds } = table;
    const members = present(club, plan).map(({ id }) => id);
    /** @type {RoundRequest} */
    const request = { game: offer.game, options, table_size: players, members, same_deals: plan.sameDeals, memory_aid, turn_seconds, after };
    await club.change("/rounds", request);
    remember(key, { game: offer.game, options, table, sameDeals: plan.sameDeals, absent: [...plan.absent], used: Date.now() });
    dialog.close();
  };
  const columns = () => [attendance(club, plan), rules(plan, known)].map((column) => h("div", { class: "stack" }, column));
  const actions = () => submitter(FORM_ID, tn("Seat {count} player", "Seat {count} players", present(club, plan).length));
  const content = () => form({ id: FORM_ID, submit, attributes: { class: "setup" } }, columns());
  const dialog = openDialog(t("Round {number}", { number: after + 1 }), content, { actions, kind: "setup-dialog wide" });
}

const offersForCompany = () => allOffers().filter(({ solitaire }) => !solitaire);

/**
 * @param {string | undefined} game
 * @param {Catalogue} known
 */
function draftFor(game, known) {
  return new Draft(offersForCompany().find((offer) => offer.game === game) ?? offersForCompany()[0], known);
}

/**
 * @param {Club} club
 * @param {Plan} plan
 */
const present = (club, { absent }) => club.players.filter(({ id }) => !absent.has(id));

/**
 * @param {Club} club
 * @param {Plan} plan
 */
function attendance(club, plan) {
  const { absent } = plan;
  const ticks = club.players.map(({ id, name }) => toggle(name, !absent.has(id), (isHere) => (isHere ? absent.delete(id) : absent.add(id))));
  const isEveryone = present(club, plan).length === club.players.length;
  const everyone = isEveryone
    ? button(t("Untick everyone"), () => club.players.forEach(({ id }) => absent.add(id)), { kind: "quiet" })
    : button(t("Tick everyone"), () => absent.clear(), { kind: "quiet" });
  return [h("fieldset", { class: "field" }, h("legend", {}, t("Who is here?")), h("div", { class: "club-ticks" }, ticks)), everyone];
}

/**
 * @param {Plan} plan
 * @param {Catalogue} known
 */
function rules(plan, known) {
  const { draft } = plan;
  const { offer, entry, shown, options, players, table } = draft;
  /** @param {string} game */
  const chooseGame = (game) => {
    plan.draft = draftFor(game, known);
    plan.draft.table = table;
    choosePlayers(plan.draft, players);
  };
  /** @param {GameOption} option */
  const control = (option) => optionControl({ entry, option, options }, (value) => (options[option.name] = value));
  const sizeHelp = t("Nobody sits out: where the numbers do not fit, some tables are larger or smaller.");
  const sameHelp = t("Each player is compared with those in the same seat at the other tables. The cards stay secret until the round is over.");
  return [
    segments(t("Game"), offersForCompany().map((each) => [each.game, each.title]), offer.game, chooseGame),
    segments(t("Players at a table"), TABLE_SIZES.map((size) => [size, number(size)]), players, (size) => choosePlayers(draft, size), sizeHelp),
    toggle(t("The same cards for all"), plan.sameDeals, (isOn) => (plan.sameDeals = isOn), sameHelp),
    timerField(draft),
    presetPicker(draft),
    ...shown.filter(({ name, house }) => name !== "players" && !house).map(control),
    toggle(t("Memory aid"), table.memory_aid, (isOn) => (table.memory_aid = isOn), t("The log names cards that are face down again.")),
    fold("house-rules", t("House rules"), houseRulesOf({ game: offer.game, options }), shown.filter(({ house }) => house).map(control)),
  ];
}
