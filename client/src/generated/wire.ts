// Written by scripts/types from picknight.server.wire. Do not edit.

export type Activity =
  "clay" | "clown" | "drawing" | "hum" | "mime" | "one-word" | "question" | "two-words" | "wire";

export type BotName = "expert" | "greedy" | "planner" | "random";

export type ClientMessage =
  | Hello
  | Do
  | Ping
  | Watch
  | Touch
  | React
  | ShowRules
  | Signal
  | AskCallServers
  | SendMedia
  | AskMedia;

export type DesignBlocksValue = string[];

export type Foul = "letters" | "other" | "talking" | "translation";

export type GameId = "pick-and-pass" | "pick-n-choose";

export type Gesture = "almost" | "keep-going";

export type LabLine = LabProgress | LabDone | LabStopped;

export type LabSetupRangesValue = [number, number];

export type Material = "clay" | "drawing" | "wire";

export type NoteDetailsValue = string | number;

export type PartnerStatusCannotValue = "acted" | "no-sight" | "props";

export type PartyMove =
  | JoinSide
  | NameHost
  | SpinWheel
  | TurnTimer
  | LookAtCard
  | Announce
  | AddSecondWord
  | GiveClue
  | MakeGesture
  | MakeGuess
  | MarkGuessed
  | PassCard
  | EndTurn
  | FlagCard
  | Confer
  | NoteSteal
  | AnswerSteal
  | JudgeSteal
  | DeclineSteal
  | CloseSteals
  | CorrectCard
  | VoteForPiece
  | SkipReveal
  | CallLastRound
  | MoveOn;

export type Reaction = "groan" | "laugh" | "love" | "wow";

export type ReasonDetailsValue = string | number;

export type RoomCommand =
  | Join
  | Rename
  | Remove
  | SitOut
  | Uncover
  | AskForSeat
  | MakeFace
  | ResetFace
  | HandSeat
  | DenySeat
  | HandSeatToBot
  | GiveControls
  | TakeControls
  | HandControls
  | LiftBans
  | Lock
  | Mute
  | HideLine
  | BlankSurface
  | SetTeam
  | ShuffleTeams
  | ChangeSettings
  | AddWords
  | UseDeck
  | DropDeck
  | Start
  | EndGame
  | ReturnToLobby
  | ReturnToResult
  | Pause
  | Resume
  | Play;

export type Sector = Activity | "-100";

export type ServerMessage =
  | Welcome
  | InviteChanged
  | StorageChanged
  | View
  | Patch
  | Done
  | Refusal
  | Goodbye
  | Pong
  | Edits
  | Signalled
  | Reacted
  | RulesShown
  | CallServers
  | Media
  | MediaTaken;

export interface AddSecondWord {
  type: "add-second-word";
  turn: number;
  card: number;
}

/**
 * Set the uncovered seat's secret words, in place of any it added before.
 */
export interface AddWords {
  type: "add-words";
  words: string[];
}

export interface Announce {
  type: "announce";
  turn: number;
  card: number;
  activity: Activity;
}

/**
 * The side's one answer: typed, or null once it has been said aloud. This shows the word.
 */
export interface AnswerSteal {
  type: "answer-steal";
  turn: number;
  card: number;
  text: string | null;
}

export interface AppointingView {
  type: "appointing";
  suggested: number;
}

/**
 * How rows were read. Only a table's `columns` can be chosen.
 */
export interface Arrangement {
  layout: "lines" | "list" | "table";
  header: boolean;
  columns: Column[];
}

export interface AskCallServers {
  type: "ask-call-servers";
}

/**
 * From a new device: "that is me". The owner answers with `hand-seat`. Null withdraws it.
 */
export interface AskForSeat {
  type: "ask-for-seat";
  player: number | null;
}

/**
 * Ask for the call's frames: with null at first, and then with the number of each one got.
 */
export interface AskMedia {
  type: "ask-media";
  got: number | null;
}

/**
 * A pick that the seat's player did not choose: the pick clock or a stand-in bot made it.
 */
export interface AutomaticPick {
  round: number;
  seat: number;
  by: "clock" | "stand-in";
}

/**
 * `amount` is in milliseconds for the fastest guess, votes for the favourite, else points.
 */
export interface Award {
  kind: "best-thief" | "best-turn" | "boldest-price" | "fastest-guess" | "favourite";
  players: number[];
  amount: number;
  card: AwardedCard | null;
}

export interface AwardedCard {
  turn: number;
  card: number;
  word: string;
  activity: Activity;
  material: Material | null;
}

export interface BlankSurface {
  type: "blank-surface";
  surface: string;
}

/**
 * The owner makes this round the last.
 */
export interface CallLastRound {
  type: "call-last-round";
  turn: number;
}

/**
 * The STUN and TURN servers that the operator has set, and how many viewers a call carries.
 */
export interface CallServers {
  type: "call-servers";
  servers: IceServer[];
  viewers: number;
}

/**
 * A card offers just the activities that `points` prices.
 *
 * `accept` holds other right answers and `forbidden` clues that may not be given. `deck` is the
 * id of the deck that it came from, and `authors` are the guests who added it in the lobby.
 */
export interface Card {
  word: string;
  points: Partial<Record<Activity, number>>;
  question?: string | null;
  accept?: string[];
  forbidden?: string[];
  language?: string;
  deck?: string | null;
  authors?: number[];
}

/**
 * `final` is the owner's last word. `by` is nobody when the owner is not playing.
 */
export interface CardCorrected {
  type: "card-corrected";
  card: number;
  result: "guessed" | "missed" | "stolen";
  activity: Activity | null;
  points: number;
  by: number | null;
  final: boolean;
}

/**
 * With no `was` the card is new, and with no `card` it is deleted.
 *
 * `restores` is a deleted card that a new one brings back, with its language and printed prices.
 */
export interface CardEdit {
  was: KeptCard | null;
  card: CardForm | null;
  restores: KeptCard | null;
}

