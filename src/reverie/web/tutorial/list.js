/** The page that lists the lessons. */

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { cardFan } from "../lib/fan.js";
import { icon } from "../lib/icons.js";
import { go } from "../lib/navigation.js";
import { bookmark, isFinished, saveBookmark } from "./progress.js";

/** @import { Lesson } from "./lessons.js" */

/** @param {Lesson[]} lessons */
export function lessonList(lessons) {
  const suggested = lessons.find(({ name }) => !isFinished(name));
  const lead = suggested
    ? "Each lesson is a short game at the real table, with a coach beside you."
    : "You have finished every lesson. The bots are waiting.";
  return h(
    "div",
    { class: "page learn" },
    h("div", { class: "learn-head" }, h("h1", {}, "Learn by playing"), h("p", { class: "muted" }, lead)),
    h(
      "ol",
      { class: "lessons" },
      lessons.map((lesson) => lessonCard(lesson, lesson === suggested)),
    ),
    h("a", { class: "button quiet", href: "#/" }, suggested ? "Skip to the games" : "Choose a game"),
  );
}

/**
 * @param {Lesson} lesson
 * @param {boolean} isSuggested
 */
function lessonCard(lesson, isSuggested) {
  const { name, title, pitch, minutes, game, cards } = lesson;
  const isBegun = bookmark(lesson) > 0;
  const label = isBegun ? "Carry on" : isFinished(name) ? "Play again" : "Start";
  const link = { class: `button ${isSuggested ? "primary" : ""}`, href: `#/learn/${name}` };
  const restart = () => {
    saveBookmark(lesson, 0);
    go(`/learn/${name}`);
  };
  const status = isFinished(name)
    ? h("p", { class: "help finished" }, icon("check"), "Finished")
    : h("p", { class: "help" }, icon("clock"), `About ${minutes} minutes`);
  return h(
    "li",
    { class: "lesson panel" },
    h("div", { class: "lesson-picture", "aria-hidden": true }, cardFan(game, cards)),
    h("div", { class: "lesson-text" }, h("h2", {}, title), status, h("p", {}, pitch)),
    h(
      "div",
      { class: "cluster" },
      h("a", { ...link, "aria-label": `${label}: ${title}` }, label),
      isBegun && button("Start over", restart, { kind: "quiet" }),
    ),
  );
}
