/** The pictures on Crowns, Pawns, Courts and the Excuse, by code. */

import { crescent, disc, rays, repeat, star } from "../../../cards/draw.js";
import { bird, ear, flame, GROUND, HALO, HILLS, opening, orb, STARS, water } from "../../../cards/scenery.js";

/** @type {Readonly<Record<string, import("../../../cards/draw.js").Layer[] | undefined>>} */
export const COURT_SCENES = {
  // Huntress: a bow drawn at the sky
  CM: [
    STARS,
    HALO,
    HILLS,
    GROUND,
    ["thread", "M6 49l24 19 24-19"],
    ["beam", "M5 50c7 0 7-16 25-16s18 16 25 16"],
    ["line", "M30 22v52M26 77l4-4 4 4M26 73l4-4 4 4"],
    ["glow", "M30 11l5 13-5-3-5 3z"],
  ],
  // Bard: a lyre
  CS: [
    STARS,
    HALO,
    HILLS,
    GROUND,
    ["thread", "M24 32v36M28 32v36M32 32v36M36 32v36"],
    ["line", "M15 32h30"],
    [
      "near",
      "M11 25c9-4 11 5 8 14-5 15-3 25 11 25s16-10 11-25c-3-9-1-18 8-14-5 1-5 6-2 14 7 19 2 32-12 36l4 11H21l4-11C11 71 6 58 13 39c3-8 3-13-2-14z",
    ],
  ],
  // Sea: a breaking wave
  CW: [
    STARS,
    ...orb(45, 22, 5),
    water("far", 72),
    ["glow", `M0 62C5 44 16 34 29 35c11 1 17 9 15 19l-4-5-2 6-4-6-4 4-30 20z${disc(49, 52, 1.2)}${disc(46, 60, 1)}`],
    ["near", "M0 68c6-18 15-28 27-28 6 0 10 3 12 7-12-4-18 7-15 17 4 14 20 20 36 14v18H0z"],
    ["thread", "M16 60q0 22 26 27M9 69q3 15 17 21"],
  ],
  // End: the last leaves
  CL: [
    ...orb(30, 74, 15),
    ["near", "M0 82q30-6 60 0v14H0zM24 82q5-16 3-32h5q-1 18 5 32z"],
    ["beam", "M29 54q-1-12 3-22M29 56q-11-4-14-16M31 50q10-2 14-12"],
    ["line", "M32 32l-3-14M32 32l9-10M29 41l-8-12-1-7M15 40l-6-7M15 40l1-8M45 38l7-6M45 38l-1-9M20 50l-12-2"],
    ["glow", "M44 48q7 0 7 7-7 0-7-7zM53 61q0 6-6 6 0-6 6-6z"],
  ],
  // Calamity: lightning
  CY: [
    HILLS,
    ["glow", "M27 28h13l-8 18h9L22 82l5-28h-8z"],
    ["near", "M0 84l19-2 3 8 4-8 34 3v11H0z"],
    ["near", "M11 34a8 8 0 0 1 0-16 13 13 0 0 1 24-5 10 10 0 0 1 14 7 7 7 0 0 1 0 14z"],
    ["thread", "M12 41l-3 8M50 41l-3 8M46 56l-3 8M13 58l-3 8"],
  ],
  // Windfall: apples dropping
  CK: [
    HILLS,
    GROUND,
    ["beam", "M0 24q24-2 44-14"],
    ["line", "M20 21l1 8M37 52q0-5 3-7"],
    ["near", "M30 17q9-1 14 7-10 2-14-7zM12 22q0-10 9-13 1 9-9 13zM42 11q6-6 13-2-6 6-13 2zM38 49q3-6 9-4-3 6-9 4z"],
    [
      "glow",
      `M37 52c12-6 14 17 0 16-14 1-12-22 0-16z${disc(21, 33, 5)}${disc(16, 81, 5)}${star(49, 36, 3)}${star(17, 56, 3)}`,
    ],
  ],
  // Harvest: three ears of wheat
  PMSL: [
    STARS,
    HALO,
    HILLS,
    GROUND,
    ["line", "M30 48v38M14 60q0 14 13 26M46 60q0 14-13 26"],
    ["glow", ear(30, 20) + ear(14, 33) + ear(46, 33)],
  ],
  // Watchman: a lantern
  PMYK: [
    ["haze", disc(30, 48, 27)],
    ["haze", disc(30, 48, 19)],
    GROUND,
    ["line", `M30-30v51${disc(30, 24, 3)}`],
    ["glow", "M19 38h22l-3 24H22z"],
    ["tint", flame(30, 59, 15)],
    ["line", "M19 38l3 24M41 38l-3 24"],
    ["near", "M15 39l15-13 15 13zM19 61h22l-4 6H23z"],
  ],
  // Light Keeper: a lighthouse
  PSWK: [
    STARS,
    ["haze", "M30 33 0 20v26zM30 33l30-13v26z"],
    water("far", 76),
    ["glow", "M25 28h10v10H25z"],
    ["near", "M23 29l7-9 7 9zM22 37h16v3h-2l4 42 8 4 5 10H7l6-11 7-3 4-42h-2z"],
    ["glow", "M23.2 48h13.6l.6 6H22.6zM21.7 64h16.6l.6 6H21.1z"],
  ],
  // Borderland: a signpost
  PWLY: [
    STARS,
    ["far", "M0 72l12-12 14 14q18-8 34-3v25H0z"],
    GROUND,
    ["beam", "M30 28v58"],
    ["glow", "M22 33h24l6 5-6 5H22zM38 47H14l-6 5 6 5h24z"],
    ["line", "M28 38h15M17 52h15"],
  ],
  // Consul: a portico
  QMWK: [
    STARS,
    HALO,
    ["glow", repeat(4, (i) => `M${11 + i * 11} 47h5v31h-5z`)],
    ["near", "M5 43l25-17 25 17v5H5zM8 77h44v4h4v4h4v11H0V85h4v-4h4z"],
    ["glow", disc(30, 38, 3)],
  ],
  // Rite: a fire between standing stones
  QMLY: [
    STARS,
    ["glow", crescent(30, 19, 6)],
    HILLS,
    ["haze", disc(30, 70, 15)],
    ["glow", flame(30, 82, 23)],
    ["tint", flame(30, 82, 11)],
    ["near", "M7 88l2-44h9l1 44zM41 88l1-44h9l2 44zM5 36l49-1 1 10H6z"],
    GROUND,
  ],
  // Island
  QSWY: [
    ...orb(44, 58, 7),
    ["far", "M0 70h60v26H0z"],
    ["beam", "M23 72q-1-18 6-34"],
    ["thread", "M38 83h14M10 86h16M30 91h12"],
    [
      "near",
      "M5 78q20-17 42 0zM29 38q-14-4-20 9 2-18 20-9-5-11-17-10 14-7 17 10 2-15 16-13-11 4-16 13 17-9 22 7-9-10-22-7z",
    ],
  ],
  // Window
  QSLK: [
    ["glow", star(39, 37, 6) + star(21, 32, 2.5)],
    HILLS,
    ["near", `M0-30V96h60V-30z${opening(30, 80, 40, 68)}`],
    ["line", "M30 12v68M10 50h40"],
    ["glow", "M6 80h48v3H6z"],
  ],
  // Excuse: an open door, and nobody there
  X: [
    STARS,
    ["haze", rays(30, 54, 20, 42, 18, 0.5)],
    ["near", `M0 78h60v18H0z${opening(30, 79, 28, 50)}`],
    ["glow", opening(30, 78, 22, 46)],
    ["haze", "M19 78h22l13 18H6z"],
    ["far", "M19 78V43q0-6 7-5v46z"],
    ["line", bird(34, 50)],
  ],
};
