// Generated from Python by `python -m tools.client_types`. Do not edit.
export interface BurstEvent { cards: string[]; centre: string; kind: string; log: string; move: number;
  places: string[]; seat: number | null; text: string }
export interface CollectEvent { cards: string[]; kept: string[]; kind: string; log: string; lost: string[];
  move: number; places: string[]; points: number; saved: string[]; seat: number | null; shape: "run" | "set";
  text: string }
export interface CollectPreview { card: string | null; cards: string[]; drop: string | null; fatal: boolean;
  kept: string[]; lost: string[]; move: string; places: string[]; points: number; saved: string[]; shape: "run" | "set";
  verb: string; warning: string | null }
export interface Collection { kept: string[]; lost: string[]; points: number; saved: string[]; shape: "run" | "set" }
export interface DealEvent { cards: string[]; kind: string; log: string; move: number; places: string[]; round: number;
  seat: number | null; text: string }
export interface EmlekekEntry { cards: Record<string, string>; layouts: Record<string, string>; name: string;
  options: GameOption[]; presets: GamePreset[]; title: string }
export interface EmlekekSight { bonus?: number[]; discarded: number; flips_left: number; hands: ScoredHand[];
  idle_limit: number; idle_turns: number; passes: number; phase: Phase; results: RoundResult[]; round: number;
  rounds: number; sandman: Sandman | null; side: number; spaces: Space[]; starter: number }
export interface FaceDown { face_down: boolean; hidden: string | null }
export interface GameOption { choices: string[]; default: string | number | boolean | null; help: string; high: number;
  house: boolean; kind: "bool" | "choice" | "int" | "text"; label: string; low: number; name: string; numbers: number }
export interface GamePreset { help: string; name: string; options: Record<string, string | number | boolean | null>;
  title: string }
export type Phase = "collect" | "deal" | "opening" | "over" | "turn";
export interface PlayEvent { cards: string[]; kind: string; log: string; marked: boolean; move: number;
  places: string[]; seat: number | null; text: string }
export interface RoundEndEvent { cards: string[]; kind: string; log: string; move: number; places: string[];
  points: number[]; reason: string; seat: number | null; text: string }
export interface RoundResult { added: boolean; points: number[]; reason: string; text: string }
export interface Sandman { automatic?: boolean; marked: string[]; pairs: SandmanPair[]; saved: string[]; total: number }
export interface SandmanPair { face_down: boolean; hidden: string | null; top: string | null }
export interface ScoredHand { cards: string[] | null; count: number; points: number | null }
export interface Space { cards: string[]; column: number; face_down: boolean; hidden: string | null; outside: boolean;
  pair: boolean; row: number; space: string }
