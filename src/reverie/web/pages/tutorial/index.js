/** #/learn lists the lessons, and #/learn/LESSON plays one. */

import { offerOf } from "../../games/index.js";
import { openTable } from "../../lib/api.js";
import { remember } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { button } from "../../ui/controls.js";
import { h, loadStylesheet } from "../../ui/dom.js";
import { go, messagePage } from "../../ui/navigation.js";
import { toastError } from "../../ui/notices.js";
import { mount } from "../../ui/patch.js";
import { coachView } from "./coach.js";
import { Guide } from "./guide.js";
import { lessonTable, loadLessons, realTable } from "./lessons.js";
import { lessonList } from "./list.js";
import { bookmark } from "./progress.js";

/** @import { Route } from "../../types.js" */
/** @import { Lesson } from "./lessons.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function render(main, { path: [name], signal }) {
  const styled = loadStylesheet(new URL("tutorial.css", import.meta.url));
  const [lessons] = await Promise.all([loadLessons(), styled]);
  const lesson = lessons.find((each) => each.name === name);
  if (!name) return mount(main, () => lessonList(lessons), { signal });
  if (!lesson) return mount(main, noSuchLesson, { signal });
  remember("welcomed", true);
  // Every visit gets a new table, set up as far as the bookmark, so no lesson depends on one that may be gone.
  const guide = new Guide(lesson, bookmark(lesson));
  const info = await openTable(lessonTable(lesson, guide.index));
  const following = lessons[lessons.indexOf(lesson) + 1];
  return guide.start(main, info, () => coachView(guide, () => onward(lesson, following)), signal);
}

const noSuchLesson = () => messagePage(t("There is no such lesson"), t("They are all listed under Learn."));

/**
 * What a finished lesson offers: a real game of its kind, and the next lesson.
 * @param {Lesson} lesson
 * @param {Lesson | undefined} following
 */
function onward(lesson, following) {
  const start = () => openTable(realTable(lesson)).then(({ id }) => go(`/table/${id}`), toastError);
  const play = button(offerOf(lesson).solitaire ? t("Play on easy") : t("Play the novice"), start, { kind: "primary" });
  const href = following ? `#/learn/${following.name}` : "#/learn";
  const label = following ? t("Next: {lesson}", { lesson: following.title }) : t("All lessons");
  return [play, h("a", { class: "button", href }, label)];
}
