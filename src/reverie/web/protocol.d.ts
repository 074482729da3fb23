// Generated from Python by `python -m tools.client_types`. Do not edit.
export interface AnswerClaim { type: "answer_claim"; claim: string; approve: boolean }
export interface AskHint { type: "hint"; position: string }
export interface Attempt { decision: Decision | null; events: GameEvent[]; is_advice: boolean; moves: Preview[];
  scores: number[]; table: any; to_move: number | null; winners: number[] }
export interface AttemptRequest { index: number; moves?: string[] }
export interface Catalogue { games: GameEntry[]; levels: string[]; limits: Record<string, number>; network: NetworkInfo;
  ladders: Record<string, RungEntry[]>; own_bots: string[] }
export interface Caution { fatal: boolean; warning: string | null }
export interface ChartPoint { expected: number; luck: number; position: number }
export interface CheckedOptions { options: Options; players: number }
export interface ClaimInfo { id: string; seat: number; device: string }
export interface ClaimRequest { invite: string; seat: number }
export type ClientMessage = Play | LayRow | Seen | Undo | AskHint | Look | HandOver | AnswerClaim | Reopen | Reclaim |
  Rematch | Decline | Ping;
export interface ClockReading { type: "clock"; position: string; seconds_left: number | null; starts_in: number | null }
export interface DailyLevel { level: string; total: number; status: "given_up" | "lost" | "playing" | "won" | "deleted"
  | "new"; table?: string | null; saved?: number; points?: number; hints?: number; undos?: number; share?: string;
  code?: string; par?: Par | null }
export interface DailyOverview { date: string; open: boolean; levels: DailyLevel[]; streak: Streak; recent: PastDay[] }
export interface DailySolution { code: string; steps: SolutionStep[] }
export interface DealInfo { code: string; seat: number; url: string; game: string; title: string; options: Options }
export interface DealRequest { code: string; seats?: SeatRequest[] | null; seat?: number | null }
export interface Decision { better: string[]; better_text: string | null; error: number; expected: number | null;
  grade: Grade; index: number; loss: number; memory: RecallTest | null; move: string; public_text: string;
  reason: string | null; seat: number; text: string }
export interface Decline { type: "decline" }
export interface Device { id: string; label: string; added: number; last_used: number; this: boolean }
export interface DeviceLink { code: string; url: string; qr: string; seconds: number }
export interface EndingJson { added: boolean; reason: string; text: string }
export interface EventOutline { cards: string[]; kind: string; move: number; places: string[]; seat: number | null }
export interface Frame { events: GameEvent[]; scores: number[]; table: any; to_move: number | null; winners: number[] }
export interface Frames { frames: Frame[] }
export interface GameEntry { name: string; options: GameOption[]; presets: GamePreset[]; title: string }
export interface GameEvent { cards: string[]; kind: string; log: string; move: number; places: string[]; seat: number |
  null; text: string }
export interface GameOption { choices: string[]; default: string | number | boolean | null; help: string; high: number;
  house: boolean; kind: "bool" | "choice" | "int" | "text"; label: string; low: number; name: string; numbers: number }
export interface GamePreset { help: string; name: string; options: Options; title: string }
export interface GameRating { game: string; played: number; rating: number; margin: number; rung: number;
  next_at: number | null; has_earned: boolean; games: RatedGame[] }
export interface GameRecall { id: string; kind: string; finished: number; remembered: number; tested: number }
export type Grade = "blunder" | "forced" | "good" | "inaccuracy" | "mistake";
export interface HandJson { cards: string[] | null; count: number }
export interface HandOver { type: "hand_over"; seat: number; level?: string | null }
export interface Hint { type: "hint"; position: string; moves: string[]; reason: string; text: string }
export interface HistoryEntry { id: string; kind: string; title: string; options: Options; finished: number;
  names: string[]; yours: number[]; scores: number[]; winners: number[]; outcome: "lost" | "tied" | "won" | null;
  against: string; origin: string | null; prepared: boolean; par: Par | null }
export interface HistoryPage { summary: KindSummary[]; page: number; pages: number; games: HistoryEntry[];
  bests: PersonalBest[] }
