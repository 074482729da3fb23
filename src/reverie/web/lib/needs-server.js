import { h } from "./dom.js";

/**
 * The line that the static edition shows in the place of something that takes a second device.
 * @param {string} sentence
 */
export function needsServer(sentence) {
  const command = h("code", {}, "reverie serve --host 0.0.0.0");
  return h("p", { class: "help needs-server" }, sentence, " To get one, install Reverie on a computer and run ", command, ".");
}