export interface CardEdited {
  info: DeckInfo;
  card: KeptCard | null;
}

export interface CardFinding {
  word: string;
  seen: number;
  passed: number;
  always_passed: boolean;
  lines: PriceLine[];
}

/**
 * A card as it was typed. An activity whose price is blank is not offered.
 */
export interface CardForm {
  word: string;
  question: string;
  points: Partial<Record<Activity, string>>;
  accept: string[];
  forbidden: string[];
}

/**
 * Only the fields that are given change. Each game adds its own.
 */
export interface ChangeSettings {
  type: "change-settings";
  team_names?: string[];
  classroom?: boolean;
  teams?: number;
  mask_rude?: boolean;
  game?: GameId;
  youngest?: number | null;
  neutral?: number | null;
  place?: "apart" | "together";
  activities?: Activity[];
  props?: boolean;
  typing?: boolean;
  calls?: boolean;
  builtin_deck?: boolean;
  guest_words?: boolean;
  language?: string;
  shortage?: "reshuffle" | "top-up";
  packs?: ("de" | "es" | "fr" | "junior" | "pt" | "standard" | "tricky")[];
  juniors?: number[];
  turns?: number;
  turn_time?: number | null;
  partner?: boolean;
  variant?: Variant;
  seats?: number;
  bots?: BotName[];
  pick_time?: number | null;
}

export interface CloseSteals {
  type: "close-steals";
  turn: number;
}

/**
 * `cells` are its first few.
 */
export interface Column {
  heading: string;
  role: string;
  cells: string[];
}

/**
 * A line that only the stealing side sees.
 */
export interface Confer {
  type: "confer";
  turn: number;
  text: string;
}

export interface ConferenceLine {
  player: number;
  text: string;
}

/**
 * Set what became of a card, and which activity prices it.
 */
export interface CorrectCard {
  type: "correct-card";
  turn: number;
  card: number;
  result: "guessed" | "missed" | "stolen";
  activity: Activity | null;
}

/**
 * `rounds` has one entry for each round of picks; `seats` and `winners` go by seat.
 *
 * `chances[r][seat]` is the chance after round r with all hands open, so `chances[0]` is after
 * the deal. Each row sums to 1, and the last is the real result (unrounded). These use what no
 * player knew, so they differ from a pick's own `before` and `after`. `turning_point` is null
 * when no round raised a winner's chance by 0.02. `moments` are the table's, from its accounts.
 */
export interface Debrief {
  rounds: DebriefRound[];
  chances: number[][];
  turning_point: DebriefTurningPoint | null;
  seats: DebriefSeat[];
  winners: number[];
  moments: DebriefMoment[];
}

/**
 * One player's game. `outcomes` has every round, and `moments` up to three, in order of play.
 *
 * `plans` is empty if none fits most of the picks. Two were followed one after the other if the
 * seat has a `change`, and side by side if it has none.
 */
export interface DebriefAccount {
  outcomes: DebriefOutcome[];
  plans: DebriefPlanPicks[];
  moments: DebriefMoment[];
}

/**
 * The best of the cards that were not kept.
 *
 * `gain` is its chance minus the kept card's, so it is negative when the pick was better, and
 * `points_gain` is the same in points. `verdict` says how the alternative compares, on that
 * `basis`: points decide only when `gain` is within `noise` of zero. `too-close` is close in both.
 */
export interface DebriefAlternative {
  card: string;
  gain: number;
  noise: number;
  verdict: "better" | "too-close" | "worse";
  basis: "chance" | "points";
  points_gain: number;
}

/**
 * A pick that kept `card` from `neighbour`, who lost an estimated `points` by it.
 *
 * The blocker gave up `points_cost` expected points against their own best-scoring card, and
 * `chance_cost` against their best card for winning (0 unless that was clearly better).
 * `sacrifice` is true when another card looked better, or the best card cost points.
 */
export interface DebriefBlock {
  round: number;
  card: string;
  neighbour: number;
  points: number;
  points_cost: number;
  chance_cost: number;
  sacrifice: boolean;
}

/**
 * A card that could have been kept, judged on what the player knew.
 *
 * `chance` is their estimated chance of winning if they keep it. `points` is their expected final
 * score with it.
 */
export interface DebriefCard {
  card: string;
  chance: number;
  points: number;
}

/**
 * Evidence for "denying others?": the player's own blocks, and the rounds of their gifts.
 */
export interface DebriefDenial {
  blocks: DebriefBlock[];
  gift_rounds: number[];
}

/**
 * A player's own pick that mattered. `weight` says how much, roughly as a share of the win.
 *
 * A `block` or a `gift` changed the neighbour's final score. In a `miss` another card looked
 * better, and the `best` pick looked better than every other card.
 */
export interface DebriefMoment {
  seat: number;
  round: number;
  kind: "best" | "block" | "gift" | "miss";
  weight: number;
}

/**
 * Who made a round's pick, and what came of it. These are facts of the cards, not estimates.
 *
 * The neighbour kept `taken` from the hand that was passed, and would have finished with
 * `taken_points` fewer without it. After a block, `withheld_points` is how many more they would
 * have had with the blocked card in its place, which may be 0 or less. For the last pick,
 * `score_instead` is the player's final score had they kept the other card.
 */
export interface DebriefOutcome {
  round: number;
  by: "clock" | "player" | "stand-in";
  taken: string;
  taken_by: ("clock" | "player" | "stand-in") | "last-card";
  taken_points: number;
  withheld_points: number | null;
  score_instead: number | null;
}

/**
 * What a pick did to `neighbour`, the seat that got the rest of the hand.
 *
 * A `block` kept the card that the neighbour wanted most, and a `gift` passed it on. `card` is
 * that card, and `points` the estimated points that it took from or gave to the neighbour. With
 * `neither`, no card mattered enough: `card` is null and `points` is 0.
 */
