/** Requests to the application (docs/researcher/protocol.md). */

import { request } from "./transport.js";

/** @import { Catalogue, TableInfo, TableRequest } from "../protocol.js" */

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
 * @param {string} path
 * @param {unknown} [body]
 * @param {{ method?: string }} [how] the method, if not a GET, or a POST for a body
 * @returns {Promise<any>} the JSON answer, or null if there is none
 */
export async function api(path, body, { method = body === undefined ? "GET" : "POST" } = {}) {
  const { status, answer } = await request(method, path, body).catch(() => {
    throw new ApiError("offline", "The server cannot be reached. Is Reverie still running?");
  });
  if (status < 400) return answer;
  throw new ApiError(answer?.error?.code ?? "failed", answer?.error?.message ?? `The server answered ${status}.`);
}

/** @type {Catalogue | undefined} */
let known;

/** @returns {Promise<Catalogue>} */
export const catalogue = async () => (known ??= await api("/catalogue"));

/**
 * @param {TableRequest} setup
 * @returns {Promise<TableInfo>}
 */
export const openTable = (setup) => api("/tables", setup);
