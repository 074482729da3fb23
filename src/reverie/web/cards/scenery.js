/** Pieces that several scenes share. A scene is 60 wide and 96 high, and the sky goes on above it. */

import { disc, repeat, star } from "./draw.js";

/** @import { Layer } from "./draw.js" */

/** @type {Layer} */
export const STARS = [
  "glow",
  star(30, -6, 2.6) +
    star(13, 9, 1.8) +
    star(48, 6, 1.5) +
    disc(21, 0, 0.5) +
    disc(41, -2, 0.5) +
    disc(54, 19, 0.5) +
    disc(6, 22, 0.5),
];

/** @type {Layer} */
export const HILLS = ["far", "M0 78q14-11 30-3t30-5v26H0z"];

/** @type {Layer} */
export const GROUND = ["near", "M0 88q30-8 60 0v8H0z"];

/** A moon or sun with its halo. @type {(x: number, y: number, radius: number) => Layer[]} */
export const orb = (x, y, r) => [
  ["haze", disc(x, y, r * 1.4)],
  ["glow", disc(x, y, r)],
];

/** The pale disc behind an object that stands alone. @type {Layer} */
export const HALO = ["haze", disc(30, 46, 26)];

/** Water from this height down. @type {(ink: string, y: number) => Layer} */
export const water = (ink, y) => [ink, `M0 ${y}${"q6 5 12 0".repeat(5)}V96H0z`];

/** @type {(x: number, foot: number, height: number) => string} */
export const fir = (x, foot, h) =>
  repeat(
    4,
    (i) =>
      `M${x} ${foot - h + i * h * 0.17}l${h * (0.1 + i * 0.035)} ${h * (0.28 + i * 0.03)}h${-h * (0.2 + i * 0.07)}z`,
  ) + `M${x - 1} ${foot}v${-h / 4}h2V${foot}z`;

/** Someone in a cloak. @type {(x: number, foot: number, height: number) => string} */
export const figure = (x, foot, h) =>
  `${disc(x, foot - h * 0.9, h * 0.1)}M${x - h * 0.2} ${foot}q${h * 0.04} ${-h * 0.79} ${h * 0.2} ${-h * 0.79}t${h * 0.2} ${h * 0.79}z`;

/** @type {(x: number, y: number) => string} */
export const bird = (x, y) => `M${x - 4} ${y - 1}q2.5-1.5 4 1.5q1.5-3 4-1.5`;

/** @type {(x: number, foot: number, height: number) => string} */
export const flame = (x, foot, h) =>
  `M${x} ${foot - h}c${h * 0.6} ${h * 0.65} ${h * 0.3} ${h} 0 ${h}s${-h * 0.6} ${-h * 0.35} 0 ${-h}z`;

/** A round-headed door or window. @type {(x: number, foot: number, width: number, height: number) => string} */
export const opening = (x, foot, w, h) => `M${x - w / 2} ${foot}v${w / 2 - h}a${w / 2} ${w / 2} 0 0 1 ${w} 0V${foot}z`;

/** An ear of wheat. @type {(x: number, top: number) => string} */
export const ear = (x, top) =>
  flame(x, top + 7, 7) +
  repeat(4, (i) => `M${x} ${top + 12 + i * 5.5}q-6-1-5.5-7.5q5 1 5.5 7.5q.5-6.5 5.5-7.5q.5 6.5-5.5 7.5z`);
