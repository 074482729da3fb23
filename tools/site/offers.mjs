// Run in a copy of the client: prints the requests that the home page makes about the games that it offers.

import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";

// The games' modules make elements and ask about the screen as they load. This takes any such call, and does nothing.
const inert = new Proxy(function () {}, {
  get: (_, name) => (name === Symbol.toPrimitive ? () => "" : inert),
  set: () => true,
  apply: () => inert,
  construct: () => inert,
});
for (const name of ["document", "window", "matchMedia", "addEventListener", "Node", "HTMLTextAreaElement"]) {
  globalThis[name] = inert;
}

for (const entry of readdirSync("games", { withFileTypes: true })) {
  if (!entry.isDirectory() || entry.name === "shared") continue;
  const { offers } = (await import(pathToFileURL(`games/${entry.name}/index.js`))).default;
  for (const { game, kind, options, alternative } of offers) {
    console.log(`/history?kind=${kind}`);
    for (const chosen of alternative ? [options, { ...options, ...alternative.options }] : [options]) {
      console.log(`/games/${game}/rules?${new URLSearchParams({ options: JSON.stringify(chosen) })}`);
    }
  }
}
