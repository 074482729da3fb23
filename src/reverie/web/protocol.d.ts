// Generated from Python by `python -m tools.client_types`. Do not edit.
export interface AnswerClaim { type: "answer_claim"; claim: string; approve: boolean }
export interface AskHint { type: "hint"; position: string }
export interface AskMoves { type: "moves"; position: string; first: number }
export interface Attempt { decision: Decision | null; events: GameEvent[]; fault: Decision | null; is_advice: boolean;
  is_right: boolean; moves: Preview[]; scores: number[]; table: any; to_move: number | null; winners: number[] }
export interface AttemptRequest { index: number; moves?: string[] }
export interface BotRequest { seat: number; level?: string | null }
export interface CardsResult { game: string; players: string[]; scores: number[]; key: string; options?: Record<string,
  any>; replaces?: number[] | null }
export interface Catalogue { games: GameEntry[]; levels: string[]; limits: Record<string, number>; network: NetworkInfo;
  ladders: Record<string, RungEntry[]>; own_bots: string[] }
export interface Caution { fatal: boolean; warning: string | null; warning_phrase: Phrase | null }
export interface ChartPoint { expected: number; luck: number; position: number }
export interface CheckedOptions { options: Options; players: number }
export interface ClaimAnswer { approve: boolean }
export interface ClaimInfo { id: string; seat: number; device: string; device_phrase: Phrase }
export interface ClaimRequest { invite: string; seat: number }
export type ClientMessage = Play | LayRow | Seen | Undo | AskHint | AskMoves | Resign | Look | HandOver | AnswerClaim |
  Reopen | Reclaim | Rematch | Decline | Ping;
export interface ClockReading { type: "clock"; position: string; seconds_left: number | null; starts_in: number | null }
export interface ClubDoor { name: string; members: MemberInfo[]; you: string | null; claimed: string | null }
export interface ClubEntry { id: string; name: string; is_organiser: boolean; your_table: string | null }
export interface ClubInfo { id: string; name: string; revision: number; invite: Invite; you: string;
  is_organiser: boolean; your_table: string | null; members: MemberInfo[]; claims: PlaceClaim[]; rounds: number;
  season: number; tables: ClubTable[]; evening: Standing[]; standings: Standing[] }
export interface ClubJoinRequest { invite: string; name?: string }
export interface ClubList { clubs: ClubEntry[] }
export interface ClubName { name: string }
export interface ClubPulse { revision: number; your_table: string | null }
export interface ClubRound { number: number; tables: ClubTable[] }
export interface ClubSeason { season: number; standings: Standing[]; tables: ClubTable[] }
export interface ClubSeat { member: string; name: string; score?: number | null; place?: number | null; share?: number |
  null; has_bot?: boolean; is_connected?: boolean; is_awaited?: boolean }
export interface ClubTable { id: string; round: number | null; number: number | null; game: string; options: Options;
  created: number; status: "abandoned" | "over" | "playing"; same_deals: boolean; is_slow: boolean; is_void: boolean;
  move_count: number | null; seats: ClubSeat[]; corrections: Correction[] }
export interface CodeRequest { code: string }
export interface Correction { kind: "restored" | "scores" | "voided"; by: string; made: number; scores_before: number[]
  | null }
export interface DailyLevel { level: string; total: number; status: "given_up" | "lost" | "playing" | "won" | "deleted"
  | "new"; table?: string | null; saved?: number; points?: number; hints?: number; undos?: number; share?: string;
  share_phrases?: Phrase[]; code?: string; par?: Par | null }
export interface DailyOverview { date: string; open: boolean; levels: DailyLevel[]; streak: Streak; recent: PastDay[] }
export interface DailyResult { member: string; name: string; level: string; has_won: boolean; points: number }
export interface DailyResults { results: DailyResult[] }
export interface DailySolution { code: string; steps: SolutionStep[] }
export interface DealInfo { code: string; seat: number; url: string; game: string; title: string; title_phrase: Phrase;
  options: Options }
