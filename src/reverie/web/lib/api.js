/** Requests to the application (docs/researcher/protocol.md). */

import { say, t } from "../text/index.js";
import { request } from "./transport.js";

/** @import { Catalogue, Phrase, TableInfo, TableRequest } from "../protocol.js" */

/** A refusal by the application, or no answer at all. Its message is in the reader's language, and fit to show. */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {Phrase | string} reason a phrase, or a sentence that has been put into words already
   */
  constructor(code, reason) {
    super(typeof reason === "string" ? reason : say(reason));
    this.code = code;
    /** For whoever knows the players' names, and so can say it better. */
    this.phrase = typeof reason === "string" ? undefined : reason;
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
    throw new ApiError("offline", t("The server cannot be reached. Is Reverie still running?"));
  });
  if (status < 400) return answer;
  const { code = "failed", message_phrase, message } = answer?.error ?? {};
  throw new ApiError(code, message_phrase ?? message ?? t("The server answered with error {status}.", { status }));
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
