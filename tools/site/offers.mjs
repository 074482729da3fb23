// Prints the requests that the home page makes for the rules of the games that it offers.

import { readdirSync } from "node:fs";

// All that the games' modules ask of a browser while they load.
globalThis.matchMedia = () => new EventTarget();

const folder = new URL("../../src/reverie/web/games/", import.meta.url);
for (const entry of readdirSync(folder, { withFileTypes: true })) {
  if (!entry.isDirectory() || entry.name === "shared") continue;
  for (const { game, options } of (await import(new URL(`${entry.name}/index.js`, folder))).default.offers) {
    console.log(`/games/${game}/rules?${new URLSearchParams({ options: JSON.stringify(options) })}`);
  }
}
