/** The pictures on Jacks, Queens and Kings. */

import { disc, rays, star } from "../../../cards/draw.js";
import { GROUND, HALO, HILLS, STARS } from "../../../cards/scenery.js";

/** @type {Readonly<Record<string, import("../../../cards/draw.js").Layer[] | undefined>>} */
export const COURT_SCENES = {
  // Jack: a pennant
  J: [
    STARS,
    HALO,
    HILLS,
    GROUND,
    ["beam", "M16 22v64"],
    ["glow", `M18 26c12-6 22 6 36 0l-8 12 8 11c-14 6-24-6-36 0z${star(16, 17, 5)}`],
    ["far", star(31, 37.5, 7)],
  ],
  // Queen: a rose
  Q: [
    STARS,
    HALO,
    HILLS,
    GROUND,
    ["line", "M30 52q2 16 0 34"],
    ["near", "M31 74q0-13 15-13-1 13-15 13zM30 68q-14 0-15-12 14 0 15 12z"],
    ["glow", "M30 54c-11 0-14-10-14-24l6 1q1-8 8-10 7 2 8 10l6-1c0 14-3 24-14 24z"],
    ["line", "M22 31q13 5 13 21M38 31q-5 2-8 6M26 28q4 3 8 0"],
  ],
  // King: a crown
  K: [
    STARS,
    ["haze", rays(30, 48, 18, 40, 20, 0.5)],
    HILLS,
    GROUND,
    [
      "glow",
      `M13 58 8 35l13 10 9-17 9 17 13-10-5 23zM13 60.5h34V65H13z${disc(8, 33, 2.5)}${disc(52, 33, 2.5)}${star(30, 23, 6)}`,
    ],
    ["far", star(30, 49, 6)],
  ],
};
