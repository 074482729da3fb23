/** The page that lists the lessons. */

import { t, tc, tn } from "../../text/index.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { cardFan } from "../../ui/fan.js";
import { icon } from "../../ui/icons.js";
import { go } from "../../ui/navigation.js";
import { drawnOnce } from "../../ui/patch.js";
import { bookmark, isFinished, saveBookmark } from "./progress.js";

/** @import { Lesson } from "./lessons.js" */

/** @param {Lesson[]} lessons */
export function lessonList(lessons) {
  const suggested = lessons.find(({ name }) => !isFinished(name));
  const lead = suggested
    ? t("Each lesson is a short game at the real table, with a coach beside you.")
    : t("You have finished every lesson. The bots are waiting.");
  return h(
    "div",
    { class: "page learn" },
    h("div", { class: "learn-head" }, h("h1", {}, t("Learn by playing")), h("p", { class: "muted" }, lead)),
    h(
      "ol",
      { class: "lessons" },
      lessons.map((lesson) => lessonCard(lesson, lesson === suggested)),
    ),
    h("a", { class: "button quiet", href: "#/" }, suggested ? t("Skip to the games") : t("Choose a game")),
  );
}

/**
 * @param {Lesson} lesson
 * @param {boolean} isSuggested
 */
function lessonCard(lesson, isSuggested) {
  const { name, title, pitch, minutes, game, cards } = lesson;
  const isBegun = bookmark(lesson) > 0;
  const label = isBegun ? t("Carry on") : isFinished(name) ? t("Play again") : t("Start");
  const link = { class: `button ${isSuggested ? "primary" : ""}`, href: `#/learn/${name}` };
  const restart = () => {
    saveBookmark(lesson, 0);
    go(`/learn/${name}`);
  };
  const status = isFinished(name)
    ? h("p", { class: "help finished" }, icon("check"), tc("a lesson", "Finished"))
    : h("p", { class: "help" }, icon("clock"), tn("About {count} minute", "About {count} minutes", minutes));
  return h(
    "li",
    { class: "lesson panel" },
    h("div", { class: "lesson-picture", "aria-hidden": true }, drawnOnce(name, () => cardFan(game, cards))),
    h("div", { class: "lesson-text" }, h("h2", {}, title), status, h("p", {}, pitch)),
    h(
      "div",
      { class: "cluster" },
      h("a", { ...link, "aria-label": t("{action}: {lesson}", { action: label, lesson: title }) }, label),
      isBegun && button(t("Start over"), restart, { kind: "quiet" }),
    ),
  );
}
