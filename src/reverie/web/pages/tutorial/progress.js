/** How far this browser has come. */

import { recall, remember } from "../../lib/storage.js";

/** @import { Lesson } from "./lessons.js" */

/** @param {string} name */
export const isFinished = (name) => Boolean(recall(`lesson.${name}.finished`, false));

/**
 * The step to go on from. It is kept by title, so that a lesson which has since been rewritten simply starts again.
 * @param {Lesson} lesson
 */
export function bookmark({ name, steps }) {
  const saved = recall(`lesson.${name}.step`, "");
  const index = steps.findIndex(({ title, you }) => you && title === saved);
  return Math.max(index, 0);
}

/**
 * @param {Lesson} lesson
 * @param {number} index
 */
export function saveBookmark({ name, steps }, index) {
  remember(`lesson.${name}.step`, index > 0 ? steps[index].title : null);
}

/** @param {Lesson} lesson */
export function markFinished(lesson) {
  remember(`lesson.${lesson.name}.finished`, true);
  saveBookmark(lesson, 0);
}
