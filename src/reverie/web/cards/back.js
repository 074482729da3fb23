/** The back of every card: a gilt moon among the stars. */

import { svg } from "../ui/dom.js";
import { crescent, disc, paths, rays, star } from "./draw.js";

/** @type {(draw: (x: number, y: number) => string, dx: number, dy: number) => string} */
const mirrored = (draw, dx, dy) =>
  draw(50 - dx, 70 - dy) + draw(50 + dx, 70 - dy) + draw(50 - dx, 70 + dy) + draw(50 + dx, 70 + dy);

/** @type {(radius: number, dx: number, dy: number) => string} */
const stars = (radius, dx, dy) => mirrored((x, y) => star(x, y, radius), dx, dy);

/** @type {(dx: number, dy: number) => string} */
const specks = (dx, dy) => mirrored((x, y) => disc(x, y, 0.7), dx, dy);

export function backPicture() {
  return svg(
    "svg",
    { viewBox: "0 0 100 140" },
    ...paths([
      [
        "gilt-line",
        "M14 6.5h72a7.5 7.5 0 0 0 7.5 7.5v112a7.5 7.5 0 0 0-7.5 7.5H14A7.5 7.5 0 0 0 6.5 126V14A7.5 7.5 0 0 0 14 6.5z",
      ],
      ["gilt-faint", `M50 11Q89 32 89 70T50 129Q11 108 11 70T50 11z${disc(50, 70, 22)}`],
      ["gilt-soft", rays(50, 70, 25, 36, 16, 0.2) + rays(50, 70, 25, 30, 32, 0.3)],
      ["gilt", crescent(50, 70, 16) + star(57, 63, 5) + stars(6, 0, 46) + stars(4, 31, 52)],
      ["gilt-soft", specks(20, 57) + specks(37, 40) + specks(14, 40) + specks(24, 32)],
    ]),
  );
}
