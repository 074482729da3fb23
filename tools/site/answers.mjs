// Runs the application as it will be shipped, and writes down the answers that the page needs before it has arrived.

import { readFileSync, writeFileSync } from "node:fs";

const [folder, output, ...aboutOffers] = process.argv.slice(2);
const rulesOfOffers = aboutOffers.filter((path) => path.startsWith("/games/"));
const historiesOfOffers = aboutOffers.filter((path) => path.startsWith("/history"));
const { loadPyodide } = await import(`${folder}/pyodide.mjs`);
const pyodide = await loadPyodide({ indexURL: folder });
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
pyodide.unpackArchive(new Uint8Array(readFileSync(`${folder}/application.zip`)), "zip", { extractDir });

// Many modules are first imported in the middle of a game, so one that lacks something has to be found now.
pyodide.runPython(`
import importlib, pkgutil, reverie
from reverie.core.build import COMPILED
names = [module.name for module in pkgutil.walk_packages(reverie.__path__, "reverie.")]
for name in names:
    if not name.endswith("__mypyc"):
        importlib.import_module(name)
    elif not COMPILED:
        raise ImportError("The compiled engine is shipped, but not used.")
`);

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
// The client draws the rules from their phrases, so their English is dead weight.
for (const answer of Object.values(FIXED_ANSWERS)) delete answer.html;
const FIRST_ANSWERS = await answersTo("/tables", "/profile", "/ratings", ...historiesOfOffers);
writeFileSync(output, JSON.stringify({ FIXED_ANSWERS, FIRST_ANSWERS }));
process.exit(); // the application's timers would keep Node.js running
