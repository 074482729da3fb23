/** A worker with Python in it, as the page sees it. */

import { RUNTIME } from "./build.js";
import { link } from "./calls.js";
import { HOME, isIos } from "./place.js";

const RUNTIME_FOLDER = new URL(RUNTIME, HOME);

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

/** Compile Python's interpreter, once for all the workers. After a failure, the next worker tries again. */
function compiledRuntime() {
  if (!compiling) {
    compiling = WebAssembly.compileStreaming(fetch(new URL("pyodide.asm.wasm", RUNTIME_FOLDER)));
    compiling.catch(() => (compiling = undefined));
  }
  return compiling;
}

export class Python {
  #worker = new Worker(new URL("workers/python.js", import.meta.url), { type: "module" });
  #link;
  #onEnd;

  /**
   * @param {"host" | "jobs"} module of reverie.pocket
   * @param {(error: Error) => void} onEnd told once it has been stopped, has crashed or could not start
   * @param {Parameters<typeof link>[1]} [offered]
   */
  constructor(module, onEnd, offered = {}) {
    this.#onEnd = onEnd;
    this.#link = link(this.#worker, { ...offered, compiledRuntime });
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Error(event.message || "A file could not be loaded."));
    };
    this.call = this.#link.call;
    /** Settles either way: after a failure, calls are rejected with its cause. */
    this.loaded = this.call("load", RUNTIME_FOLDER.href, module, isIos).catch((error) => this.stop(error));
  }

  /** End the worker, and reject every call to it with this reason. */
  stop(reason = new Error("Reverie has stopped.")) {
    const onEnd = this.#onEnd;
    this.#onEnd = () => {};
    this.#worker.terminate();
    this.#link.fail(reason);
    onEnd(reason);
  }
}
