// Generated from Python by `python -m tools.client_types`. Do not edit.
export interface Caution { fatal: boolean; warning: string | null }
export interface EndingJson { added: boolean; reason: string; text: string }
export interface EventOutline { cards: string[]; kind: string; move: number; places: string[]; seat: number | null }
export interface GameEvent { cards: string[]; kind: string; log: string; move: number; places: string[]; seat: number |
  null; text: string }
export interface HandJson { cards: string[] | null; count: number }
export interface Preview { card: string | null; fatal: boolean; move: string; places: string[]; verb: string;
  warning: string | null }