export interface DealRequest { code: string; seats?: SeatRequest[] | null; seat?: number | null }
export interface Decision { better: string[]; better_text: string | null; better_text_phrase: Phrase | null;
  error: number; expected: number | null; grade: Grade; index: number; loss: number; memory: RecallTest | null;
  move: string; public_text: string; public_text_phrase: Phrase; reason: string | null; reason_phrase: Phrase | null;
  seat: number; text: string; text_phrase: Phrase }
export interface Decline { type: "decline" }
export interface Device { id: string; label: string; label_phrase: Phrase; added: number; last_used: number;
  this: boolean }
export interface DeviceLink { code: string; url: string; qr: string; seconds: number }
export interface Document { title: string; title_phrase: Phrase; html: string; content: any[] }
export interface EndingJson { added: boolean; reason: string; text: string; text_phrase: Phrase; turn_limit: boolean }
export interface EventOutline { cards: string[]; kind: string; move: number; places: string[]; seat: number | null }
export interface Frame { events: GameEvent[]; scores: number[]; table: any; to_move: number | null; winners: number[] }
export interface Frames { frames: Frame[] }
export interface GameEntry { name: string; options: GameOption[]; presets: GamePreset[]; title: string }
export interface GameEvent { cards: string[]; kind: string; log: string; log_phrase: Phrase; move: number;
  places: string[]; seat: number | null; text: string; text_phrase: Phrase }
export interface GameOption { choice_phrases: Record<string, Phrase>; choices: string[]; default: string | number |
  boolean | null; help: string; help_phrase: Phrase; high: number; house: boolean; kind: "bool" | "choice" | "int" |
  "text"; label: string; label_phrase: Phrase; low: number; name: string; number_phrases: Phrase[]; numbers: number;
  readings: Record<string, Phrase> }
export interface GamePreset { help: string; help_phrase: Phrase; name: string; options: Options; title: string;
  title_phrase: Phrase }
export interface GameRating { game: string; played: number; rating: number; margin: number; provisional: boolean;
  rung: number; next_at: number | null; must_beat: boolean; has_earned: boolean; games: RatedGame[];
  withheld: WithheldGame[] }
export interface GameRecall { id: string; kind: string; finished: number; remembered: number; tested: number }
export type Grade = "blunder" | "forced" | "good" | "inaccuracy" | "mistake";
export interface HandJson { cards: string[] | null; count: number }
export interface HandOver { type: "hand_over"; seat: number; level?: string | null }
export interface Hint { type: "hint"; position: string; moves: string[]; reason: string; reason_phrase: Phrase;
  text: string; text_phrase: Phrase }
export interface HistoryEntry { id: string; kind: string; title: string; title_phrase: Phrase; options: Options;
  finished: number; names: string[]; name_phrases: Phrase[]; yours: number[]; scores: number[]; winners: number[];
  places: number[]; resigned: number[]; outcome: "lost" | "tied" | "won" | null; against: string; against_phrase: Phrase
  | null; origin: string | null; prepared: boolean; is_played_on: boolean; is_rated: boolean; par: Par | null }
export interface HistoryPage { summary: KindSummary[]; page: number; pages: number; games: HistoryEntry[];
  bests: PersonalBest[]; unfinished: number }
export interface ImportResult { added: number; known: number; completed: number; unsure: number; presets: number;
  presets_left_out: number; puzzles: number; refused: RefusedFile[] }
export interface Info { type: "info"; info: TableInfo }
export interface Invite { code: string; url: string; qr: string }
export interface JoinRequest { invite: string; name?: string | null }
export interface KindSummary { kind: string; title: string; title_phrase: Phrase; played: number; results: Tally[];
  friends: Tally[] }
