// The shapes of the routes in docs/researcher/protocol.md.

import type { GameEvent } from "../protocol.js";
import type { Options } from "../types.js";

export type DailyStatus = "new" | "playing" | "won" | "lost" | "given_up" | "deleted";

export interface DailyOutcome {
  saved: number;
  points: number;
  hints: number;
  undos: number;
  share: string;
  code: string;
}

export interface DailyLevel extends Partial<DailyOutcome> {
  level: string;
  total: number;
  status: DailyStatus;
  table: string | null;
}

export interface DailyDay {
  date: string;
  open: boolean;
  levels: DailyLevel[];
  streak: { current: number; best: number; days_won: number };
  recent: { date: string; levels: Record<string, DailyStatus | undefined> }[];
}

export interface SolutionStep {
  move: string;
  events: GameEvent[];
  table: unknown;
  scores: number[];
}

export interface Deal {
  code: string;
  url: string;
  game: string;
  title: string;
  options: Options;
}

export interface PastGame {
  id: string;
  kind: string;
  title: string;
  options: Options;
  finished: number;
  names: string[];
  yours: number[];
  scores: number[];
  winners: number[];
  outcome: "won" | "tied" | "lost" | null;
  against: string;
  origin: string | null;
  prepared: boolean;
}

export interface Tally {
  kind: string;
  title: string;
  played: number;
  results: { against: string; won: number; tied: number; lost: number }[];
}

export interface HistoryPage {
  summary: Tally[];
  page: number;
  pages: number;
  games: PastGame[];
}

export interface GameRecall {
  id: string;
  kind: string;
  finished: number;
  remembered: number;
  tested: number;
}
