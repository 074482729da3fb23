// The shapes of docs/researcher/grading.md.

import type { GameEvent, Preview } from "../protocol.js";
import type { Options } from "../types.js";

export type Flag = "inaccuracy" | "mistake" | "blunder";
export type Grade = "forced" | "good" | Flag;

export interface Decision {
  index: number;
  seat: number;
  move: string;
  grade: Grade;
  expected: number | null;
  loss: number;
  error: number;
  better: string[];
  reason: string | null;
  memory: { remembered: boolean; text: string } | null;
}

export interface ChartPoint {
  position: number;
  expected: number;
  luck: number;
}

export interface PlayerReview {
  grades: Record<Grade, number>;
  worst: number[];
  recall: { remembered: number; tested: number; rate: number | null };
  start: number;
  luck: number;
  choices: number[];
  expected: number;
  chart: ChartPoint[];
}

export interface Outline {
  id: string;
  game: string;
  title: string;
  options: Options;
  names: string[];
  move_count: number;
  decision_count: number;
  is_over: boolean;
  scores: number[];
  winners: number[];
  ending: { text: string } | null;
  unit: "points" | "sets" | "percent";
}

export interface Report extends Outline {
  is_done: boolean;
  is_upload: boolean;
  yours: number[];
  players: PlayerReview[];
  decisions: Decision[];
}

export interface Snapshot {
  table: unknown;
  scores: number[];
  to_move: number | null;
  winners: number[];
}

export interface Frame extends Snapshot {
  events: GameEvent[];
}

export interface Attempt extends Snapshot {
  moves: Preview[];
  decision: Decision | null;
  is_advice: boolean;
}
