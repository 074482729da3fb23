/** Sets of rules to choose with one tap: the standard ones, the game's own presets, and those that you have saved. */

import { offerOf } from "../../games/index.js";
import { changeProfile, profile } from "../../lib/profile.js";
import { say, t } from "../../text/index.js";
import { button, field, iconButton, showFault, textInput } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { h, set } from "../../ui/dom.js";
import { messageOf, toast, toastError } from "../../ui/notices.js";
import { defaultsOf } from "./draft.js";

/** @import { Options, PresetTable, SavedPreset } from "../../protocol.js" */
/** @import { Offer } from "../../types.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Preset
 * @property {string} family the same for a preset's versions for each number of players
 * @property {string} name
 * @property {string} help
 * @property {Options} options
 * @property {SavedPreset} [saved] if it is one of the person's own
 */

const NAME_LENGTH = 32;

/** The presets that the person has saved for a game. @param {Offer} offer */
export const savedPresets = (offer) => profile.presets.filter((preset) => preset.game === offer.game && offerOf(preset) === offer);

/**
 * @param {Draft} draft
 * @returns {Preset[]}
 */
function presetsOf({ offer, entry, shown, players }) {
  const standard = defaultsOf(shown.filter(({ house }) => house));
  const stock = entry.presets
    .filter(({ options }) => offerOf({ game: offer.game, options }) === offer && (options.players ?? players) === players)
    .map(({ name, title_phrase, help_phrase, options }) => ({
      family: name.replace(/-\d+$/, ""),
      name: say(title_phrase),
      help: say(help_phrase),
      options: { ...standard, ...options },
    }));
  const own = savedPresets(offer).map((saved) => ({
    family: `saved ${saved.id}`,
    name: saved.name,
    help: t("Saved by you."),
    options: { ...standard, ...saved.options },
    saved,
  }));
  return [{ family: "standard", name: t("Standard"), help: t("No house rules."), options: standard }, ...stock, ...own];
}

/**
 * Whether the form is as this preset would set it.
 * @param {Draft} draft
 * @param {Preset} preset
 */
function isOn(draft, { options, saved }) {
  const agree = (/** @type {Options} */ wanted, /** @type {Options} */ actual) =>
    Object.keys(actual).every((name) => !(name in wanted) || wanted[name] === actual[name]);
  return agree(options, draft.options) && agree({ ...saved?.table }, draft.table);
}

/**
 * Set the form's rules. Only a saved preset also holds the timer and the aids; the others leave them as they are.
 * @param {Draft} draft
 * @param {{ options: Options, table?: PresetTable }} preset
 */
export function applyPreset(draft, { options, table }) {
  draft.setOptions(options);
  Object.assign(draft.table, table);
}

/**
 * Change the number of players. If one of the game's presets is on, its version for that number takes over.
 * @param {Draft} draft
 * @param {number} players
 */
export function choosePlayers(draft, players) {
  const before = presetsOf(draft).find((preset) => !preset.saved && isOn(draft, preset));
  draft.setPlayers(players);
  draft.setOptions(presetsOf(draft).find(({ family }) => family === before?.family)?.options ?? {});
}

/** @param {Draft} draft */
export function presetPicker(draft) {
  const presets = presetsOf(draft);
  const help = presets.findLast((preset) => isOn(draft, preset))?.help ?? t("Your own mix.");
  const chips = h("div", { class: "cluster presets" }, presets.map((preset) => chip(draft, preset)));
  return presets.length > 1 && h("fieldset", { class: "field", key: "presets" }, h("legend", {}, t("Presets")), chips, h("p", { class: "help" }, help));
}

/**
 * @param {Draft} draft
 * @param {Preset} preset
 */
function chip(draft, preset) {
  const { family, name, options, saved } = preset;
  const choose = button(name, () => applyPreset(draft, { options, table: saved?.table }));
  const remove = saved && iconButton("trash", t("Delete the preset {name}", { name }), () => deletePreset(saved).catch(toastError));
  return h("span", { key: family }, set(choose, { "aria-pressed": isOn(draft, preset) }), remove);
}

/** @param {SavedPreset} preset */
async function deletePreset({ id, name }) {
  if (!(await confirmed(t("Delete this preset?"), t("“{name}” goes from all your devices.", { name }), t("Delete")))) return;
  await changeProfile(`/profile/presets/${id}`, undefined, { method: "DELETE" });
}

/**
 * The controls that save the form as a preset.
 * @param {Draft} draft
 * @param {string} formId
 */
export function presetSaver(draft, formId) {
  const save = () => {
    const form = /** @type {HTMLFormElement} */ (document.getElementById(formId));
    // Submitting a form with a bad entry points that out, and goes no further.
    if (!form.checkValidity()) return form.requestSubmit();
    return savePreset(draft).catch((refusal) => showFault(formId, messageOf(refusal)));
  };
  /** Enter would otherwise start the game. @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    return save();
  };
  const name = textInput(draft.presetName, (typed) => (draft.presetName = typed), { maxlength: NAME_LENGTH, placeholder: t("Its name"), onkeydown });
  return h("div", { class: "copy-field", key: "saver" }, field(t("Save as a preset"), name), button(t("Save"), save));
}

/** @param {Draft} draft */
async function savePreset(draft) {
  const { offer, options, table } = draft;
  const name = draft.presetName.trim().replace(/\s+/g, " ");
  const isTaken = savedPresets(offer).some((preset) => preset.name === name);
  const question = t("You have a preset called “{name}” already. What it holds now will be lost.", { name });
  if (isTaken && !(await confirmed(t("Replace this preset?"), question, t("Replace it")))) return;
  await changeProfile("/profile/presets", { game: offer.game, name, options, table });
  draft.presetName = "";
  toast(t("“{name}” is saved.", { name }));
}
