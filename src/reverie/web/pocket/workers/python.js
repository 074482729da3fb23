/** A worker that runs one module of reverie.pocket in Pyodide. */

import { link } from "../calls.js";

/** @type {any} */
let pocket;
/** @type {any} */
let host;

const { call: callPage } = link(self, {
  load,
  makeHost: (url) => void (host = pocket.Host(callPage, url)),
  callHost: (name, ...parameters) => guarded(() => host[name](...parameters)),
  runJob: (call) => guarded(() => pocket.run(call)),
});

/**
 * @param {string} runtime the address of Pyodide's folder
 * @param {string} module
 */
async function load(runtime, module) {
  const archive = fetch(new URL("../application.zip", import.meta.url)).then((response) => {
    if (!response.ok) throw new Error(`The application could not be fetched (${response.status}).`);
    return response.arrayBuffer();
  });
  const loading = import(`${runtime}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: runtime }));
  const [pyodide, application] = await Promise.race([Promise.all([loading, archive]), refusalToCompile()]);
  pyodide.unpackArchive(application, "zip", { extractDir: pyodide.runPython("import site; site.getsitepackages()[0]") });
  pocket = pyodide.pyimport(`reverie.pocket.${module}`);
}

/**
 * Where a browser cannot compile it, Pyodide only logs a warning and then waits for ever.
 * @returns {Promise<never>}
 */
function refusalToCompile() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...parameters) => {
      const instantiating = instantiate(...parameters);
      instantiating.catch(reject);
      return instantiating;
    };
  });
}

/**
 * Python lives on after its own exceptions. After any other, such as running out of memory, the page ends this worker.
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
