// Generated from Python by `python -m tools.client_types`. Do not edit.
export interface BurstEvent { cards: string[]; centre: string; kind: string; log: string; log_phrase: Phrase;
  move: number; places: string[]; seat: number | null; text: string; text_phrase: Phrase }
export interface CollectEvent { cards: string[]; kept: string[]; kind: string; log: string; log_phrase: Phrase;
  lost: string[]; move: number; places: string[]; points: number; saved: string[]; seat: number | null; shape: "run" |
  "set"; text: string; text_phrase: Phrase }
export interface CollectPreview { card: string | null; cards: string[]; drop: string | null; fatal: boolean;
  kept: string[]; lost: string[]; move: string; places: string[]; points: number; saved: string[]; shape: "run" | "set";
  verb: string; warning: string | null; warning_phrase: Phrase | null }
export interface Collection { kept: string[]; lost: string[]; points: number; saved: string[]; shape: "run" | "set" }
export interface DealEvent { cards: string[]; kind: string; log: string; log_phrase: Phrase; move: number;
  places: string[]; round: number; seat: number | null; text: string; text_phrase: Phrase }
export interface EmlekekEntry { cards: Record<string, string>; layouts: Record<string, string>; name: string;
  options: GameOption[]; presets: GamePreset[]; title: string }
export interface EmlekekSight { bonus: number[]; discarded: number; flips_left: number; hands: ScoredHand[];
  idle_limit: number; idle_turns: number; passes: number; phase: Phase; results: RoundResult[]; round: number;
  rounds: number; sandman: Sandman | null; side: number; spaces: Space[]; starter: number }
export interface FaceDown { face_down: boolean; hidden: string | null }
export interface GameOption { choice_phrases: Record<string, Phrase>; choices: string[]; default: string | number |
  boolean | null; help: string; help_phrase: Phrase; high: number; house: boolean; kind: "bool" | "choice" | "int" |
  "text"; label: string; label_phrase: Phrase; low: number; name: string; number_phrases: Phrase[]; numbers: number;
  readings: Record<string, Phrase> }
export interface GamePreset { help: string; help_phrase: Phrase; name: string; options: Record<string, string | number |
  boolean | null>; title: string; title_phrase: Phrase }
export type Phase = "collect" | "deal" | "opening" | "over" | "turn";
export interface Phrase { args?: Record<string, any>; context?: string; id: string; plural?: string }
export interface PlayEvent { cards: string[]; kind: string; log: string; log_phrase: Phrase; marked: boolean;
  move: number; places: string[]; seat: number | null; text: string; text_phrase: Phrase }
export interface RoundEndEvent { cards: string[]; kind: string; log: string; log_phrase: Phrase; move: number;
  places: string[]; points: number[]; reason: string; seat: number | null; text: string; text_phrase: Phrase }
export interface RoundResult { added: boolean; points: number[]; reason: string; text: string; text_phrase: Phrase;
  turn_limit: boolean }
export interface Sandman { automatic: boolean; marked: string[]; pairs: SandmanPair[]; saved: string[]; total: number }
export interface SandmanPair { face_down: boolean; hidden: string | null; top: string | null }
export interface ScoredHand { cards: string[] | null; count: number; points: number | null }
export interface Space { cards: string[]; column: number; face_down: boolean; hidden: string | null; outside: boolean;
  pair: boolean; row: number; space: string }