export interface DebriefPass {
  neighbour: number;
  kind: "block" | "gift" | "neither";
  card: string | null;
  points: number;
}

/**
 * One pick, judged only on what the player could know at that moment.
 *
 * `cards` follows the order of the hand. `before` is the chance with an average card of that hand
 * and `after` the chance with the `card` kept. `knew_hands` is true when the player could have
 * worked out every hand. `solved` is true when every way that the draft could go on was counted;
 * the chances are estimates even then, since the others' habits are.
 */
export interface DebriefPick {
  card: string;
  before: number;
  after: number;
  cards: DebriefCard[];
  alternative: DebriefAlternative;
  passed: DebriefPass;
  knew_hands: boolean;
  solved: boolean;
}

/**
 * Collecting one `colour`, or runs (and then `colour` is null).
 */
export interface DebriefPlan {
  kind: "colour" | "runs";
  colour: string | null;
}

/**
 * Evidence for "when did the plan change?": keeping `card` in `round` began the `new` plan.
 *
 * `forced` is true when nothing in that hand fitted the `old` one.
 */
export interface DebriefPlanChange {
  round: number;
  card: string;
  old: DebriefPlan;
  new: DebriefPlan;
  forced: boolean;
}

/**
 * A plan, and the rounds in which the player's own picks went to it.
 */
export interface DebriefPlanPicks {
  plan: DebriefPlan;
  rounds: number[];
}

/**
 * A round with all hands open. `hands`, `kept` and `picks` go by seat, as the round began.
 */
export interface DebriefRound {
  round: number;
  passing: "left" | "right";
  hands: string[][];
  kept: string[][];
  picks: DebriefPick[];
}

/**
 * A player's result and evidence. `change` is null if the plan never changed.
 *
 * `kept` is in the order picked, and ends with the card that was kept without asking.
 */
export interface DebriefSeat {
  player: number;
  kept: string[];
  tally: Tally;
  strategy: DebriefStrategy;
  denial: DebriefDenial;
  change: DebriefPlanChange | null;
  account: DebriefAccount;
}

/**
 * Evidence for "one strategy?": what each pick scored for in the end.
 *
 * `served` goes by round, and leaves out the last card, which nobody picks. `colour` is the one
 * that most of the player's own picks went to, or else one that scored; it is null if no two
 * cards matched or colours score nothing. `colour_picks` and `run_picks` count the player's own
 * picks, and each include those that served both. `kind` names the account's plans that took more
 * than half of those picks, and is `scattered` if none did.
 */
export interface DebriefStrategy {
  kind: "both" | "colour" | "runs" | "scattered";
  colour: string | null;
  served: ("both" | "colour" | "neither" | "runs")[];
  colour_picks: number;
  run_picks: number;
}

/**
 * The round in which a winner's chance rose most: `seat`'s, from `before` to `after`.
 *
 * `card` is what that seat kept in the round. The rise comes from everyone's picks, not it alone.
 */
export interface DebriefTurningPoint {
  round: number;
  seat: number;
  card: string;
  before: number;
  after: number;
}

/**
 * `revision` counts changes to the cards or the title. `secret` is that of its shared link.
 */
export interface DeckInfo {
  id: string;
  title: string;
  language: string;
  cards: number;
  revision: number;
  made: number;
  secret: string | null;
}

export interface DeckPreview {
  title: string;
  language: string;
  cards: Card[];
  notes: Note[];
  arrangement: Arrangement | null;
  encoding: string | null;
}

/**
 * `id` opens the kept deck to its owner alone.
 */
export interface DeckView {
  number: number;
  id: string;
  title: string;
  cards: number;
}

export interface DeclineSteal {
  type: "decline-steal";
  turn: number;
  card: number;
}

export interface DenySeat {
  type: "deny-seat";
  device: number;
}

/**
 * Every text but a section's `html` is plain, and must be escaped by whoever shows it.
 *
 * `steps` are the file's own. `variant` and `played_steps` are what will be played, if it is
 * `playable`; `verdict` says so for people. `sections` has all but the saved state, in order.
 */
export interface Design {
  title: string;
  credits: DesignCredit[];
  introduction: string;
  steps: Step[];
  blocks: Record<string, DesignBlocksValue>;
  groups: DesignGroup[];
  feelings: string[];
  sections: DesignSection[];
  playable: boolean;
  cannot_play: DesignBlock[];
  verdict: string;
  variant: Variant | null;
  played_steps: Step[];
  warnings: string[];
}

/**
 * `known` is false for a block that is not in our table.
 */
export interface DesignBlock {
  id: string;
  name: string;
  known: boolean;
}

/**
 * A row under the title, such as Players or Made by.
 */
export interface DesignCredit {
  label: string;
  text: string;
}

export interface DesignGroup {
  id: string;
  name: string;
  blocks: DesignBlock[];
}

/**
 * `html` is safe to put in a page and fetches nothing. `text` is plain.
 */
export interface DesignSection {
  title: string;
  role: "blocks" | "feelings" | "materials" | "other" | "state" | "steps";
  text: string;
  html: string;
}

/**
 * `kept` counts what the games keep for it. `hosts` is the laptop's room, for the host.
 */
export interface DeviceSummary {
  link: string;
  rooms: string[];
  kept: number;
  has_nights: boolean;
  hosts: string | null;
}

/**
 * `player` is the seat whose secrets are shown, and `pass_to` the one to hand the device to.
 *
 * `requests` and `bans` are for the owner. `progress` is for whoever has no running table of
 * their own. `refused_seat` is the one that was last asked for, if it was not given.
 */
export interface DeviceView {
  device: number;
  seats: number[];
  player: number | null;
  pass_to: number | null;
  asks_for: number | null;
  refused_seat: number | null;
  may_rename: boolean;
  may_make_face: boolean;
  may_react: boolean;
  bans: number;
  table: number | null;
  may: ("join" | "pause" | "run-room" | "take-controls")[];
  requests: SeatRequest[];
  progress: TableProgress[];
  words: string[];
}

