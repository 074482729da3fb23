/** @type {Record<string, import("./draw.js").Layer[] | undefined>} */
export const SCENES = {};
