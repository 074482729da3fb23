/** `make site` writes build.js. */

/** The folder of Pyodide's files, relative to the page. */
export const RUNTIME: string;
/** The address of a server for games with friends, or an empty string. */
export const SERVER: string;
/** The compressed size of a first visit. */
export const MEGABYTES: number;
/** What the application answers to these GETs, whatever is stored. */
export const FIXED_ANSWERS: Record<string, unknown>;
/** What it answers to these while nothing is stored. */
export const FIRST_ANSWERS: Record<string, unknown>;