/**
 * A command. Sent again with the same `id`, it is answered again but applied once.
 */
export interface Do {
  type: "do";
  id: string;
  command: RoomCommand;
}

/**
 * The command is stored, and a view that shows it has been sent.
 */
export interface Done {
  type: "done";
  id: string;
}

/**
 * A draft that was ended early is not judged, and has no `passes`.
 */
export interface DraftReport {
  pupils: ReportedPupil[];
}

/**
 * `seen` is every hand that has reached the viewer, one a round, the present one last.
 *
 * `automatic` lists the picks so far that the clock or a stand-in bot made.
 */
export interface DraftView {
  type: "draft-view";
  variant: Variant;
  round: number;
  passing: "left" | "right";
  seats: SeatView[];
  seat: number | null;
  hand: string[];
  seen: string[][];
  pick: string | null;
  deadline: number | null;
  outcome: Outcome | null;
  may: "pick-card"[];
  automatic: AutomaticPick[];
}

export interface DropDeck {
  type: "drop-deck";
  number: number;
}

/**
 * A surface's edits from number `first`. With `whole`, they replace all that was known.
 */
export interface Edits {
  type: "edits";
  surface: string;
  first: number;
  edits: number[][];
  whole: boolean;
}

/**
 * Stop the game of that number, with a result. One in which nothing was played is closed.
 */
export interface EndGame {
  type: "end-game";
  game: number;
}

/**
 * End a turn that has no timer, or give up one that lacks a Host or a guesser.
 *
 * One that has not begun is skipped.
 */
export interface EndTurn {
  type: "end-turn";
  turn: number;
}

/**
 * `bot` is true of a seat that a bot held at the end, its own or a person's.
 */
export interface Entrant {
  name: string;
  bot: boolean;
}

export interface Exhibit {
  surface: string;
  material: Material;
  word: string;
  maker: string;
  result: ("guessed" | "missed" | "stolen") | null;
  votes: number;
}

/**
 * The face-up card, for the Host's eyes. `points` are doubled under the Wheel.
 */
export interface FaceView {
  word: string;
  accept: string[];
  forbidden: string[];
  question: string | null;
  points: Partial<Record<Activity, number>>;
}

/**
 * The other side doubts a clue. No `foul` withdraws the flag.
 */
export interface FlagCard {
  type: "flag-card";
  turn: number;
  card: number;
  foul: Foul | null;
}

/**
 * `tables` go with those of the result, and each is in its game's own form.
 */
export interface GameReport {
  code: string;
  started: number;
  tables: unknown[];
  result: GameResult;
}

/**
 * `average` leaves out bots, and is given where there were several tables.
 *
 * `for_class` says that its report is worth offering.
 */
export interface GameResult {
  tables: TableResult[];
  average: number | null;
  for_class: boolean;
  listing: PastGame;
}

export interface GameSummary {
  players: SummaryPlayer[];
  sides: SummarySide[];
  winners: number[];
  target: number | null;
  awards: Award[];
}

/**
 * A typed clue. A doubtful one, such as one that shares the word's root, needs `insist`.
 */
export interface GiveClue {
  type: "give-clue";
  turn: number;
  card: number;
  text: string;
  insist?: boolean;
}

export interface GiveControls {
  type: "give-controls";
  player: number;
}

/**
 * The socket closes next. Reconnect only if `retry` is true.
 */
export interface Goodbye {
  type: "goodbye";
  reason: Reason;
  retry: boolean;
}

/**
 * `close` is true for the Host alone, until the turn is reviewed.
 */
export interface GuessView {
  number: number;
  player: number;
  text: string;
  close: boolean;
}

/**
 * From the TV that made the room: give it for good to a device, which needs no seat.
 */
export interface HandControls {
  type: "hand-controls";
  device: number;
}

export interface HandSeat {
  type: "hand-seat";
  player: number;
  device: number;
}

export interface HandSeatToBot {
  type: "hand-seat-to-bot";
  player: number;
}

/**
 * The first message. The token is the device: random, made by the client, and kept secret.
 */
export interface Hello {
  type: "hello";
  code: string;
  token: string;
  tv?: boolean;
  patches?: boolean;
}

/**
 * Take every line that reads just so out of the room's games, whoever typed it.
 */
export interface HideLine {
  type: "hide-line";
  text: string;
}

/**
 * A line or, with a `surface`, a picture. `by` is a player's name.
 */
export interface Hideable {
  by: string | null;
  text: string | null;
  surface: string | null;
}

/**
 * `turns` are each side's. With no `turn_time`, the Host ends the turn.
 */
export interface HouseRules {
  turns: number;
  turn_time: number | null;
}

export interface IceServer {
  type: "ice-server";
  urls: string[];
  username: string;
  credential: string;
}

/**
 * `far_url` is the link through the tunnel. While `sharing`, null means that it is down.
 *
 * `local` says that `join_url` works only on this network. `networks` are for the host to choose.
 */
export interface Invitation {
  join_url: string;
  local: boolean;
  sharing: boolean;
  far_url: string | null;
  networks: Network[];
}

/**
 * The links to the room are not what they were. `GET api/rooms/{code}/invite` has them.
 */
export interface InviteChanged {
  type: "invite-changed";
}

/**
 * Take a seat. A device that joins again holds one more.
 */
export interface Join {
  type: "join";
  name: string;
  language?: string;
}

/**
 * Between turns a latecomer joins a team, or a player crosses to one that is two short.
 */
export interface JoinSide {
  type: "join-side";
  turn: number;
  player: number;
  side: number;
}

export interface JudgeSteal {
  type: "judge-steal";
  turn: number;
  card: number;
  right: boolean;
}

/**
 * `printed` holds what a price was before a suggested one took its place.
 */
export interface KeptCard {
  word: string;
  points: Partial<Record<Activity, number>>;
  question?: string | null;
  accept?: string[];
  forbidden?: string[];
  language?: string;
  deck?: string | null;
  authors?: number[];
  printed?: Partial<Record<Activity, number>>;
}

