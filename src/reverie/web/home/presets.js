/** Sets of rules to choose with one tap: the standard ones, the game's own presets, and those that you have saved. */

import { offerOf } from "../games/index.js";
import { api } from "../lib/api.js";
import { button, field, iconButton } from "../lib/controls.js";
import { confirmed } from "../lib/dialog.js";
import { all, fill, h, keyed, set } from "../lib/dom.js";
import { messageOf, toast, toastError } from "../lib/notices.js";
import { profile } from "../lib/profile.js";

/** @import { GameEntry, Options } from "../protocol.js" */
/** @import { Offer } from "../types.js" */
/** @typedef {{ key: string, name: string, help: string, options: Options, id?: number }} Preset `id` is a saved one's */

/** A preset for each number of players is named like "balanced-3". @param {string} key */
const familyOf = (key) => key.replace(/-\d+$/, "");

export class Presets {
  #chips = h("div", { class: "cluster presets", role: "group", "aria-label": "Presets" });
  #help = h("p", { class: "help" });
  element = h("div", { class: "field" }, this.#chips, this.#help);
  #entry;
  #offer;
  #options;
  #onApplied;

  /**
   * @param {GameEntry} entry
   * @param {Offer} offer
   * @param {Options} options the form's, which a preset writes into
   * @param {() => void} onApplied
   */
  constructor(entry, offer, options, onApplied) {
    this.#entry = entry;
    this.#offer = offer;
    this.#options = options;
    this.#onApplied = onApplied;
  }

  /** @returns {Preset[]} */
  get #all() {
    const entry = this.#entry;
    const house = entry.options.filter(({ house, name }) => house && name in this.#options);
    const standard = Object.fromEntries(house.map((option) => [option.name, option.default]));
    const isForForm = (/** @type {{ options: Options }} */ { options }) => offerOf({ game: entry.name, options }) === this.#offer;
    const fits = (/** @type {{ options: Options }} */ { options }) => !options.players || options.players === this.#options.players;
    const stock = entry.presets.filter(isForForm).filter(fits);
    const saved = profile.presets.filter(({ game }) => game === entry.name).filter(isForForm);
    return [
      { key: "standard", name: "Standard", help: "No house rules.", options: standard },
      ...stock.map(({ name, title, help, options }) => ({ key: `stock ${name}`, name: title, help, options: { ...standard, ...options } })),
      ...saved.map(({ id, name, options }) => ({ key: `saved ${id} ${name}`, id, name, help: "Saved by you.", options: { ...standard, ...options } })),
    ];
  }

  /** @param {Preset} preset */
  #isOn = ({ options }) => Object.entries(options).every(([name, value]) => this.#options[name] === value);

  /** @param {() => void} change of the number of players, which a preset of the game's follows */
  keepThrough(change) {
    const before = this.#all.find((preset) => preset.id === undefined && this.#isOn(preset));
    change();
    Object.assign(this.#options, this.#all.find(({ key }) => before && familyOf(key) === familyOf(before.key))?.options);
  }

  draw() {
    const presets = this.#all;
    const keys = presets.map(({ key }) => key);
    for (const [index, chip] of keyed(this.#chips, keys, (key) => this.#chip(presets[keys.indexOf(key)])).entries()) {
      set(all(chip, ".button")[0], { "aria-pressed": this.#isOn(presets[index]) });
    }
    fill(this.#help, presets.findLast(this.#isOn)?.help ?? "Your own mix.");
  }

  /** The controls that save the form's options as a preset. */
  saver() {
    const name = h("input", { type: "text", maxlength: 32, placeholder: "Its name" });
    const error = h("p", { class: "error", role: "alert" });
    const save = async () => {
      const wrong = name.form?.querySelector("input:invalid");
      if (wrong) return name.form?.requestSubmit(); // which points it out, and goes no further
      try {
        Object.assign(profile, await api("/profile/presets", { game: this.#entry.name, name: name.value, options: this.#options }));
        toast(`“${name.value.trim()}” is saved.`);
        name.value = "";
        fill(error);
        this.draw();
      } catch (refusal) {
        fill(error, messageOf(refusal));
      }
    };
    const trigger = button("Save", save);
    set(name, { onkeydown: (event) => event.key === "Enter" && (event.preventDefault(), trigger.click()) });
    return h("div", { class: "field" }, h("div", { class: "copy-field" }, field("Save as a preset", name), trigger), error);
  }

  /** @param {Preset} preset */
  #chip({ key, id, name }) {
    const apply = () => {
      Object.assign(this.#options, this.#all.find((preset) => preset.key === key)?.options);
      this.#onApplied();
    };
    const forget = async () => {
      if (!(await confirmed("Delete this preset?", `“${name}” goes from all your devices.`, "Delete"))) return;
      Object.assign(profile, await api(`/profile/presets/${id}`, undefined, { method: "DELETE" }));
      this.draw();
    };
    const remove = id !== undefined && iconButton("trash", `Delete the preset ${name}`, () => forget().catch(toastError));
    return h("span", {}, button(name, apply), remove);
  }
}
