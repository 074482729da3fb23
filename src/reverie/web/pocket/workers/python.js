/** A worker that runs one module of reverie.pocket in Pyodide. */

import { link } from "../calls.js";

/**
 * Unpacks the application and imports a module of it. Files are kept in memory, so each is written in one piece, where
 * `unpackArchive` would grow it by copying it again and again, and the engine's is deleted once it is loaded.
 */
const INSTALL = `
import importlib, io, pathlib, site, sys, zipfile

def install(archive, module):
    folder = pathlib.Path(site.getsitepackages()[0])
    with zipfile.ZipFile(io.BytesIO(archive.to_bytes())) as zipped:
        for name in zipped.namelist():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(zipped.read(name))
    importlib.import_module(module)
    for path in folder.rglob("*__mypyc.*.so"):
        path.unlink()

install
`;

/** @type {any} */
let pyodide;
/** @type {any} */
let host;

const { call: callPage } = link(self, {
  load,
  makeHost: (url) => void (host = pyodide.pyimport("reverie.pocket.host").Host(callPage, url)),
  callHost: (name, ...parameters) => guarded(() => host[name](...parameters)),
  runJob: (call) => guarded(() => pyodide.pyimport("reverie.pocket.jobs").run(call)),
});

/**
 * Start Python, and import one module of reverie.pocket.
 * @param {string} runtime the address of Pyodide's folder
 * @param {string} module
 * @param {boolean} isIos
 */
async function load(runtime, module, isIos) {
  if (isIos) admitToBeingIos();
  const archive = fetch(new URL("../application.zip", import.meta.url)).then((response) => {
    if (!response.ok) throw new Error(`The application could not be fetched (${response.status}).`);
    return response.arrayBuffer();
  });
  const failure = useCompiledRuntime(runtime);
  const loading = import(`${runtime}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: runtime }));
  const [loaded, application] = await Promise.race([Promise.all([loading, archive]), failure]);
  pyodide = loaded;
  pyodide.runPython(INSTALL)(application, `reverie.pocket.${module}`);
}

/**
 * Give this worker's navigator the marks by which Pyodide knows an iPad, so that it avoids wasm-gc, which crashes the tab
 * on iOS 18. Pyodide looks for a Mac with touch points, but browsers tell only a page about those, and never a worker.
 */
function admitToBeingIos() {
  Object.defineProperties(navigator, { platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } });
}

/**
 * Have Pyodide use the interpreter that the page has compiled, instead of fetching and compiling one for each worker.
 * @param {string} runtime the address of Pyodide's folder
 * @returns {Promise<never>} rejects if that fails, upon which Pyodide itself would only log a warning and wait for ever
 */
function useCompiledRuntime(runtime) {
  const compiling = callPage("compiledRuntime");
  const realFetch = self.fetch;
  self.fetch = async (address, options) =>
    String(address) === `${runtime}pyodide.asm.wasm` ? new Response() : realFetch(address, options);
  return new Promise((_, reject) => {
    compiling.catch(reject);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      /** @type {WebAssembly.Module} */
      const module = await compiling;
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      return { module, instance: await instantiating };
    };
  });
}

/**
 * Call into Python. It lives on after its own exceptions. After any other, such as running out of memory, the page ends
 * this worker.
 * @param {() => unknown} work
 */
async function guarded(work) {
  try {
    return await work();
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "PythonError") reportError(error);
    throw error;
  }
}