export interface KeptGame {
  started: number;
  result: GameResult;
}

export interface LabDone {
  type: "lab-done";
  report: LabReport;
}

/**
 * `scores` has no gaps from the lowest seen to the highest.
 *
 * `score_spread` is their standard deviation.
 */
export interface LabFindings {
  variant: Variant;
  games: number;
  seed: number;
  fair_share: number;
  shared_wins: number;
  mean_score: number;
  score_spread: number;
  seats: LabStanding[];
  bots: LabStanding[];
  scores: LabScore[];
  first_picks: LabFirstPick[];
  skill: LabSkill;
}

/**
 * Of the cards with this number in opening hands, how many were the first pick.
 */
export interface LabFirstPick {
  number: number;
  offered: number;
  picked: number;
  rate: number;
}

/**
 * `for_room` is the variant as a room takes it. `too_long` says why it would not be run.
 */
export interface LabPreview {
  steps: Step[];
  for_room: Variant;
  seconds: number;
  too_long: Reason | null;
}

export interface LabProgress {
  type: "lab-progress";
  played: number;
  games: number;
}

export interface LabReport {
  findings: LabFindings;
  standard: LabFindings | null;
}

/**
 * The fraction of all players' final scores that came to `points`.
 */
export interface LabScore {
  points: number;
  share: number;
}

/**
 * `ranges` has the lowest and highest value of each setting that is a number.
 */
export interface LabSetup {
  standard: Variant;
  ranges: Record<string, LabSetupRangesValue>;
}

/**
 * One planner among random players.
 *
 * `edge` is how far its win share gets from a fair one (0: all luck) to every game (1).
 */
export interface LabSkill {
  games: number;
  win_share: number;
  interval: [number, number];
  edge: number;
}

/**
 * How a bot did in `seats`, on average a seat. `interval` is the win share's, at 95%.
 */
export interface LabStanding {
  bot: BotName;
  seats: number[];
  win_share: number;
  interval: [number, number];
  mean_score: number;
}

export interface LabStopped {
  type: "lab-stopped";
  reason: Reason;
}

/**
 * With `compare`, the same bots also play the standard rules.
 */
export interface LabWish {
  variant: Variant;
  bots: BotName[];
  games: number;
  seed: number;
  compare: boolean;
}

/**
 * The owner's newest correction of a closed turn. `number` counts them.
 */
export interface LateCorrection {
  number: number;
  turn: number;
  word: string;
  result: "guessed" | "missed" | "stolen";
  points: number;
}

/**
 * Let removed devices back in, and others choose their names and faces again.
 */
export interface LiftBans {
  type: "lift-bans";
}

/**
 * The next game as it would start now. `obstacle` says what to change first.
 *
 * `last_result` is the game that `return-to-result` would show.
 */
export interface LobbyView {
  next_game: number;
  obstacle: Reason | null;
  last_result: number | null;
  past: PastGame[];
  neutral: number | null;
  decks: DeckView[];
  cards: number;
  cards_a_game: number;
  target: number;
  packs: PackView[];
  partner_team: number | null;
  tables: TablePlan[];
}

export interface Lock {
  type: "lock";
  locked: boolean;
}

export interface LookAtCard {
  type: "look-at-card";
  turn: number;
  card: number;
}

/**
 * A room numbers its faces from 1. Views hold only the number.
 */
export interface MadeFace {
  number: number;
  portrait: Portrait;
}

export interface MakeFace {
  type: "make-face";
  player: number;
  portrait: Portrait;
}

export interface MakeGesture {
  type: "make-gesture";
  turn: number;
  card: number;
  gesture: Gesture;
}

export interface MakeGuess {
  type: "make-guess";
  turn: number;
  card: number;
  text: string;
}

/**
 * The Host's "Got it": for a shouted answer, or for the typed guess of that `number`.
 */
export interface MarkGuessed {
  type: "mark-guessed";
  turn: number;
  card: number;
  number?: number | null;
}

/**
 * Game time is `(paused_at ?? now) - paused_for`, and every time in a table is game time.
 */
export interface MatchView {
  number: number;
  team_names: string[];
  tables: number;
  over: boolean;
  paused: ("asked" | "outage" | "waiting") | null;
  paused_at: number | null;
  paused_for: number;
  game: GameId;
}

/**
 * A frame of the call: a picture, or a moment of sound. Confirm it with `ask-media`.
 */
export interface Media {
  type: "media";
  number: number;
  kind: "audio" | "video";
  data: string;
}

/**
 * One more `send-media` has arrived, whatever became of it.
 */
export interface MediaTaken {
  type: "media-taken";
}

/**
 * A person or a bot. `bot` is also set while one stands in for a person.
 *
 * Someone with neither `device` nor `bot` has left. `face` is the number of the one that
 * they made, if they did.
 */
export interface MemberView {
  id: number;
  name: string;
  device: number | null;
  online: boolean;
  bot: string | null;
  team: number;
  sitting_out: boolean;
  face: number | null;
  muted: boolean;
  words: number;
}

/**
 * Accept the score pad, and go to the next turn or the result.
 */
export interface MoveOn {
  type: "move-on";
  turn: number;
}

export interface Mute {
  type: "mute";
  player: number;
  muted: boolean;
}

/**
 * Before the timer is turned or, if the Host has left, for the remaining cards.
 */
export interface NameHost {
  type: "name-host";
  turn: number;
  host: number;
}

/**
 * One of this machine's addresses. `unlikely` marks a VPN's or a virtual machine's.
 */
export interface Network {
  address: string;
  adapter: string;
  unlikely: boolean;
}

/**
 * The body of `POST api/rooms`. The caller's token becomes the owner's.
 */
export interface NewRoom {
  tv: boolean;
  language: string;
  settings: ChangeSettings | null;
}