export interface LaidRow { seat: number; cards: string[] | null }
export interface LayRow { type: "row"; cards: string[] }
export interface LinkPreview { name: string; presets_left_out: number }
export interface LogLine { move: number; kind: string; seat: number | null; text: string; text_phrase: Phrase }
export interface Look { type: "look"; seat: number | null; for_turn?: boolean }
export interface LuckAndChoices { choices: number[]; expected: number; luck: number; start: number }
export interface MemberInfo { id: string; name: string; plays: boolean; is_guest: boolean; is_organiser: boolean }
export interface MoreMoves { type: "moves"; position: string; first: number; moves: Preview[]; more: number }
export interface NameRequest { name?: string }
export interface NetworkInfo { url: string; loopback: boolean }
export interface Notice { type: "notice"; code: string; seat: number | null; text: string; text_phrase: Phrase;
  move: number | null }
export type Options = Record<string, string | number | boolean | null>;
export interface OptionsRequest { options?: Record<string, any> }
export interface Outline { decimals: number; decision_count: number; ending: EndingJson | null; format: number;
  game: string; is_over: boolean; move_count: number; name_phrases: Phrase[]; names: string[]; options: Options;
  results: number[] | null; scores: number[]; title: string; unit: string; winners: number[] }
export interface OwnError { review: string; index: number; move: string; text_phrase: Phrase; grade: Grade }
export interface PadItem { name_phrase: Phrase | null; points: number; supply: number; too_many_phrase: Phrase }
export interface PadRound { bonus: number[]; opening: Phrase[] }
export interface Par { points: number; won: boolean }
export interface PastDay { date: string; levels: Record<string, "given_up" | "lost" | "playing" | "won"> }
export interface PersonalBest { title: string; title_phrase: Phrase; points: number; won: boolean; table: string;
  finished: number }
export interface Phrase { args?: Record<string, any>; context?: string; id: string; plural?: string }
export interface Ping { type: "ping" }
export interface PlaceClaim { id: string; member: string; device_phrase: Phrase }
export interface PlaceRequest { invite: string; member: string }
export interface Play { type: "move"; position: string; move: string }
export interface PlayOnRequest { index: number; moves?: string[]; level?: string; name?: string }
export interface PlayerReview { chart: ChartPoint[]; choices: number[]; expected: number; grades: Record<Grade, number>;
  luck: number; recall: RecallRate; shown: LuckAndChoices; start: number; worst: number[] }
export interface Pong { type: "pong" }
export interface PresetRequest { game: string; name: string; options: Record<string, any>; table?: PresetTable }
export interface PresetTable { memory_aid?: boolean; hints?: boolean; turn_seconds?: number | null }
export interface Preview { card: string | null; fatal: boolean; move: string; places: string[]; verb: string;
  warning: string | null; warning_phrase: Phrase | null }
export interface Profile { name: string | null; language: string | null; has_played: boolean; recovery_made: number |
  null; devices: Device[]; presets: SavedPreset[] }
export interface ProfileRequest { name?: string; language?: string | null }
export interface Prompt { position: string; waiting_for: number[]; moves: Preview[]; more: number; picked_up: string |
  null; row: RowOffer | null; laid: LaidRow[]; can_undo: boolean; can_hint: boolean; seconds_left: number | null;
  starts_in: number | null }
export interface PushInfo { key: string | null; endpoint?: string | null; language?: string | null }
export interface PuzzleAttempt { entry: PuzzleEntry; steps: PuzzleStep[]; moves: Preview[]; verdict: PuzzleVerdict |
  null }
export interface PuzzleEntry { id: string; kind: string; theme: string; difficulty: string | null; solved_by: number[];
  status: "due" | "new" | "solved" | "waiting"; due?: number | null }
export interface PuzzleList { themes: Record<string, string>; theme_phrases: Record<string, Phrase>;
  puzzles: PuzzleEntry[] }
