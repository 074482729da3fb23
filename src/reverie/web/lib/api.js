/** The server's HTTP routes (docs/researcher/protocol.md). */

/** @import { Catalogue, TableInfo } from "../types.js" */

/** A refusal by the server, or no answer at all. Its message is fit to show. */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * Call a route under /api: a GET, or a POST if there is a body. A Blob is sent as it is, anything else as JSON.
 * @param {string} path
 * @param {unknown} [body]
 * @param {RequestInit} [init] for another method, or a signal
 * @returns {Promise<any>} the JSON answer, or null if there is none
 */
export async function api(path, body, init = {}) {
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const content = body === undefined ? {} : { method: "POST", ...(body instanceof Blob ? { body } : json) };
  const response = await fetch(`/api${path}`, { ...content, ...init }).catch(() => {
    throw new ApiError("offline", "The server cannot be reached. Is Reverie still running?");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new ApiError(
    answer?.error?.code ?? "failed",
    answer?.error?.message ?? `The server answered ${response.status}.`,
  );
}

/** @type {Catalogue | undefined} */
let known;

/** @returns {Promise<Catalogue>} */
export const catalogue = async () => (known ??= await api("/catalogue"));

/**
 * @param {Record<string, unknown>} request
 * @returns {Promise<TableInfo>}
 */
export const openTable = (request) => api("/tables", request);