export interface ImportResult { added?: number; known?: number; unsure?: number; refused?: RefusedFile[] }
export interface Info { type: "info"; info: TableInfo }
export interface Invite { code: string; url: string; qr: string }
export interface JoinRequest { invite: string; name?: string | null }
export interface KindSummary { kind: string; title: string; played: number; results: Tally[]; friends: Tally[] }
export interface LaidRow { seat: number; cards: string[] | null }
export interface LayRow { type: "row"; cards: string[] }
export interface LogLine { move: number; kind: string; seat: number | null; text: string }
export interface Look { type: "look"; seat: number | null; for_turn?: boolean }
export interface LuckAndChoices { choices: number[]; expected: number; luck: number; start: number }
export interface NameRequest { name?: string }
export interface NetworkInfo { url: string; loopback: boolean }
export interface Notice { type: "notice"; code: string; seat: number | null; text: string; move?: number | null }
export type Options = Record<string, string | number | boolean | null>;
export interface Outline { decimals: number; decision_count: number; ending: EndingJson | null; format: number;
  game: string; is_over: boolean; move_count: number; names: string[]; options: Options; results: number[] | null;
  scores: number[]; title: string; unit: string; winners: number[] }
export interface Par { points: number; won: boolean }
export interface PastDay { date: string; levels: Record<string, "given_up" | "lost" | "playing" | "won"> }
export interface PersonalBest { title: string; points: number; won: boolean; table: string; finished: number }
export interface Ping { type: "ping" }
export interface Play { type: "move"; position: string; move: string }
export interface PlayOnRequest { index: number; moves?: string[]; level?: string; name?: string }
export interface PlayerReview { chart: ChartPoint[]; choices: number[]; expected: number; grades: Record<Grade, number>;
  luck: number; recall: RecallRate; shown: LuckAndChoices; start: number; worst: number[] }
export interface Pong { type: "pong" }
export interface Preview { card: string | null; fatal: boolean; move: string; places: string[]; verb: string;
  warning: string | null }
export interface Profile { name: string | null; devices: Device[]; presets: SavedPreset[] }
export interface Prompt { position: string; waiting_for: number[]; moves: Preview[]; row: RowOffer | null;
  laid: LaidRow[]; can_undo: boolean; can_hint: boolean; seconds_left: number | null; starts_in: number | null }
export interface PuzzleAttempt { entry: PuzzleEntry; steps: PuzzleStep[]; moves: Preview[]; verdict: PuzzleVerdict |
  null }
export interface PuzzleEntry { id: string; kind: string; theme: string; difficulty: string | null; solved_by: number[];
  status: "due" | "new" | "solved" | "waiting"; due?: number | null }
export interface PuzzleList { themes: Record<string, string>; puzzles: PuzzleEntry[] }
export interface PuzzlePage { entry: PuzzleEntry; game: string; options: Options; names: string[]; seat: number;
  goal: string; start: Snapshot; moves: Preview[] }
export interface PuzzleStep { move: string; text: string; events: GameEvent[]; table: any; scores: number[];
  to_move: number | null; winners: number[] }
export interface PuzzleVerdict { is_right: boolean; text: string; reply: PuzzleStep[]; places: string[] }
export interface RatedGame { table: string; finished: number; rating: number; margin: number; change: number }
export interface Ratings { ratings: GameRating[] }
export interface RecallRate { rate: number | null; remembered: number; tested: number }
export interface RecallTest { remembered: boolean; text: string }
export interface Recalls { games: GameRecall[]; is_done: boolean }
export interface Reclaim { type: "reclaim" }
export interface Refused { type: "error"; code: "forbidden" | "gone" | "illegal" | "invalid" | "malformed" | "stale" |
  "storage" | "too_fast" | "too_large" | "too_many" | "unavailable"; message: string; request: string | null }
export interface RefusedFile { file: string; message: string }
export interface Rematch { type: "rematch" }
export interface Reopen { type: "reopen"; seat: number }
export interface Report { decimals: number; decision_count: number; decisions: Decision[]; ending: EndingJson | null;
  format: number; game: string; is_over: boolean; move_count: number; names: string[]; options: Options;
  players: PlayerReview[]; results: number[] | null; scores: number[]; title: string; unit: string; winners: number[] }
