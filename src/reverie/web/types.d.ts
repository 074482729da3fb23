// The shapes of docs/researcher/views.md and docs/researcher/protocol.md, and of what the client's parts hand each other.

export interface Space {
  space: string;
  column: number;
  row: number;
  outside: boolean;
  cards: string[];
  face_down: boolean;
  hidden: string | null;
  pair: boolean;
}

export interface Hand {
  count: number;
  cards: string[] | null;
  points?: number | null;
}

export interface Sandman {
  pairs: { top: string | null; face_down: boolean; hidden: string | null }[];
  marked: string[];
  saved: string[];
  total: number;
}

export interface EmlekekTable {
  round: number;
  rounds: number;
  phase: string;
  side: number;
  flips_left: number;
  spaces: Space[];
  hands: Hand[];
  discarded: number;
  passes: number;
  idle_turns: number;
  idle_limit: number;
  results: { points: number[]; reason: string; text: string; added: boolean }[];
  sandman: Sandman | null;
}

export interface Slot {
  slot: string;
  filled: boolean;
  hidden: string | null;
}

export interface MemoryTable {
  phase: string;
  turn: number;
  rows: Slot[][];
  gap: string | null;
  hands: Hand[];
  deck: number;
  discard: { count: number; top: string | null };
  idle_turns: number;
  idle_limit: number;
}

/** What a collection takes, in its preview and in its event. */
export interface Collection {
  places: string[];
  cards: string[];
  shape: string;
  kept: string[];
  lost: string[];
  saved: string[];
  points: number;
}

export interface Preview extends Partial<Collection> {
  move: string;
  verb: string;
  card: string | null;
  places: string[];
  drop?: string | null;
  fatal?: boolean;
  source?: string;
}

export interface GameEvent extends Partial<Collection> {
  move: number;
  kind: string;
  seat: number | null;
  places: string[];
  cards: string[];
  text: string;
  log: string;
  centre?: string;
  marked?: boolean;
  hit?: boolean;
}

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

/** What a folder under games/ exports. */
export interface GameModule {
  createBoard(handlers?: BoardHandlers): Board;
  scoreSheet(scene: Scene): HTMLElement;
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
