/** The form that sets up a score pad: the game, its players and its rules. */

import { offerOf } from "../../games/index.js";
import { api, catalogue } from "../../lib/api.js";
import { nameInput, yourName } from "../../lib/profile.js";
import { t } from "../../text/index.js";
import { button, field, form, segments, select, submitter } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { h, set } from "../../ui/dom.js";
import { Draft } from "../setup/draft.js";
import { optionControl } from "../setup/options.js";
import { choosePlayers, presetPicker } from "../setup/presets.js";
import { blankPad, carriedOver, isBlank, isOver, isSent, recallPad } from "./pad.js";

/** @import { ClubInfo, GameOption } from "../../protocol.js" */
/** @import { Pad } from "./pad.js" */

/**
 * @typedef {object} Setup the form's state
 * @property {Record<string, string[]>} padOptions for each game that has a pad, the options that change it
 * @property {Draft[]} drafts one for each of those games
 * @property {Draft} draft the chosen one
 * @property {ClubInfo | null} club
 * @property {string[]} players by seat: the names as typed or, in a club, the members' ids
 * @property {boolean} hasPad whether there is a pad to go back to
 * @property {boolean} keepsScores whether the form changes that pad, rather than starting another
 */

const FORM_ID = "pad-setup";

/**
 * Fetch what the form needs, and fill it in like the last pad.
 * @param {string | null} clubId
 * @param {Pad | null} last
 * @param {boolean} keepsScores
 * @returns {Promise<Setup>}
 */
export async function newSetup(clubId, last, keepsScores) {
  const [known, padOptions, club] = await Promise.all([catalogue(), api("/pad"), clubId && api(`/clubs/${encodeURIComponent(clubId)}`)]);
  const drafts = Object.keys(padOptions).map((game) => new Draft(offerOf({ game, options: {} }), known));
  const draft = drafts.find(({ offer }) => offer.game === last?.game) ?? drafts[0];
  draft.setOptions(last?.options ?? {});
  const players = club ? (last?.club?.members ?? [club.you]) : (last?.names ?? [yourName() ?? ""]);
  return { padOptions, drafts, draft, club, players: [...players], hasPad: last !== null, keepsScores };
}

/**
 * @param {Setup} setup
 * @param {(pad: Pad | null) => void} done called with the pad, or with null if the form is cancelled
 */
export function setupForm(setup, done) {
  const { draft, drafts } = setup;
  const { entry, options, shown } = draft;
  /** @param {GameOption} option */
  const control = (option) =>
    optionControl({ entry, option, options }, (value) => {
      if (option.name === "players") choosePlayers(draft, Number(value));
      else options[option.name] = value;
    });
  const rules = shown.filter(({ name }) => name !== "players");
  const changesPad = (/** @type {GameOption} */ { name }) => setup.padOptions[entry.name].includes(name);
  const others = h("div", { class: "stack" }, rules.filter((option) => !changesPad(option)).map(control));
  const [error, start] = submitter(FORM_ID, setup.keepsScores ? t("Save") : t("Start scoring"));
  const submit = async () => {
    const pad = await padFrom(setup);
    if (pad) done(pad);
  };
  return form(
    { id: FORM_ID, submit },
    segments(t("Game"), drafts.map((each) => [each, each.offer.title]), draft, (chosen) => (setup.draft = chosen)),
    shown.filter(({ name }) => name === "players").map(control),
    h("div", { class: "pad-players", key: "players" }, seatsOf(setup).map((seat) => playerField(setup, seat))),
    h("p", { class: "help" }, t("List the players in the order of play.")),
    presetPicker(draft),
    rules.filter(changesPad).map(control),
    h("details", { key: "others" }, h("summary", {}, t("Rules that do not change the scoring")), others),
    error,
    h("div", { class: "pad-actions", key: "actions" }, setup.hasPad && button(t("Cancel"), () => done(null)), start),
  );
}

/** @param {Setup} setup */
const seatsOf = ({ draft }) => [...Array(draft.players).keys()];

/** @param {number} seat */
const seatName = (seat) => t("Player {number}", { number: seat + 1 });

/** @param {ClubInfo} club */
const playingMembers = (club) => club.members.filter(({ plays }) => plays);

/**
 * @param {Setup} setup
 * @param {number} seat
 */
function playerField({ club, players }, seat) {
  const choose = (/** @type {string} */ player) => (players[seat] = player);
  if (!club) return field(seatName(seat), set(nameInput(players[seat] ?? "", choose), { autocomplete: "off" }));
  /** @type {[string, string][]} */
  const members = playingMembers(club).map(({ id, name }) => [id, name]);
  members.sort(([, one], [, other]) => one.localeCompare(other));
  return field(seatName(seat), select([["", t("Choose a member")], ...members], players[seat] ?? "", choose));
}

/**
 * Name the players, or throw what is wrong with them.
 * @param {Setup} setup
 * @returns {Pick<Pad, "names" | "club">}
 */
function playersOf(setup) {
  const { club } = setup;
  const chosen = seatsOf(setup).map((seat) => setup.players[seat]?.trim() ?? "");
  if (!club) {
    const names = chosen.map((name, seat) => name || seatName(seat));
    if (new Set(names).size < names.length) throw new Error(t("Give each player a different name."));
    return { names, club: null };
  }
  const members = [...new Set(chosen)].flatMap((id) => playingMembers(club).filter((member) => member.id === id));
  if (members.length < chosen.length) throw new Error(t("Choose a different member for each seat."));
  // The club would refuse the result, but only after the whole game had been entered.
  const mayReport = club.is_organiser || chosen.includes(club.you);
  if (!mayReport) throw new Error(t("Only an organiser can keep the score of a game that they are not in."));
  return { names: members.map(({ name }) => name), club: { id: club.id, name: club.name, members: chosen } };
}

/**
 * Make the pad that the form describes. It is null if that would lose scores that the person wants to keep.
 * @param {Setup} setup
 */
async function padFrom(setup) {
  const players = playersOf(setup);
  const { offer, options } = setup.draft;
  const rules = await api(`/games/${offer.game}/pad`, { options });
  const blank = blankPad({ game: offer.game, options: { ...options }, rules, ...players });
  const old = recallPad(setup.club?.id ?? null);
  if (!old || isBlank(old)) return blank;
  const changed = setup.keepsScores && carriedOver(old, blank);
  if (changed) return changed;
  const loss = lossIn(old, setup.keepsScores);
  return !loss || (await confirmed(t("Clear the pad?"), loss, t("Clear it"))) ? blank : null;
}

/**
 * Say what would be lost with a pad, or nothing if it has done its job.
 * @param {Pad} pad
 * @param {boolean} wasToBeKept
 */
function lossIn(pad, wasToBeKept) {
  if (wasToBeKept) return t("The scores on the pad do not fit these rules, and will be lost.");
  if (!isOver(pad)) return t("The game on the pad is not over, and its scores will be lost.");
  return pad.club && !isSent(pad) ? t("The result on the pad has not been sent to the club, and will be lost.") : "";
}