export interface PuzzlePage { entry: PuzzleEntry; game: string; options: Options; names: string[];
  name_phrases: Phrase[]; seat: number; goal: string; goal_phrase: Phrase; start: Frame; moves: Preview[];
  error: OwnError | null }
export interface PuzzleRequest { moves: string[] }
export interface PuzzleStep { events: GameEvent[]; move: string; scores: number[]; table: any; text: string;
  text_phrase: Phrase; to_move: number | null; winners: number[] }
export interface PuzzleVerdict { is_right: boolean; text: string; text_phrase: Phrase; reply: PuzzleStep[];
  places: string[] }
export interface PuzzlesDue { due: number }
export interface RatedGame { table: string; finished: number; rating: number; margin: number; change: number }
export interface Ratings { ratings: GameRating[] }
export interface RecallRate { rate: number | null; remembered: number; tested: number }
export interface RecallTest { remembered: boolean; text: string; text_phrase: Phrase }
export interface Recalls { games: GameRecall[]; is_done: boolean }
export interface Reclaim { type: "reclaim" }
export interface RecoveryLink { url: string }
export interface Refused { type: "error"; code: "elsewhere" | "forbidden" | "gone" | "illegal" | "invalid" | "malformed"
  | "stale" | "storage" | "too_fast" | "too_large" | "too_many" | "unavailable"; message: string;
  message_phrase: Phrase; request: string | null }
export interface RefusedFile { file: string; message: string; message_phrase: Phrase }
export interface Rematch { type: "rematch" }
export interface Reopen { type: "reopen"; seat: number }
export interface Report { decimals: number; decision_count: number; decisions: Decision[]; ending: EndingJson | null;
  format: number; game: string; is_over: boolean; move_count: number; name_phrases: Phrase[]; names: string[];
  options: Options; players: PlayerReview[]; results: number[] | null; scores: number[]; title: string; unit: string;
  winners: number[] }
export interface Resign { type: "resign"; seat?: number | null }
export interface ResignRequest { seat?: number | null }
export interface Review { decimals: number; decision_count: number; decisions: Decision[]; ending: EndingJson | null;
  format: number; game: string; id: string; is_done: boolean; is_over: boolean; is_upload: boolean; move_count: number;
  name_phrases: Phrase[]; names: string[]; options: Options; players: PlayerReview[]; results: number[] | null;
  scores: number[]; title: string; unit: string; winners: number[]; yours: number[] }
export interface RoleRequest { is_organiser: boolean }
export interface RoundRequest { game: string; options?: Record<string, any>; table_size?: number; members?: string[] |
  null; same_deals?: boolean; memory_aid?: boolean; turn_seconds?: number | null; after?: number | null }
export interface RowOffer { slots: number; cards: string[] }
export interface RungEntry { level: string; name: string | null; rating: number | null; low: number | null; high: number
  | null }
export interface SavedPreset { id: number; game: string; name: string; options: Options; table: PresetTable }
export interface ScorePad { goal: number | null; instruction_phrase: Phrase; items: PadItem[]; rounds: PadRound[] }
export interface ScoresRequest { scores: number[] }
export interface SeasonRequest { after: number }
export interface SeatInfo { kind: "bot" | "open" | "person"; name: string; name_phrase: Phrase; level: string | null;
  connected: boolean; yours: boolean; stand_in: boolean; expected: boolean; idle: boolean; resigned: boolean }
export interface SeatRequest { kind: "bot" | "friend" | "person"; name?: string | null; level?: string | null }
export interface SeatView { position: string; move_count: number; to_move: number | null; is_over: boolean;
  scores: number[]; winners: number[]; ending: EndingJson | null; table: any }
export interface Seen { type: "seen"; position: string; seat?: number | null }
export type ServerMessage = Sync | Steps | MoreMoves | Info | Notice | ClockReading | Hint | Refused | Pong;
export interface ShownHands { hands: HandJson[] }
export interface SolutionStep { events: GameEvent[]; move: string; scores: number[]; table: any; text_phrase: Phrase;
  to_move: number | null; winners: number[] }
