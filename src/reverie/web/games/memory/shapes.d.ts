// Generated from Python by `python -m tools.client_types`. Do not edit.
export interface DiscardPile { count: number; top: string | null }
export interface GameEndEvent { cards: string[]; kind: string; log: string; log_phrase: Phrase; move: number;
  places: string[]; reason: string; seat: number | null; text: string; text_phrase: Phrase }
export interface HandJson { cards: string[] | null; count: number }
export interface MatchEvent { cards: string[]; hit: boolean; kind: string; log: string; log_phrase: Phrase;
  move: number; places: string[]; seat: number | null; text: string; text_phrase: Phrase }
export interface MemoryPreview { card: string | null; fatal: boolean; move: string; places: string[]; source?: string;
  verb: string; warning: string | null; warning_phrase: Phrase | null }
export interface MemorySight { deck: number; discard: DiscardPile; gap: string | null; goal: number; hands: HandJson[];
  idle_limit: number; idle_turns: number; patience_left?: number[]; phase: Phase; rows: Slot[][]; turn: number }
export type Phase = "again" | "deal" | "over" | "refill" | "replace" | "row" | "shuffle" | "turn" | "vote";
export interface Phrase { args?: Record<string, any>; context?: string; id: string; plural?: string }
export interface Slot { filled: boolean; hidden: string | null; slot: string }
