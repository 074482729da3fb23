/** A worker with Python in it, as the page sees it. */

import { RUNTIME } from "./build.js";
import { link } from "./calls.js";
import { HOME } from "./place.js";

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
    this.#link = link(this.#worker, offered);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Error(event.message || "A file could not be loaded."));
    };
    this.call = this.#link.call;
    /** Settles either way: after a failure, calls are rejected with its cause. */
    this.loaded = this.call("load", new URL(RUNTIME, HOME).href, module).catch((error) => this.stop(error));
  }

  stop(reason = new Error("Reverie has stopped.")) {
    const onEnd = this.#onEnd;
    this.#onEnd = () => {};
    this.#worker.terminate();
    this.#link.fail(reason);
    onEnd(reason);
  }
}