/**
 * `code` is the one that the room had. `games` are in the order played.
 */
export interface Night {
  id: string;
  code: string;
  games: KeptGame[];
}

/**
 * `line` is a line of the file or a row of the sheet, from 1, or None for the whole deck.
 */
export interface Note {
  line: number | null;
  kind: "doubtful" | "merged" | "skipped";
  text: string;
  code: string;
  details: Record<string, NoteDetailsValue>;
}

/**
 * While the sand runs, the answer that a player would give. It replaces their last one.
 */
export interface NoteSteal {
  type: "note-steal";
  turn: number;
  card: number;
  text: string;
}

/**
 * `usual` are a new card's prices. `address` is the server's, as other devices reach it.
 */
export interface OpenDeck {
  info: DeckInfo;
  address: string;
  usual: Partial<Record<Activity, number>>;
  cards: KeptCard[];
}

/**
 * `players` is the largest table that can play it, if any can.
 */
export interface OpenedDesign {
  design: Design;
  players: number | null;
}

/**
 * How a game ended. `scores` and `winners` go by seat or by side, as the game counts.
 */
export interface Outcome {
  scores: number[];
  winners: number[];
  reason: string;
}

export interface OverView {
  type: "over";
  outcome: Outcome;
  awards: Award[];
}

export interface PackView {
  id: "de" | "es" | "fr" | "junior" | "pt" | "standard" | "tricky";
  cards: number;
}

/**
 * A turn on the score pad, with what each side earned in it. A skipped one has no Host.
 */
export interface PadLine {
  side: number;
  host: number | null;
  wheel: Sector | null;
  guessed: number;
  points: number[];
}

/**
 * `percent` is how far it has got with studying. It guesses from a list of so many `words`.
 *
 * Of the `own_cards` in custom decks, it has `own_listed` in that list, and clues for `own_clued`.
 */
export interface PartnerStatus {
  sight: "download-failed" | "not-installed" | "ready" | "stopped" | "studying";
  percent: number;
  cannot: Partial<Record<Activity, PartnerStatusCannotValue>>;
  words: number;
  own_cards: number;
  own_listed: number;
  own_clued: number;
}

/**
 * `missed` counts the different words that their own side did not guess.
 */
export interface PartyReport {
  words: ReportedWord[];
  missed: number;
}

/**
 * `turn` counts from 1; past `turns` it is a tie-break. `stop` is a place in `sectors`.
 *
 * `missing` says what the turn lacks, now that someone has left. `next_side` steals and keeps the
 * score. `contenders` are the sides that play this round: in a tie-break, only the tied ones.
 * `last_round` is true once the owner has called it, which lowers `turns` and `target`.
 * `notes` reach the stealing side alone.
 */
export interface PartyView {
  type: "party-view";
  style: Style;
  sides: SideView[];
  neutral: number | null;
  target: number | null;
  turn: number;
  turns: number;
  side: number;
  host: number | null;
  guessers: number[];
  missing: ("host" | "players") | null;
  sectors: Sector[];
  stop: number | null;
  slots: SlotView[];
  pad: PadLine[];
  phase: AppointingView | ReadyView | PerformingView | StealingView | ReviewingView | OverView;
  offers: PartyMove[];
  owner_offers: PartyMove[];
  late_correction: LateCorrection | null;
  house: HouseRules;
  next_side: number;
  contenders: number[];
  last_round: boolean;
  partner: number | null;
  notes: StealNoted[];
  audience_offers: PartyMove[];
}

export interface PassCard {
  type: "pass-card";
  turn: number;
  card: number;
}

/**
 * `tables` are those that have a result, and so a record. Some may have `ended_early`.
 */
export interface PastGame {
  number: number;
  tables: number[];
  ended_early: number[];
  game: GameId;
}

/**
 * `next_side` had the steals. Only the owner has any `offers`.
 */
export interface PastTurn {
  turn: number;
  next_side: number;
  slots: SlotView[];
  offers: CorrectCard[];
}

/**
 * The next view, as a JSON Patch (RFC 6902) to the last one's `you`, `table` and `room`.
 */
export interface Patch {
  type: "patch";
  ops: PatchOperation[];
}

export interface PatchOperation {
  op: "add" | "remove" | "replace";
  path: string;
  value?: unknown;
}

export interface Pause {
  type: "pause";
}

/**
 * `gestures` counts up, so that the same gesture made twice shows twice.
 *
 * A turn with no timer has no `ends`.
 */
export interface PerformingView {
  type: "performing";
  began: number;
  ends: number | null;
  face_up: number | null;
  face: FaceView | null;
  gesture: Gesture | null;
  gestures: number;
}

/**
 * Keep a card of this round's hand. It can be changed until the last player has picked.
 */
export interface PickCard {
  type: "pick-card";
  round: number;
  card: string;
}

/**
 * `sent` comes back in the `pong`, for setting the client's clock.
 */
export interface Ping {
  type: "ping";
  sent: number;
}

/**
 * A move in the game of that number.
 */
export interface Play {
  type: "play";
  game: number;
  move:
    | JoinSide
    | NameHost
    | SpinWheel
    | TurnTimer
    | LookAtCard
    | Announce
    | AddSecondWord
    | GiveClue
    | MakeGesture
    | MakeGuess
    | MarkGuessed
    | PassCard
    | EndTurn
    | FlagCard
    | Confer
    | NoteSteal
    | AnswerSteal
    | JudgeSteal
    | DeclineSteal
    | CloseSteals
    | CorrectCard
    | VoteForPiece
    | SkipReveal
    | CallLastRound
    | MoveOn
    | PickCard;
}

export interface Pong {
  type: "pong";
  sent: number;
  now: number;
}

/**
 * A surface's edits, which the server does not interpret. So no photograph can be a face.
 */
export interface Portrait {
  material: Material;
  edits: number[][];
}

/**
 * One activity of one card. `seconds` is the mean of the tries that were guessed.
 */
