/**
 * A worker that fetches the host's version of the site for a page. Checking the files leaves twice their size as garbage,
 * and ending this worker frees that before Python needs the room.
 */

import { link } from "../calls.js";
import { BrokenDownload, LocalCopy, WrongFile, fetchBytes } from "../download.js";

const { call: callPage } = link(self, { download });

/**
 * Fetch whatever is missing of the host's version. It throws if the browser will not keep the files.
 * @param {string} home the address of the page's folder
 * @param {string} [language] the address of the chosen language's catalogue
 * @returns {Promise<import("../download.js").Outcome>}
 */
async function download(home, language) {
  try {
    const version = await fetchVersion(home);
    const onProgress = (/** @type {number} */ fraction) => callPage("onProgress", fraction);
    await new LocalCopy(new URL(home), version).complete({ language, onProgress });
    return { version: version.name };
  } catch (error) {
    if (error instanceof BrokenDownload) return { fault: "broken" };
    if (error instanceof WrongFile) return { fault: "wrong file" };
    throw error;
  }
}

/**
 * @param {string} home
 * @returns {Promise<import("../download.js").Version>}
 */
async function fetchVersion(home) {
  const content = await fetchBytes(new URL("version.json", home), { cache: "no-cache" });
  try {
    return JSON.parse(await content.text());
  } catch (cause) {
    throw new WrongFile("version.json is missing.", { cause });
  }
}
