/** The pictures on the Decktet's 2s to 9s, by code. */

import { crescent, disc, rays, repeat, star } from "../../../cards/draw.js";
import { figure, fir, flame, GROUND, HALO, HILLS, opening, orb, STARS, water } from "../../../cards/scenery.js";

/** @type {Readonly<Record<string, import("../../../cards/draw.js").Layer[] | undefined>>} */
export const NUMBER_SCENES = {
  // Author: a quill in its ink
  "2MK": [
    STARS,
    HALO,
    ["glow", "M27 61C22 40 34 22 51 15c0 10-2 17-5 23l-6 2 4 2c-2 4-4 7-7 10l-5 1 2 2z"],
    ["line", "M25 72Q28 46 42 28"],
    ["near", "M19 69h12v4c6 2 7 6 7 13h22v10H0V86h12c0-7 1-11 7-13z"],
    ["tint", "M18 79h14v3H18z"],
  ],
  // Desert: dunes and a cactus
  "2SY": [
    ...orb(38, 28, 10),
    ["far", "M0 72q22-4 38-14 10 8 22 10v28H0z"],
    ["haze", "M38 58q-6 12 22 22V68q-12-2-22-10z"],
    ["near", `M0 82q26-2 60 10v4H0z${opening(18, 86, 6, 40)}`],
    ["beam", "M10 58v6q0 5 7 5M26 54v5q0 5-7 5"],
  ],
  // Origin: a seedling rising from a spring
  "2WL": [
    STARS,
    HALO,
    ["far", "M0 72h60v24H0z"],
    ["thread", "M22 78c-16 5 32 5 16 0M14 77c-34 15 66 15 32 0"],
    ["line", "M30 79q-2-16 1-28"],
    ["near", "M30 60C16 61 11 52 11 43c12 0 19 6 19 17zM31 53c-1-14 7-21 19-21 0 12-6 21-19 21z"],
    ["glow", flame(27, 34, 12)],
  ],
  // Journey: a road to the horizon
  "3MW": [
    STARS,
    ["glow", star(36, 28, 9)],
    ["far", "M0 60l14-12 14 9 16-11 16 12v38H0z"],
    ["near", "M0 68q20-10 36-7t24 3v32H0z"],
    ["glow", "M35 61c-24 8 8 11-9 21-6 4-12 8-14 14h26c0-6 6-9 6-16 0-10-28-12-8-19z"],
  ],
  // Painter: an easel
  "3SK": [
    STARS,
    HILLS,
    GROUND,
    ["beam", "M28 22 15 88M32 22l13 66M10 66h40"],
    ["glow", "M12 30h36v34H12z"],
    ["tint", disc(38, 41, 5)],
    ["far", "M15 61V54l9-11 9 12 5-4 7 6v4z"],
  ],
  // Savage: a wolf calling
  "3LY": [
    STARS,
    ...orb(32, 40, 17),
    ["near", "M0 96V88l8-3C8 72 14 63 19 56l2-8-6-5 9-2 3-5 11-9 2 3-4 7 7-4-3 9c2 9 2 14-1 21v19l4 3 17 5v6z"],
  ],
  // Mountain
  "4MS": [
    STARS,
    ...orb(45, 30, 6),
    ["far", "M0 62l8-10 12 14 28-16 12 14v32H0z"],
    ["near", "M0 84 26 30l14 28 4-3 16 29v12H0z"],
    ["glow", "M26 30l9 18-5-3-3 8-4-8-6 4z"],
    ["haze", "M27 53l-4 13 9 10-4 20h32V84L44 55l-4 3-5-10-5-3z"],
  ],
  // Sailor: a boat under sail
  "4WL": [
    STARS,
    water("far", 72),
    ["glow", "M32 22q18 20 19 45H32zM28 30Q20 52 9 67h19z"],
    ["line", "M30 16v56"],
    ["near", "M7 70h47l-9 13H16zM30 15l10 3-10 3z"],
    water("near", 83),
  ],
  // Battle: crossed swords
  "4YK": [
    ["haze", rays(30, 44, 10, 40, 14)],
    HILLS,
    GROUND,
    ["glow", "M8 19l7 3 29 39-4 3L10 26zM52 19l-7 3-29 39 4 3 30-38z"],
    ["beam", "M36 68l13-10M43 64l7 9M24 68 11 58M17 64l-7 9"],
  ],
  // Forest
  "5ML": [
    STARS,
    ...orb(42, 24, 6),
    HILLS,
    ["far", fir(8, 80, 42) + fir(38, 80, 40) + fir(55, 78, 44)],
    ["near", fir(22, 90, 66) + fir(47, 90, 38)],
    GROUND,
  ],
  // Discovery: a telescope and a new star
  "5SW": [
    STARS,
    ["haze", disc(46, 24, 9)],
    ["glow", star(46, 24, 8)],
    HILLS,
    GROUND,
    ["near", "M7 66l10-9-1-1 10-9-1-1 10-9 8 9-11 8-1-1-11 8-1-1-10 9z"],
    ["line", "M26 56v30M26 60 15 87M26 60l11 27"],
  ],
  // Soldier: a shield and a spear
  "5YK": [
    STARS,
    HILLS,
    GROUND,
    ["line", "M30 24v62"],
    ["glow", "M30 8l4 12-4 7-4-7z"],
    ["near", "M12 38q10 0 18-5 8 5 18 5v16c0 12-8 19-18 24-10-5-18-12-18-24z"],
    ["glow", "M16 56l14-11 14 11-2 6-12-9-12 9z"],
  ],
  // Lunatic: a ladder to the moon
  "6MW": [
    STARS,
    ["haze", disc(34, 25, 20)],
    ["glow", crescent(34, 25, 14)],
    HILLS,
    GROUND,
    ["line", `M12 87l15-55M23 87l13-53${repeat(7, (i) => `M${13.6 + i * 1.9} ${81 - i * 7}l${10.6 - i * 0.25} 1`)}`],
  ],
  // Penitent: one candle
  "6SY": [
    ["haze", disc(30, 36, 24)],
    ["haze", disc(30, 36, 15)],
    ["glow", flame(30, 44, 19)],
    ["line", "M30 41v8"],
    ["near", "M24 48q6 2 12-2v30h10q-1 6-12 7v3h26v10H0V86h26v-3q-11-1-12-7h10z"],
    ["tint", "M31 48l5-2v14q-2 3-3 0v-6q-2 1-2-1z"],
  ],
  // Market: a stall
  "6LK": [
    STARS,
    ["near", "M8 44h2v24h40V44h2v42h8v10H0V86h8zM13 30h34l9 16H4z"],
    [
      "glow",
      "M13 30h7l-5.5 16a5.2 5.2 0 0 1-10.5 0zM26.5 30h7l1.7 16a5.2 5.2 0 0 1-10.4 0zM40 30h7l9 16a5.2 5.2 0 0 1-10.5 0z",
    ],
    ["near", disc(19.6, 46, 5.2) + disc(40.4, 46, 5.2) + opening(41, 68, 8, 10)],
    ["glow", disc(18, 65, 3) + disc(25, 65, 3) + disc(21.5, 60, 3)],
  ],
  // Chance Meeting: two travellers on a bridge
  "7ML": [
    STARS,
    ...orb(30, 42, 16),
    ["far", "M0 82h60v14H0z"],
    ["near", "M0 74q30-16 60 0v22H48a18 20 0 0 0-36 0H0z"],
    ["near", figure(22, 69, 26) + figure(38, 69, 24)],
  ],
  // Castle
  "7SK": [
    STARS,
    HILLS,
    ["near", "M8 88V54H6l7-17 7 17h-2v9h5V38h-2l9-21 9 21h-2v25h5v-9h-2l7-17 7 17h-2v34z"],
    GROUND,
    ["line", "M30 18V8"],
    [
      "glow",
      `M31 7l9 2.5-9 2.5z${opening(30, 84, 8, 13)}${opening(30, 50, 3.5, 7)}${opening(13, 65, 3, 6)}${opening(47, 65, 3, 6)}`,
    ],
  ],
  // Cave: looking out
  "7WY": [
    ...orb(32, 56, 6),
    ["far", "M0 70h60v26H0z"],
    ["thread", "M26 74h12M29 78h6"],
    ["near", "M0-30h60V96H0zM8 82l8 4 3-9 3 10h18l3-12 4 10 6-4-1-30-5-18-4 10-3-20-5-4-4 19-4-17-7 6-2 14-4-7-6 20z"],
  ],
  // Diplomat: a dove
  "8MS": [
    STARS,
    HALO,
    HILLS,
    GROUND,
    [
      "glow",
      "M5 60l16-7C12 46 10 35 12 24c9 5 16 10 20 18 0-6-1-11-3-16 7 4 9 9 9 15 3-5 9-5 11-1l4 2-5 2C46 56 37 61 26 60L14 70z",
    ],
    ["near", `${disc(45, 40.5, 0.8)}M53 43q6 3 4 9-5-3-4-9zM52 46q1 6-5 9-1-6 5-9z`],
  ],
  // Mill
  "8WL": [
    STARS,
    HILLS,
    GROUND,
    ["near", "M19 86l5-42 6-7 6 7 5 42z"],
    [
      "glow",
      `M34 38l15-15 6 6-15 15zM34 46l15 15-6 6-15-15zM26 46 11 61l-6-6 15-15zM26 38 11 23l6-6 15 15z${opening(30, 84, 6, 10)}`,
    ],
    ["line", "M11 23l38 38M49 23 11 61"],
  ],
  // Betrayal: a dagger through a heart
  "8YK": [
    STARS,
    HILLS,
    GROUND,
    ["glow", "M27 28h6v42l-3 10-3-10z"],
    ["near", `M30 68C22 61 12 56 12 46c0-10 14-12 18-2 4-10 18-8 18 2 0 10-10 15-18 22z${disc(30, 13, 3)}`],
    ["glow", "M27 28h6v22h-6z"],
    ["beam", "M21 27h18M30 14v13"],
  ],
  // Pact: two rings
  "9MS": [
    STARS,
    HALO,
    HILLS,
    GROUND,
    ["beam", disc(21, 48, 13)],
    ["band", disc(39, 48, 13)],
    ["beam", "M26 36a13 13 0 0 1 7 7"],
    ["glow", star(30, 25, 5)],
  ],
  // Darkness: an eclipse
  "9WY": [
    ["veil", "M0-30h60V96H0z"],
    STARS,
    ["haze", rays(30, 38, 15, 29, 20, 0.9)],
    ["glow", disc(30, 38, 16.5)],
    ["near", disc(29.2, 38.6, 15.5)],
    ["glow", star(43, 28, 7)],
    ["near", "M0 80l12-8 14 9 18-12 16 10v17H0z"],
  ],
  // Merchant: scales
  "9LK": [
    STARS,
    HALO,
    GROUND,
    ["beam", "M30 27v56M13 38l34-6"],
    ["line", "M13 38 5 60M13 38l8 22M47 32l-8 22M47 32l8 22"],
    ["near", `M19 86q11-14 22 0z${disc(30, 25, 3)}`],
    ["glow", "M3 60h20q-10 11-20 0zM37 54h20q-10 11-20 0z"],
  ],
};
