// What the client's parts hand each other. What they exchange with the application is in protocol.d.ts.

import type { GameEntry, GameEvent, GameOption, Options, Preview, Prompt, RowOffer, SeatView, Step, TableInfo } from "./protocol.js";
import type { IconName } from "./ui/icons.js";

/** A player as a board shows them. */
export interface Player {
  name: string;
  note?: string;
  /** The reader's only seat, whose plate says "You". */
  you?: boolean;
  bot?: boolean;
  away?: boolean;
  resigned?: boolean;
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
  /** Marks a message about a side other than the player's own. */
  emblem?: IconName;
  /** The chosen move would lose the game. */
  isGrave?: boolean;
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
  /** Rows that were laid early, which `table` does not show yet. */
  laid?: Prompt["laid"];
  /** The card that was taken into the hand earlier in this turn. */
  picked_up?: string | null;
  /** A move to point at, in notation; or just places and cards, such as "b2 c3 7SK". */
  highlight?: string | null;
  /** Why that move is pointed at. It stands in for the instructions. */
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
  face(code: string): HTMLElement;
  /** Rank and suits in words, in one of the forms of cards/naming.js. */
  name(code: string, form: string): string;
  /** For screen readers: the name, with any title of the card's own. */
  label(code: string): string;
  /** Both take a suit's English name, such as "Moons". */
  suitName(suit: string): string;
  suitIcon(suit: string): SVGElement;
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
  /** Another way to play it, which is one tap away too. */
  alternative?: { label: string; help: string; options: Options };
  /** Whether an option belongs in its form. */
  shows(option: string): boolean;
  /** The options worth a mention beside its title. */
  variant(options: Options): unknown[];
  /** For one player: the option that holds the level, and what is said at the end. */
  solitaire?: { option: string; won: string; lost: string };
  daily?: { title: string; goal(total: number): string; moveLabel(table: any): string };
}

/** A view of the control for an option. `options` are the form's, as they stand. */
export type OptionControl<Entry = GameEntry> = (
  subject: { entry: Entry; option: GameOption; options: Options },
  onchange: (value: Options[string]) => void,
) => HTMLElement;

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
  /** By name, the options that have a control of their own. */
  options?: Record<string, { control: OptionControl<any> }>;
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
  /** A row is laid by single `lay` moves, which can be restricted, instead of all at once. */
  cardByCard?: boolean;
  /** Called when a move has been shown. Later moves wait for a returned promise. */
  onStep?: (step: Step) => unknown;
  /** Called when all moves so far have been shown, just before any are offered; at times twice for one position. */
  onPrompt?: (prompt: Prompt, view: SeatView) => void;
  /** The main button of the dialog at the end of the game, in place of those for a rematch. */
  onward?: () => HTMLElement;
  /** More for the dialog at the end of the game. */
  resultExtra?: (info: TableInfo, view: SeatView) => Element | null | Promise<Element | null>;
}