export interface PriceLine {
  activity: Activity;
  tries: number;
  guessed: number;
  stolen: number;
  seconds: number | null;
  verdict: ("too-easy" | "too-hard") | null;
  printed: number;
  price: number;
  suggested: number;
}

/**
 * `cards` are those with something to say.
 *
 * `changes` counts the prices that applying would change, and `applied` those that now differ
 * from the printed ones.
 */
export interface PriceReport {
  turns: number;
  cards_seen: number;
  enough: number;
  changes: number;
  applied: number;
  cards: CardFinding[];
}

/**
 * Each game adds its options. Without them, it is printed as it is in the box.
 */
export interface PrintOrder {
  paper?: "a4" | "letter";
  backs?: boolean;
  game: GameId;
  deck?: string | null;
  leave_out?: boolean;
  house?: PrintedRules;
  variant?: Variant;
}

export interface PrintedRules {
  turns: number;
  turn_time: number | null;
  teams: number;
}

export interface React {
  type: "react";
  reaction: Reaction;
}

/**
 * `player` is null for an onlooker, or a shared device that is covered.
 */
export interface Reacted {
  type: "reacted";
  player: number | null;
  reaction: Reaction;
}

export interface ReadyView {
  type: "ready";
}

/**
 * Why something cannot be done: a stable code, English words, and values for other words.
 */
export interface Reason {
  code: string;
  message: string;
  details: Record<string, ReasonDetailsValue>;
}

/**
 * Nothing changed. `id` is the command's, if the message was one and it could be read.
 */
export interface Refusal {
  type: "refusal";
  id: string | null;
  reason: Reason;
}

export interface Relabel {
  revision: number;
  title: string;
  language: string;
}

/**
 * Leave or, from the owner, send someone away with all that they typed.
 */
export interface Remove {
  type: "remove";
  player: number;
}

export interface Rename {
  type: "rename";
  player: number;
  name: string;
}

/**
 * `points` is the estimate of what `card` was worth to the `neighbour`.
 */
export interface ReportedPass {
  round: number;
  kind: "block" | "gift";
  card: string;
  neighbour: string;
  points: number;
}

/**
 * `automatic` counts the picks that the clock or a stand-in bot made.
 */
export interface ReportedPupil {
  name: string;
  passes: ReportedPass[];
  automatic: number;
}

/**
 * A word with no `activity` was passed without being tried.
 *
 * `time` is how long it was performed before it was guessed. A correction leaves that unknown.
 */
export interface ReportedWord {
  turn: number;
  word: string;
  host: string | null;
  activity: Activity | null;
  clues: string[];
  result: "guessed" | "missed" | "stolen";
  time: number | null;
  wrong_guesses: string[];
}

/**
 * Go back to the generated face.
 */
export interface ResetFace {
  type: "reset-face";
  player: number;
}

export interface Resume {
  type: "resume";
}

/**
 * Close the game of that number. One that is unfinished is abandoned.
 */
export interface ReturnToLobby {
  type: "return-to-lobby";
  game: number;
}

/**
 * From the lobby, show the last game's result again, where its score can be corrected.
 */
export interface ReturnToResult {
  type: "return-to-result";
  game: number;
}

export interface ReviewingView {
  type: "reviewing";
  corrections: CardCorrected[];
  next: "result" | "tie-break" | "turn";
  skipped: boolean;
}

export interface RoomMade {
  code: string;
}

/**
 * `lobby` is null while a game is running. `owner` is a device.
 *
 * `claimable` is true of a room that a TV made and has not given to anyone for good.
 * `blanked` are the surfaces that the owner has hidden. `erasures` goes up whenever typed text
 * is taken out, so that a screen fetches again what it holds of a finished game.
 */
export interface RoomView {
  code: string;
  owner: number;
  locked: boolean;
  claimable: boolean;
  blanked: string[];
  erasures: number;
  members: MemberView[];
  settings: Settings;
  match: MatchView | null;
  lobby: LobbyView | null;
}

export interface RulesShown {
  type: "rules-shown";
  on: boolean;
}

export interface SeatRequest {
  device: number;
  player: number;
}

/**
 * `kept` is in the order picked. `picked` says whether, never what.
 */
export interface SeatView {
  player: number;
  kept: string[];
  tally: Tally;
  picked: boolean;
}

/**
 * A frame of the performer's call, for the server to relay: a picture, or a moment of sound.
 */
export interface SendMedia {
  type: "send-media";
  kind: "audio" | "video";
  data: string;
}

export interface SetTeam {
  type: "set-team";
  player: number;
  team: number;
}

/**
 * Each game adds its own. In a `classroom`, names and the controls stay with the owner.
 *
 * There is one of `team_names` for each of the `teams`.
 * A `classroom` masks rude words whatever `mask_rude` says.
 */
export interface Settings {
  team_names: string[];
  classroom: boolean;
  teams: number;
  mask_rude: boolean;
  game: GameId;
  youngest: number | null;
  neutral: number | null;
  place: "apart" | "together";
  style: Style;
  builtin_deck: boolean;
  guest_words: boolean;
  language: string;
  shortage: "reshuffle" | "top-up";
  packs: ("de" | "es" | "fr" | "junior" | "pt" | "standard" | "tricky")[];
  juniors: number[];
  turns: number;
  turn_time: number | null;
  partner: boolean;
  variant: Variant;
  seats: number;
  bots: BotName[];
  pick_time: number | null;
}

export interface SharedDeck {
  title: string;
  language: string;
  cards: KeptCard[];
}

/**
 * The first row is the header.
 */
export interface Sheet {
  title: string;
  rows: (string | number)[][];
}

/**
 * The owner starts or stops the animation of the rules, on the TV or else on every phone.
 */
export interface ShowRules {
  type: "show-rules";
  on: boolean;
}

export interface ShuffleTeams {
  type: "shuffle-teams";
}

/**
 * A side that is one seat has no `team`.
 */
