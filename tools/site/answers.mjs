// Runs the application as it will be shipped, and writes down the answers that the page needs before it has arrived.

import { readFileSync, writeFileSync } from "node:fs";

const [runtime, archive, output, ...rulesOfOffers] = process.argv.slice(2);
const { loadPyodide } = await import(`${runtime}/pyodide.mjs`);
const pyodide = await loadPyodide({ indexURL: runtime });
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
pyodide.unpackArchive(new Uint8Array(readFileSync(archive)), "zip", { extractDir });
if (!pyodide.pyimport("reverie.core.build").COMPILED) throw new Error("The engine is not compiled.");
const host = pyodide.pyimport("reverie.pocket.host").Host(async () => {}, "");
await host.start(new Blob());

async function answersTo(...paths) {
  const answers = {};
  for (const path of paths) {
    const [bytes, , , status] = await host.request("GET", path, new Blob());
    answers[path] = JSON.parse(new TextDecoder().decode(bytes));
    if (status !== 200) throw new Error(`${path}: ${JSON.stringify(answers[path])}`);
  }
  return answers;
}

const { games } = (await answersTo("/catalogue"))["/catalogue"];
const FIXED_ANSWERS = await answersTo("/catalogue", ...games.map(({ name }) => `/games/${name}/rules`), ...rulesOfOffers);
const FIRST_ANSWERS = await answersTo("/tables", "/profile", "/ratings");
writeFileSync(output, JSON.stringify({ FIXED_ANSWERS, FIRST_ANSWERS }));
process.exit(); // the application's timers would keep Node.js running