export interface Standing { rank: number; member: string; name: string; has_left: boolean; games: number; wins: number;
  percent: number }
export interface Step { position: string; move_count: number; to_move: number | null; is_over: boolean;
  scores: number[]; winners: number[]; ending: EndingJson | null; table: any; events: GameEvent[] }
export interface Steps { type: "steps"; steps: Step[]; prompt: Prompt }
export interface StoredDecision { better: string[]; better_text_phrase: Phrase | null; error: number; expected: number |
  null; grade: Grade; index: number; loss: number; memory: StoredRecallTest | null; move: string;
  public_text_phrase: Phrase; reason_phrase: Phrase | null; seat: number; text_phrase: Phrase }
export interface StoredRecallTest { remembered: boolean; text_phrase: Phrase }
export interface Streak { current: number; best: number; days_won: number }
export interface SubscribeRequest { endpoint: string; keys: SubscriptionKeys; language?: string }
export interface SubscriptionKeys { p256dh: string; auth: string }
export interface Sync { type: "sync"; reason: "catch_up" | "connect" | "curtain" | "ended" | "look" | "seat" | "undo";
  info: TableInfo; seat: number | null; view: SeatView; log: LogLine[]; steps: Step[]; prompt: Prompt }
export interface TableCheck { unrated: ("hints" | "house_rules" | "memory_aid" | "people" | "prepared" | "record_only" |
  "seed" | "solitaire" | "undo" | "unmeasured")[] }
export interface TableInfo { id: string; game: string; title: string; options: Options; status: "abandoned" | "over" |
  "playing" | "waiting"; seats: SeatInfo[]; yours: number[]; host: boolean; can_reopen: boolean; can_resign: boolean;
  leaving_resigns: boolean; claims: ClaimInfo[]; claimed: number | null; has_begun: boolean; spectators: number;
  memory_aid: boolean; hints: boolean; turn_seconds: number | null; seed: number | null; origin: string | null;
  prepared: boolean; invite: Invite | null; watch_url: string; rematch: string | null; rematch_by: number | null;
  declined: number[]; left_out: number[]; move_count: number; scores: number[]; places: number[] | null;
  waiting_for: number[]; created: number; updated: number; deadline: number | null; seconds_left: number | null;
  unrated: ("hints" | "house_rules" | "memory_aid" | "people" | "prepared" | "record_only" | "seed" | "solitaire" |
  "undo" | "unmeasured")[] }
export interface TableList { tables: TableInfo[] }
export interface TablePar { par: Par; best: PersonalBest | null }
export interface TableRequest { game?: string | null; options?: Record<string, any>; seats?: SeatRequest[] | null;
  memory_aid?: boolean; hints?: boolean; turn_seconds?: number | null; seed?: number | null; record?: string | null;
  script?: string[]; origin?: "tutorial" | null; alternate?: boolean }
export interface Tally { against: string; against_phrase: Phrase | null; won?: number; tied?: number; lost?: number }
export interface Undo { type: "undo"; position: string }
export interface Upload { created: number; decimals: number; decision_count: number; ending: EndingJson | null;
  format: number; game: string; id: string; is_over: boolean; move_count: number; name_phrases: Phrase[];
  names: string[]; options: Options; results: number[] | null; scores: number[]; title: string; unit: string;
  winners: number[] }
export interface Uploads { uploads: Upload[] }
export interface VoidRequest { is_void?: boolean }
export interface WithheldGame { table: string; reason: "stand_in" | "turn_limit" }
export interface _Graded { better: string[]; better_text_phrase: Phrase | null; error: number; expected: number | null;
  grade: Grade; index: number; loss: number; move: string; public_text_phrase: Phrase; reason_phrase: Phrase | null;
  seat: number; text_phrase: Phrase }