export interface SideResult {
  team: string | null;
  players: Entrant[];
  score: number;
  won: boolean;
}

/**
 * `team` is the lobby team, which gives the side its name and colour.
 *
 * `players` are those in play. `away` have left or sit out.
 */
export interface SideView {
  team: number;
  players: number[];
  score: number;
  away: number[];
}

/**
 * Call signalling for one device or, from the performer with no `to`, for all.
 */
export interface Signal {
  type: "signal";
  to: number | null;
  data: string;
}

/**
 * Call signalling from a device, as it was sent.
 */
export interface Signalled {
  type: "signalled";
  sender: number;
  data: string;
}

/**
 * Stay out of the next game. Coming back in also takes a seat back from a bot.
 */
export interface SitOut {
  type: "sit-out";
  player: number;
  out: boolean;
}

export interface SkipReveal {
  type: "skip-reveal";
  turn: number;
}

/**
 * One of the five cards. `word` is null until everyone may know it.
 *
 * `worth` is what a guess or steal earns, and `points` what the card has earned. `overruled`
 * holds those of the `clues` that the Host gave in spite of a warning. `took` is how long the
 * clue ran before it was guessed. `best_wrong` is empty until the turn is reviewed.
 */
export interface SlotView {
  word: string | null;
  activity: Activity | null;
  material: Material | null;
  question: string | null;
  clues: string[];
  overruled: string[];
  words_left: number;
  guesses: GuessView[];
  worth: number;
  result: ("guessed" | "missed" | "stolen") | null;
  points: number;
  guessed_by: number | null;
  flag: Foul | null;
  steal: ("answered" | "open" | "settled") | null;
  steal_answer: string | null;
  final: boolean;
  answered_by: number | null;
  took: number | null;
  best_wrong: GuessView[];
  votes: number[];
}

export interface SpinWheel {
  type: "spin-wheel";
  turn: number;
}

/**
 * Start the room's game of that number, from the lobby or as a rematch.
 */
export interface Start {
  type: "start";
  game: number;
}

/**
 * A note is judged only later, so a masked one keeps what was typed. No view holds that.
 */
export interface StealNoted {
  type: "steal-noted";
  card: number;
  player: number;
  text: string;
  unmasked?: string | null;
}

export interface StealingView {
  type: "stealing";
  conference: ConferenceLine[];
  judges: number[];
}

/**
 * One numbered step of a rules sheet. The title has no full stop.
 */
export interface Step {
  title: string;
  text: string;
}

/**
 * The database has gone away or come back. After a `welcome` it is taken to be working.
 */
export interface StorageChanged {
  type: "storage-changed";
  working: boolean;
}

/**
 * `props`: real paper, clay and wire, not the screen's. `typing`: guesses, clues and steals
 * can be typed. `calls`: mime, hum and clown go by camera and microphone.
 */
export interface Style {
  activities: Activity[];
  props: boolean;
  typing: boolean;
  calls: boolean;
}

export interface SummaryPlayer {
  id: number;
  name: string;
  portrait: Portrait | null;
}

/**
 * With two or three players a side has no `name`, and goes by its players'.
 */
export interface SummarySide {
  team: number;
  name: string | null;
  players: number[];
  score: number;
}

/**
 * `names` go by seat. `debrief` is a `Debrief`, which only a worker imports, for its numpy.
 */
export interface TableDebrief {
  names: string[];
  variant: Variant;
  debrief: unknown;
}

export interface TablePlan {
  people: number[];
  bots: number;
}

/**
 * One of a class's tables. The lists go by seat.
 */
export interface TableProgress {
  players: number[];
  round: number;
  picked: boolean[];
  points: number[];
  outcome: Outcome | null;
}

export interface TableResult {
  table: number;
  sides: SideResult[];
  ended_early: boolean;
}

/**
 * For whoever made the room, or lost the controls by going away.
 */
export interface TakeControls {
  type: "take-controls";
}

/**
 * A score, with the cards that made the colour and those that made each run.
 */
export interface Tally {
  points: number;
  colour: string[];
  runs: string[][];
}

/**
 * The performer's edits, numbered from `first`. Any that the server has already are skipped.
 *
 * `late` ones were made while the line was down, and are taken after the surface's turn.
 */
export interface Touch {
  type: "touch";
  surface: string;
  first: number;
  edits: number[][];
  late?: boolean;
}

/**
 * Deal five cards face down and let the sand run.
 */
export interface TurnTimer {
  type: "turn-timer";
  turn: number;
}

/**
 * On a shared device: show this seat's secrets, or nobody's.
 */
export interface Uncover {
  type: "uncover";
  player: number | null;
}

/**
 * Copy a kept deck into the room. Later edits need it to be used again.
 */
export interface UseDeck {
  type: "use-deck";
  deck: string;
}

/**
 * Without `players` a table seats three or four; without `colours` there is one a player.
 */
export interface Variant {
  players: number | null;
  colours: number | null;
  numbers: number;
  "hand-size": number;
  "run-length": number;
  "colour-points": number;
  "run-points": number;
  runs: "any-colour" | "one-colour";
  direction: "alternate" | "left" | "right";
}

/**
 * The present, whole. `room` is left out when it is the same as in the last view.
 */
export interface View {
  type: "view";
  you: DeviceView;
  table: (PartyView | DraftView) | null;
  room?: RoomView | null;
}

/**
 * A player's one vote of the turn, which may be moved.
 */
export interface VoteForPiece {
  type: "vote-for-piece";
  turn: number;
  card: number;
}

/**
 * Ask for the whole of one of this turn's surfaces. New edits reach everyone unasked.
 */
export interface Watch {
  type: "watch";
  surface: string;
}

/**
 * The answer to `hello`. A page whose own `build` differs reloads itself.
 */
export interface Welcome {
  type: "welcome";
  build: string;
  join_url: string;
  now: number;
}

export interface Workbook {
  sheets: Sheet[];
}
