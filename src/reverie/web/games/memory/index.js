/** Competitive Memory in the browser. */

import { sheet } from "../shared/sheet.js";
import { MemoryBoard } from "./board.js";

/** @import { BoardHandlers, Scene } from "../../types.js" */

/** @param {BoardHandlers} [handlers] */
export const createBoard = (handlers = {}) => new MemoryBoard(handlers);

/** @param {Scene} scene */
export const scoreSheet = (scene) => sheet(scene, [["Sets", scene.scores]]);
