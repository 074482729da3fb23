// The shapes of docs/researcher/views.md and docs/researcher/protocol.md, and of what the client's parts hand each other.

import type { GameEvent, Preview } from "./protocol.js";

export type ClientMessage = { type: string } & Record<string, unknown>;

export interface View<Table = any> {
  position: string;
  move_count: number;
  to_move: number | null;
  is_over: boolean;
  scores: number[];
  winners: number[];
  ending: { reason: string; text: string; added: boolean } | null;
  table: Table;
}

export interface Step extends View {
  events: GameEvent[];
}

export interface RowOffer {
  slots: number;
  cards: string[];
}

export interface Prompt {
  position: string;
  waiting_for: number[];
  moves: Preview[];
  row: RowOffer | null;
  can_undo: boolean;
  can_hint: boolean;
  seconds_left: number | null;
}

export interface SeatInfo {
  kind: "person" | "bot" | "open";
  name: string;
  level: string | null;
  connected: boolean;
  yours: boolean;
  stand_in: boolean;
}

export type Options = Record<string, string | number | boolean | null>;

export interface TableInfo {
  id: string;
  game: string;
  title: string;
  options: Options;
  status: "waiting" | "playing" | "over" | "abandoned";
  seats: SeatInfo[];
  yours: number[];
  host: boolean;
  spectators: number;
  memory_aid: boolean;
  hints: boolean;
  turn_seconds: number | null;
  seed: number | null;
  origin: string | null;
  prepared: boolean;
  invite: { code: string; url: string; qr: string } | null;
  watch_url: string;
  rematch: string | null;
  move_count: number;
  scores: number[];
  waiting_for: number[];
  updated: number;
}

export interface LogEntry {
  move: number;
  kind: string;
  seat: number | null;
  text: string;
}

export interface Sync {
  type: "sync";
  reason: string;
  info: TableInfo;
  seat: number | null;
  view: View;
  log: LogEntry[];
  steps: Step[];
  prompt: Prompt;
}

export type ServerMessage =
  | Sync
  | { type: "steps"; steps: Step[]; prompt: Prompt }
  | { type: "info"; info: TableInfo }
  | { type: "notice"; code: string; seat: number | null; text: string }
  | { type: "hint"; position: string; moves: string[]; reason: string }
  | { type: "error"; code: string; message: string; request: string | null }
  | { type: "pong" };

export interface GameOption {
  name: string;
  kind: "int" | "bool" | "choice" | "text";
  default: Options[string];
  help: string;
  choices: string[] | null;
  low: number | null;
  high: number | null;
}

export interface GameEntry {
  name: string;
  title: string;
  options: GameOption[];
  layouts?: Record<string, string>;
}

export interface Catalogue {
  games: GameEntry[];
  levels: string[];
  limits: Record<string, number>;
  network: { url: string; loopback: boolean };
}

/** A player as a board shows them. */
export interface Player {
  name: string;
  note?: string;
  bot?: boolean;
  away?: boolean;
}

export interface Action {
  label: string;
  run: () => unknown;
  primary?: boolean;
  /** The move that it makes, so that a hint can point at it. */
  move?: string;
}

/** What the panel beside the hand says and offers. */
export interface Message {
  title: string;
  detail?: string | (Node | string)[];
  actions?: Action[];
}

/** All that a board draws. Without `moves` or `row` it is read-only. */
export interface Scene<Table = any> {
  table: Table;
  /** Whose side of the table is nearest; null for a spectator. */
  seat: number | null;
  players: Player[];
  scores: number[];
  to_move: number | null;
  winners?: number[];
  moves?: Preview[];
  row?: RowOffer | null;
  /** A move to point at, in notation; or just places and cards, such as "b2 c3 7SK". */
  highlight?: string | null;
  /** Why that move is pointed at. It stands in for the instructions until a choice is begun. */
  advice?: string | null;
  /** What to say while there is nothing to choose. Without it and without moves, the panel is left out. */
  message?: Message | null;
}

export interface BoardHandlers {
  onMove?: (move: string) => void;
  onRow?: (cards: string[]) => void;
}

export interface Board<Table = any> {
  element: HTMLElement;
  draw(scene: Scene<Table>): void;
  /** Act out one event on what was last drawn. `next` is the table after the event's move: draw that afterwards. */
  animate(event: GameEvent, next: Table): Promise<void>;
}

/** What a game's board.js exports. */
export interface BoardModule {
  createBoard(handlers?: BoardHandlers): Board;
  scoreSheet(scene: Scene): HTMLElement;
}

export interface Deck {
  /** A regular expression for a card's code. */
  codePattern: string;
  face(code: string): HTMLElement;
  /** Rank and suits in words; `label` adds any name of the card's own. */
  shortLabel(code: string): string;
  label(code: string): string;
  suitIcon(name: string): SVGElement;
}

/** A game as the home page offers it. */
export interface Offer {
  game: string;
  /** What the history files it under. */
  kind: string;
  title: string;
  shortTitle?: string;
  players: string;
  pitch: string;
  /** For its picture; null is a back. */
  cards: (string | null)[];
  /** Where they differ from the game's defaults. */
  options: Options;
  /** Whether an option belongs in its form. */
  shows(option: string): boolean;
  /** The options worth a mention beside its title. */
  variant(options: Options): unknown[];
  /** For one player: the option that holds the level, and what is said at the end. */
  solitaire?: { option: string; won: string; lost: string };
  daily?: { title: string; goal(total: number): string; mover(table: any): string };
}

/** What a game's index.js exports by default. */
export interface GameModule {
  deck: Deck;
  /** The first is the game itself, and any others are its solitaires. */
  offers: Offer[];
  credit: string;
  /** The files of its lessons/ folder, in order. */
  lessons: string[];
  /** Its board's keys and what they do. */
  keys?: Record<string, string>;
  /** For options whose name makes a poor label, or whose kind a poor control. */
  optionLabels?: Record<string, string>;
  optionControls?: Record<string, (game: GameEntry, value: Options[string], onchange: (value: string) => void) => HTMLElement>;
  /** A move as part of a sentence, with its cards still in code. */
  phrase(move: string): string;
  /** The taps that make a move, unless it is a single button. */
  directions(move: string): string | undefined;
}

export interface Route {
  /** The first word of the hash: "review" for #/review/ID/3. */
  page: string;
  /** The parts of the hash after the page's name: ["ID", "3"] for #/review/ID/3. */
  path: string[];
  query: URLSearchParams;
  /** Aborted when the visitor leaves the page. */
  signal: AbortSignal;
}

/** How another module takes part in a table page that it mounts. */
export interface TableHooks {
  /** Ends the visit. */
  signal: AbortSignal;
  /** The heading, and where the back arrow leads. */
  title?: string;
  exit?: string;
  /** Shown beside the board, or above it on a small screen. */
  coach?: HTMLElement;
  /** No dialogs at the end of a round or the game. */
  quiet?: boolean;
  /** Memory's row is laid by single `lay` moves, which can be restricted, instead of all at once. */
  cardByCard?: boolean;
  /** Called when a move has been shown. Later moves wait for a returned promise. */
  onStep?: (step: Step) => unknown;
  /** Called when all moves so far have been shown, just before any are offered; at times twice for one position. */
  onPrompt?: (prompt: Prompt, view: View) => void;
  /** More for the dialog at the end of the game. */
  resultExtra?: (info: TableInfo, view: View) => Node | null | Promise<Node | null>;
}
