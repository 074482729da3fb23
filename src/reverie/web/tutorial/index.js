/** #/learn lists the lessons, and #/learn/LESSON plays one. */

import { offerOf } from "../games/index.js";
import { openTable } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h, loadStylesheet } from "../lib/dom.js";
import { go, messagePage } from "../lib/navigation.js";
import { toastError } from "../lib/notices.js";
import { remember } from "../lib/storage.js";
import { Guide } from "./guide.js";
import { lessonTable, loadLessons, realTable } from "./lessons.js";
import { lessonList } from "./list.js";
import { bookmark } from "./progress.js";

/** @import { Route } from "../types.js" */
/** @import { Lesson } from "./lessons.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { path: [name], signal }) {
  const styled = loadStylesheet(new URL("tutorial.css", import.meta.url));
  const [lessons] = await Promise.all([loadLessons(), styled]);
  const lesson = lessons.find((each) => each.name === name);
  if (!name) return fill(main, lessonList(lessons));
  if (!lesson) return fill(main, messagePage("There is no such lesson", "They are all listed under Learn."));
  remember("welcomed", true);
  // Every visit gets a new table, set up as far as the bookmark, so no lesson depends on one that may be gone.
  const index = bookmark(lesson);
  const info = await openTable(lessonTable(lesson, index));
  const following = lessons[lessons.indexOf(lesson) + 1];
  return new Guide(lesson, index, onward(lesson, following)).mount(main, info, signal);
}

/**
 * @param {Lesson} lesson
 * @param {Lesson | undefined} following
 */
function onward(lesson, following) {
  const start = () => openTable(realTable(lesson)).then(({ id }) => go(`/table/${id}`), toastError);
  const { solitaire } = offerOf(lesson);
  const play = button(solitaire ? `Play on ${lesson.options[solitaire.option]}` : "Play the novice", start, { kind: "primary" });
  const href = following ? `#/learn/${following.name}` : "#/learn";
  return [play, h("a", { class: "button", href }, following ? `Next: ${following.title}` : "All lessons")];
}