export interface Review { decimals: number; decision_count: number; decisions: Decision[]; ending: EndingJson | null;
  format: number; game: string; id: string; is_done: boolean; is_over: boolean; is_upload: boolean; move_count: number;
  names: string[]; options: Options; players: PlayerReview[]; results: number[] | null; scores: number[]; title: string;
  unit: string; winners: number[]; yours: number[] }
export interface RowOffer { slots: number; cards: string[] }
export interface RulesPage { title: string; html: string }
export interface RungEntry { level: string; name: string | null; rating: number | null; low: number | null; high: number
  | null }
export interface SavedPreset { id: number; game: string; name: string; options: Options }
export interface SeatInfo { kind: "bot" | "open" | "person"; name: string; level: string | null; connected: boolean;
  yours: boolean; stand_in: boolean; expected: boolean; idle: boolean }
export interface SeatRequest { kind: "bot" | "friend" | "person"; name?: string | null; level?: string | null }
export interface SeatView { position: string; move_count: number; to_move: number | null; is_over: boolean;
  scores: number[]; winners: number[]; ending: EndingJson | null; table: any }
export interface Seen { type: "seen"; position: string; seat?: number | null }
export type ServerMessage = Sync | Steps | Info | Notice | ClockReading | Hint | Refused | Pong;
export interface ShownHands { hands: HandJson[] }
export interface Snapshot { scores: number[]; table: any; to_move: number | null; winners: number[] }
export interface SolutionStep { move: string; events: GameEvent[]; table: any; scores: number[] }
export interface Step { position: string; move_count: number; to_move: number | null; is_over: boolean;
  scores: number[]; winners: number[]; ending: EndingJson | null; table: any; events: GameEvent[] }
export interface Steps { type: "steps"; steps: Step[]; prompt: Prompt }
export interface Streak { current: number; best: number; days_won: number }
export interface Sync { type: "sync"; reason: "connect" | "curtain" | "look" | "seat" | "undo"; info: TableInfo;
  seat: number | null; view: SeatView; log: LogLine[]; steps: Step[]; prompt: Prompt }
export interface TableCheck { unrated: ("hints" | "house_rules" | "memory_aid" | "people" | "prepared" | "record_only" |
  "seed" | "solitaire" | "undo" | "unmeasured")[] }
export interface TableInfo { id: string; game: string; title: string; options: Options; status: "abandoned" | "over" |
  "playing" | "waiting"; seats: SeatInfo[]; yours: number[]; host: boolean; can_reopen: boolean; claims: ClaimInfo[];
  claimed: number | null; has_begun: boolean; spectators: number; memory_aid: boolean; hints: boolean;
  turn_seconds: number | null; seed: number | null; origin: string | null; prepared: boolean; invite: Invite | null;
  watch_url: string; rematch: string | null; rematch_by: number | null; declined: number[]; move_count: number;
  scores: number[]; waiting_for: number[]; created: number; updated: number; deadline: number | null; unrated: ("hints"
  | "house_rules" | "memory_aid" | "people" | "prepared" | "record_only" | "seed" | "solitaire" | "undo" |
  "unmeasured")[] }
export interface TableList { tables: TableInfo[] }
export interface TablePar { par: Par; best: PersonalBest | null }
export interface TableRequest { game?: string | null; options?: Record<string, any>; seats?: SeatRequest[] | null;
  memory_aid?: boolean; hints?: boolean; turn_seconds?: number | null; seed?: number | null; record?: string | null;
  script?: string[]; origin?: "tutorial" | null }
export interface Tally { against: string; won: number; tied: number; lost: number }
export interface Undo { type: "undo"; position: string }
export interface Upload { created: number; decimals: number; decision_count: number; ending: EndingJson | null;
  format: number; game: string; id: string; is_over: boolean; move_count: number; names: string[]; options: Options;
  results: number[] | null; scores: number[]; title: string; unit: string; winners: number[] }
export interface Uploads { uploads: Upload[] }
