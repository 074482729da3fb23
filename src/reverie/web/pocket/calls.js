/** Function calls between the page and a worker, in both directions. */

/** @typedef {(name: string, ...parameters: unknown[]) => Promise<any>} Call */

/**
 * Link this end of a port to the other, so that each can call the functions that the other offers.
 * @param {{ postMessage(message: unknown): void, onmessage: ((event: MessageEvent) => unknown) | null }} port
 * @param {Record<string, (...parameters: any[]) => unknown>} offered what the other end may call
 * @returns {{ call: Call, fail: (error: Error) => void }} `fail` rejects every call that is waiting, and all later ones
 */
export function link(port, offered) {
  /** @type {Map<number, { resolve: (value: unknown) => void, reject: (error: Error) => void }>} */
  const waiting = new Map();
  /** @type {Error | undefined} */
  let failure;
  let count = 0;

  port.onmessage = async ({ data: { id, name, parameters, value, error } }) => {
    if (name) {
      try {
        port.postMessage({ id, value: await offered[name](...parameters) });
      } catch (thrown) {
        port.postMessage({ id, error: String(thrown) });
      }
    } else {
      if (error) waiting.get(id)?.reject(new Error(error));
      else waiting.get(id)?.resolve(value);
      waiting.delete(id);
    }
  };
  return {
    call: (name, ...parameters) =>
      new Promise((resolve, reject) => {
        if (failure) throw failure;
        waiting.set(++count, { resolve, reject });
        port.postMessage({ id: count, name, parameters });
      }),
    fail(error) {
      failure ??= error;
      for (const { reject } of waiting.values()) reject(error);
      waiting.clear();
    },
  };
}
