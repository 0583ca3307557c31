// Generated from pisti_protocol by `npm run types`.

export interface Protocol {
  reason: Reason;
  advice: Advice;
  answer_advice: AnswerAdvice;
  mistake: Mistake;
  judged_play: JudgedPlay;
  judged_answer: JudgedAnswer;
  judgement: Judgement;
  review: Review;
  house_rules: HouseRules;
  options: Options;
  event_plan: EventPlan;
  setup: Setup;
  ping: Ping;
  watch_lobby: WatchLobby;
  watch: Watch;
  watch_event: WatchEvent;
  unwatch: Unwatch;
  watch_seat: WatchSeat;
  for_seat: ForSeat;
  sit: Sit;
  open: Open;
  play_now: PlayNow;
  learn: Learn;
  play_daily: PlayDaily;
  replay_deck: ReplayDeck;
  at_table: AtTable;
  configure: Configure;
  fill: Fill;
  move: Move;
  remove: Remove;
  readmit: Readmit;
  leave: Leave;
  reclaim: Reclaim;
  pause: Pause;
  pace: Pace;
  ready: Ready;
  unready: Unready;
  change_partners: ChangePartners;
  play: Play;
  answer: Answer;
  ask_hint: AskHint;
  ask_coach: AskCoach;
  say: Say;
  player: Player;
  new_recovery_code: NewRecoveryCode;
  notice: Notice;
  new_report: NewReport;
  quote: Quote;
  report: Report;
  reports: Reports;
  act: Act;
  log_entry: LogEntry;
  log: Log;
  sanctioned: Sanctioned;
  sanctions: Sanctions;
  day: Day;
  figures: Figures;
  login: Login;
  recovery: Recovery;
  password: Password;
  password_change: PasswordChange;
  proof: Proof;
  device: Device;
  devices: Devices;
  guest_offer: GuestOffer;
  me: Me;
  privacy: Privacy;
  daily_deck: DailyDeck;
  event_round: EventRound;
  event_deck: EventDeck;
  occasion: Occasion;
  own_deck: OwnDeck;
  daily_place: DailyPlace;
  daily: Daily;
  new_engine: NewEngine;
  token: Token;
  new_token: NewToken;
  engine: Engine;
  engines: Engines;
  own_engine: OwnEngine;
  own_engines: OwnEngines;
  event_summary: EventSummary;
  event_view: EventView;
  own_event: OwnEvent;
  event_place: EventPlace;
  next_event: NextEvent;
  event_seat: EventSeat;
  event_part: EventPart;
  event_update: EventUpdate;
  events: Events;
  event_order: EventOrder;
  entry_choice: EntryChoice;
  event_admission: EventAdmission;
  tables_event: TablesEvent;
  deck_commit: DeckCommit;
  open_deck: OpenDeck;
  deck_commits: DeckCommits;
  table_play: TablePlay;
  score_line: ScoreLine;
  score_card: ScoreCard;
  placing: Placing;
  rating: Rating;
  rating_change: RatingChange;
  rated_place: RatedPlace;
  rating_changes: RatingChanges;
  leaderboard: Leaderboard;
  sheet_line: SheetLine;
  game_result: GameResult;
  past_game: PastGame;
  deal_result: DealResult;
  invite: Invite;
  taken_over: TakenOver;
  reclaimed: Reclaimed;
  unseated: Unseated;
  joined: Joined;
  listing: Listing;
  new_name: NewName;
  typed_code: TypedCode;
  admission: Admission;
  invitation: Invitation;
  invitations: Invitations;
  transfer_code: TransferCode;
  recorded_seat: RecordedSeat;
  stored_deal: StoredDeal;
  totals: Totals;
  history: History;
  profile: Profile;
  contact: Contact;
  contacts: Contacts;
  table_choice: TableChoice;
  delivery: Delivery;
  site: Site;
  welcome: Welcome;
  pong: Pong;
  status: Status;
  lobby_page: LobbyPage;
  whereabouts: Whereabouts;
  seat_state: SeatState;
  reminder: Reminder;
  seated: Seated;
  audience: Audience;
  table_update: TableUpdate;
  closed: Closed;
  hint: Hint;
  chat_line: ChatLine;
  chat: Chat;
  contacts_changed: ContactsChanged;
  invited: Invited;
  error: Error;
  steps: Steps;
  trend_point: TrendPoint;
  habit_cost: HabitCost;
  trend: Trend;
  progress: Progress;
  puzzle: Puzzle;
  puzzles: Puzzles;
  puzzle_answer: PuzzleAnswer;
  puzzle_verdict: PuzzleVerdict;
  stock_puzzle: StockPuzzle;
  client_message:
    | Ping
    | WatchLobby
    | Watch
    | WatchEvent
    | Unwatch
    | WatchSeat
    | Sit
    | Open
    | PlayNow
    | Learn
    | PlayDaily
    | ReplayDeck
    | Configure
    | Fill
    | Move
    | Remove
    | Readmit
    | Leave
    | Reclaim
    | Pause
    | Pace
    | Ready
    | Unready
    | ChangePartners
    | Play
    | Answer
    | AskHint
    | AskCoach
    | Say;
  server_message:
    | Welcome
    | Pong
    | Status
    | LobbyPage
    | Whereabouts
    | Reminder
    | Seated
    | TableUpdate
    | Audience
    | Closed
    | Hint
    | Chat
    | ContactsChanged
    | Invited
    | Notice
    | EventUpdate
    | EventSeat
    | Error;
}
/**
 * A fact about one card in a position, for the page to put into words.
 */
export interface Reason {
  kind:
    | 'pisti'
    | 'capture'
    | 'jack_capture'
    | 'spends_jack'
    | 'keeps_jack'
    | 'leaves_pile'
    | 'jack_on_empty'
    | 'rank_gone'
    | 'rank_held'
    | 'pair'
    | 'next_lacks'
    | 'risks_pisti'
    | 'gives_points'
    | 'unseen'
    | 'true_claim'
    | 'bluff';
  count: number;
}
export interface Advice {
  card: string;
  /**
   * Expected points for the whole deal if this card is played: own side minus the others.
   */
  points: number;
  reason: Reason;
  /**
   * The card is laid face down.
   */
  claim: boolean;
}
export interface AnswerAdvice {
  /**
   * The answer to give.
   */
  challenge: boolean;
  /**
   * The points that this claim is expected to add to the side's margin.
   */
  if_believed: number;
  if_challenged: number;
  /**
   * From 0 to 1.
   */
  lie_chance: number;
  /**
   * How many cards could make the claim true, for all that the seat knows. With none, it is impossible.
   */
  unseen: number;
  /**
   * One of those was not unseen at all: it lay under the stock, and came to the claimer as the dealer.
   */
  claimer_held: boolean;
}
export interface Mistake {
  /**
   * How many cards had been played before this one.
   */
  ply: number;
  played: Advice;
  better: Advice;
  cost: number;
}
export interface JudgedPlay {
  ply: number;
  card: string;
  claim: boolean;
  /**
   * Every card that the seat held, best first. Where it could claim, also the best card to lay face
   * down, and the one that it did.
   */
  cards: Advice[];
  /**
   * The best card's points minus the played card's. A lie or a pass is free where Hard mixes the two.
   */
  lost: number;
  /**
   * Where it could claim: what each move would have lost. A face-down card has a `?` after it.
   */
  losses: {
    [k: string]: number;
  };
  /**
   * The advice that would have saved those points, if any would.
   */
  habit:
    | (
        | 'capture_when_you_can'
        | 'play_from_pairs'
        | 'guard_point_cards'
        | 'play_seen_ranks'
        | 'keep_the_jack'
        | 'notice_passes'
      )
    | null;
  /**
   * The best card and its equals, if each other card would be a mistake and there is another. Else none.
   */
  solutions: string[];
}
export interface JudgedAnswer {
  /**
   * Of the claim.
   */
  ply: number;
  challenged: boolean;
  advice: AnswerAdvice;
  /**
   * Nothing where Hard gives either answer often.
   */
  lost: number;
  mistake: boolean;
}
/**
 * Hard's opinion of one seat's plays, each judged on what the seat could know.
 */
export interface Judgement {
  seat: number;
  plays: JudgedPlay[];
  /**
   * The plays that lost more than Hard's own noise could explain.
   */
  mistakes: Mistake[];
  /**
   * To other seats' claims.
   */
  answers: JudgedAnswer[];
}
/**
 * A judgement, and what it comes to. `mistakes` has none of the plays that do not count.
 */
export interface Review {
  seat: number;
  plays: JudgedPlay[];
  /**
   * The plays that lost more than Hard's own noise could explain.
   */
  mistakes: Mistake[];
  /**
   * To other seats' claims.
   */
  answers: JudgedAnswer[];
  /**
   * The seat's plies that a stand-in played, or that followed a hint; likewise those of its answers.
   */
  uncounted: number[];
  /**
   * How many of the counted moves were a choice: the answers, and the plays with more than one option.
   */
  choices: number;
  /**
   * Over the counted plays and answers.
   */
  points_lost: number;
  /**
   * The side's points in the deal, minus the mean of the other sides'.
   */
  margin: number;
  /**
   * The part of the margin that nobody's errors explain.
   */
  luck: number;
}
/**
 * A preset, and what differs from it. Once checked, each set of rules is written in only one way.
 */
export interface HouseRules {
  rules: 'standard' | 'coffeehouse';
  /**
   * Null for the preset's own.
   */
  jack_pisti: (0 | 20) | null;
  /**
   * Null for the preset's own.
   */
  last_card_pisti: boolean | null;
  open_bottom: boolean;
  bluff: boolean;
}
export interface Options {
  rules: 'standard' | 'coffeehouse';
  /**
   * Null for the preset's own.
   */
  jack_pisti: (0 | 20) | null;
  /**
   * Null for the preset's own.
   */
  last_card_pisti: boolean | null;
  open_bottom: boolean;
  bluff: boolean;
  level: 'easy' | 'medium' | 'hard';
  seats: 2 | 3 | 4;
  partners: boolean;
  /**
   * Null for a game of one deal.
   */
  target: (51 | 101 | 121 | 151 | 201) | null;
  /**
   * Null for the site's own setting.
   */
  turn_seconds: (15 | 30 | 60) | null;
  private: boolean;
}
export interface EventPlan {
  rules: 'standard' | 'coffeehouse';
  /**
   * Null for the preset's own.
   */
  jack_pisti: (0 | 20) | null;
  /**
   * Null for the preset's own.
   */
  last_card_pisti: boolean | null;
  open_bottom: boolean;
  bluff: boolean;
  name: string;
  /**
   * Milliseconds since 1970; null to start by the organiser's word.
   */
  starts_at: number | null;
  rounds: number;
  /**
   * In a round.
   */
  deals: number;
  pairing: 'changing' | 'fixed';
  /**
   * Whether the lobby shows it.
   */
  listed: boolean;
}
export interface Setup {
  /**
   * Who the other chairs are for, in order of play from the host. Of three, the second is the partner.
   *
   * @minItems 1
   * @maxItems 3
   */
  others: ('human' | 'computer')[];
  options: Options;
}
export interface Ping {
  type: 'ping';
}
/**
 * Follow one page of the lobby, and its chat, in place of whatever this socket followed.
 */
export interface WatchLobby {
  type: 'watch_lobby';
  page: number;
}
/**
 * Follow a table, and its chat, in place of whatever this socket followed.
 */
export interface Watch {
  type: 'watch';
  table: string;
  key: string | null;
}
/**
 * Follow an event, and its chat, in place of whatever this socket followed.
 */
export interface WatchEvent {
  type: 'watch_event';
  event: string;
}
/**
 * Follow no table, event or lobby.
 */
export interface Unwatch {
  type: 'unwatch';
}
/**
 * Get reminders of your own seat, beside whatever this socket follows. It does not count as presence.
 */
export interface WatchSeat {
  type: 'watch_seat';
  on: boolean;
}
export interface ForSeat {
  /**
   * Give up a running game at another table, which is otherwise a reason to refuse.
   */
  leave_game: boolean;
}
export interface Sit {
  /**
   * Give up a running game at another table, which is otherwise a reason to refuse.
   */
  leave_game: boolean;
  type: 'sit';
  table: string;
  chair: number;
  key: string | null;
}
/**
 * Host a new table with the menu already answered.
 */
export interface Open {
  /**
   * Give up a running game at another table, which is otherwise a reason to refuse.
   */
  leave_game: boolean;
  type: 'open';
  setup: Setup;
}
export interface PlayNow {
  /**
   * Give up a running game at another table, which is otherwise a reason to refuse.
   */
  leave_game: boolean;
  type: 'play_now';
}
/**
 * Start the guided game.
 */
export interface Learn {
  /**
   * Give up a running game at another table, which is otherwise a reason to refuse.
   */
  leave_game: boolean;
  type: 'learn';
}
/**
 * Start the next of today's decks, or go back to the one that is running.
 */
export interface PlayDaily {
  /**
   * Give up a running game at another table, which is otherwise a reason to refuse.
   */
  leave_game: boolean;
  type: 'play_daily';
}
/**
 * Play a finished deal's deck again from one of its seats, against computers and outside the totals.
 */
export interface ReplayDeck {
  /**
   * Give up a running game at another table, which is otherwise a reason to refuse.
   */
  leave_game: boolean;
  type: 'replay_deck';
  deal: string;
  seat: number;
}
export interface AtTable {
  table: string;
}
export interface Configure {
  table: string;
  type: 'configure';
  setup: Setup;
}
/**
 * Give the empty chairs to computers.
 */
export interface Fill {
  table: string;
  type: 'fill';
}
export interface Move {
  table: string;
  type: 'move';
  chair: number;
}
export interface Remove {
  table: string;
  type: 'remove';
  player: string;
}
/**
 * Undo a `remove`.
 */
export interface Readmit {
  table: string;
  type: 'readmit';
  player: string;
}
export interface Leave {
  table: string;
  type: 'leave';
  occupancy: string;
}
export interface Reclaim {
  table: string;
  type: 'reclaim';
}
export interface Pause {
  table: string;
  type: 'pause';
  paused: boolean;
  /**
   * Who asks. The clock stands until each that asked for the pause has ended it.
   */
  tab: string | null;
}
/**
 * Have the computers play quickly, for as long as you are the table's only person.
 */
export interface Pace {
  table: string;
  type: 'pace';
  quick: boolean;
}
/**
 * Go on to the next deal of a match, or agree to the game that the table shows.
 */
export interface Ready {
  table: string;
  type: 'ready';
  /**
   * The deal whose result is shown, if one is.
   */
  deal: string | null;
  /**
   * `table.terms` as it was shown, so that this cannot agree to a later change.
   */
  terms: number | null;
}
/**
 * Take back a `ready`, so that no game starts while one is changing the table.
 */
export interface Unready {
  table: string;
  type: 'unready';
}
export interface ChangePartners {
  table: string;
  type: 'change_partners';
  change: boolean;
}
/**
 * A deal's id is its own across all games, so `deal` and `ply` name one turn for good.
 */
export interface Play {
  table: string;
  type: 'play';
  deal: string;
  ply: number;
  card: string;
  /**
   * Lay the card face down and claim a pişti, where `deal.stake` allows it.
   */
  claim: boolean;
}
/**
 * Believe or challenge the claim at `ply`.
 */
export interface Answer {
  table: string;
  type: 'answer';
  deal: string;
  ply: number;
  challenge: boolean;
}
/**
 * `ply` is that of the `play` or the `answer` that is due.
 */
export interface AskHint {
  table: string;
  type: 'hint';
  deal: string;
  ply: number;
}
/**
 * In the guided game: a hint for the coach to go by, after which the play still counts.
 */
export interface AskCoach {
  table: string;
  type: 'coach';
  deal: string;
  ply: number;
}
/**
 * One line of chat: `text` or `phrase`.
 */
export interface Say {
  type: 'say';
  room: string | 'lobby';
  id: string;
  text: string | null;
  phrase:
    ('hello' | 'good_luck' | 'well_played' | 'thanks' | 'oops' | 'your_turn' | 'tea' | 'good_game') | null;
}
export interface Player {
  /**
   * Public, and no credential.
   */
  id: string;
  name: string;
  /**
   * Null until they choose one. The page then takes it from the id.
   */
  portrait: number | null;
  /**
   * The name is this player's own username, which nobody else can take.
   */
  verified: boolean;
  /**
   * A program that someone has connected, and no person. It never changes.
   */
  engine: boolean;
}
export interface NewRecoveryCode {
  /**
   * Public, and no credential.
   */
  id: string;
  name: string;
  /**
   * Null until they choose one. The page then takes it from the id.
   */
  portrait: number | null;
  /**
   * The name is this player's own username, which nobody else can take.
   */
  verified: boolean;
  /**
   * A program that someone has connected, and no person. It never changes.
   */
  engine: boolean;
  /**
   * Shown only this once. It resets the password, and is then replaced.
   */
  recovery_code: string;
}
/**
 * What has been done to the reader.
 */
export interface Notice {
  type: 'notice';
  kind: ('mute' | 'ban') | 'reset_name';
  reason: string | null;
  /**
   * How long it lasts from now; 0 once it is lifted.
   */
  seconds: number | null;
  /**
   * It is on the reader's network address, which others may share, and not on the reader.
   */
  network: boolean;
}
export interface NewReport {
  kind: 'line' | 'name' | 'player';
  player: string;
  /**
   * Where it happened. The player's recent lines there are kept as evidence.
   */
  room: string | 'lobby';
  /**
   * In place of `room`: a finished game that the player was in.
   */
  game: string | null;
  line: string | null;
  note: string;
}
export interface Quote {
  id: string;
  at: number;
  text: string | null;
  phrase:
    ('hello' | 'good_luck' | 'well_played' | 'thanks' | 'oops' | 'your_turn' | 'tea' | 'good_game') | null;
  /**
   * A moderator has taken it out of the chat.
   */
  removed: boolean;
}
export interface Report {
  id: string;
  at: number;
  kind: 'line' | 'name' | 'player';
  player: string;
  /**
   * The player's name at the time; null once they have deleted themselves.
   */
  name: string | null;
  /**
   * Who they are now.
   */
  now: Player | null;
  reporter: Player | null;
  note: string;
  room: string | 'lobby';
  game: string | null;
  /**
   * Those of `game`.
   */
  deals: string[];
  line: string | null;
  evidence: Quote[];
}
export interface Reports {
  /**
   * The oldest of those that are open.
   */
  reports: Report[];
  open: number;
}
export interface Act {
  kind: 'remove_line' | 'reset_name' | 'mute' | 'ban' | 'dismiss';
  player: string;
  /**
   * The player is shown it.
   */
  reason: string;
  /**
   * Of a mute or a ban; 0 lifts it.
   */
  minutes: number;
  /**
   * Also the address that they last wrote from, which others may share.
   */
  address_too: boolean;
  room: string | 'lobby';
  line: string | null;
  /**
   * It is closed, with any others about the same thing.
   */
  report: string | null;
}
export interface LogEntry {
  at: number;
  kind:
    | ('remove_line' | 'reset_name' | 'mute' | 'ban' | 'dismiss')
    | ('grant' | 'revoke' | 'export' | 'erase')
    | (
        | 'event_add'
        | 'event_start'
        | 'event_pause'
        | 'event_resume'
        | 'event_skip'
        | 'event_end'
        | 'event_delete'
        | 'event_remove'
        | 'event_strike'
        | 'event_reset_name'
      )
    | 'close_table';
  /**
   * Under their username. Null for the operator. A deleted player has an empty name.
   */
  moderator: Player | null;
  /**
   * Null for an address, a table or a whole tournament.
   */
  player: Player | null;
  reason: string;
  minutes: number | null;
  /**
   * The line or the name that was taken away.
   */
  removed: string | null;
  /**
   * The line, the report, the table or the tournament.
   */
  about: string | null;
  /**
   * The tournament's name.
   */
  title: string | null;
}
export interface Log {
  /**
   * The latest first.
   */
  entries: LogEntry[];
}
export interface Sanctioned {
  player: Player;
  kind: 'mute' | 'ban';
  reason: string | null;
  seconds: number;
}
export interface Sanctions {
  sanctions: Sanctioned[];
}
export interface Day {
  /**
   * In UTC.
   */
  date: string;
  games: number;
  players: number;
  /**
   * Those of `players` who had also played on an earlier day.
   */
  returning: number;
}
export interface Figures {
  here: number;
  /**
   * Oldest first, up to today.
   */
  days: Day[];
}
export interface Login {
  username: string;
  password: string;
}
/**
 * `password` is the new one.
 */
export interface Recovery {
  username: string;
  password: string;
  code: string;
}
export interface Password {
  password: string;
}
export interface PasswordChange {
  password: string;
  new_password: string;
}
/**
 * That an account is one's own: its password, or else its recovery code.
 */
export interface Proof {
  password: string | null;
  code: string | null;
}
export interface Device {
  id: string;
  /**
   * Its User-Agent header.
   */
  agent: string;
  since: number;
  /**
   * Milliseconds since 1970, to within an hour.
   */
  seen: number;
  current: boolean;
}
export interface Devices {
  devices: Device[];
}
/**
 * The guest that this device was before it signed in, whose games and friends can be brought along.
 */
export interface GuestOffer {
  player: Player;
  games: number;
}
export interface Me {
  player: Player;
  /**
   * Null for a guest.
   */
  username: string | null;
  moderator: boolean;
  friend_requests: number;
  guest: GuestOffer | null;
  sanctions: Notice[];
}
/**
 * What the privacy page says of this site in particular.
 */
export interface Privacy {
  contact: string | null;
  keep_days: number | null;
  /**
   * Null while the chat is not answering.
   */
  chat_keep_hours: number | null;
}
export interface DailyDeck {
  day: string;
  /**
   * 0, 1 or 2.
   */
  number: number;
}
export interface EventRound {
  event: string;
  /**
   * From 1.
   */
  round: number;
  rounds: number;
  deals: number;
}
export interface EventDeck {
  event: string;
  /**
   * From 0, across the rounds.
   */
  number: number;
}
/**
 * Such a table is for one game. Nobody may watch it, and it has no rematch.
 */
export interface Occasion {
  daily: DailyDeck | null;
  /**
   * The deal whose deck is played again, outside the totals.
   */
  replay_of: string | null;
  event: EventRound | null;
}
export interface OwnDeck {
  /**
   * A deck is forfeited if its game ended early, or over an hour after its day.
   */
  state: 'new' | 'started' | 'played' | 'forfeited';
  deal: string | null;
  /**
   * Null until it has been judged.
   */
  points_lost: number | null;
}
export interface DailyPlace {
  /**
   * Equal figures share a rank.
   */
  rank: number;
  player: Player;
  /**
   * Over the three decks.
   */
  points_lost: number;
}
export interface Daily {
  day: string;
  /**
   * Until the day turns; null for a past day.
   */
  seconds_left: number | null;
  decks: OwnDeck[];
  /**
   * Days in a row with all decks played, up to this day, or up to the one before while this one runs.
   */
  streak: number;
  /**
   * Once all three decks are played and judged.
   */
  you: DailyPlace | null;
  /**
   * The best 50.
   */
  board: DailyPlace[];
  /**
   * How many have a place.
   */
  players: number;
}
export interface NewEngine {
  username: string;
}
export interface Token {
  token: string;
}
/**
 * Shown only this once.
 */
export interface NewToken {
  token: string;
  player: Player;
}
export interface Engine {
  player: Player;
  owner: Player;
  state: 'free' | 'busy' | 'away';
}
export interface Engines {
  engines: Engine[];
}
export interface OwnEngine {
  player: Player;
  state: 'free' | 'busy' | 'away';
  has_token: boolean;
}
export interface OwnEngines {
  engines: OwnEngine[];
  /**
   * How many an account may have.
   */
  most: number;
}
export interface EventSummary {
  id: string;
  plan: EventPlan;
  phase: 'gathering' | 'playing' | 'break' | 'paused' | 'finished';
  /**
   * The running round, or the last one, from 1; 0 before the first.
   */
  round: number;
  entrants: number;
  /**
   * The operator has it recur.
   */
  every_days: number | null;
  /**
   * If it recurs: the id that always leads to the one that is on or next.
   */
  series: string | null;
  /**
   * Why it is `finished` without having started.
   */
  called_off: ('nobody' | 'lapsed' | 'deleted' | 'skipped' | 'organiser_left') | null;
}
export interface EventView {
  id: string;
  plan: EventPlan;
  phase: 'gathering' | 'playing' | 'break' | 'paused' | 'finished';
  /**
   * The running round, or the last one, from 1; 0 before the first.
   */
  round: number;
  entrants: number;
  /**
   * The operator has it recur.
   */
  every_days: number | null;
  /**
   * If it recurs: the id that always leads to the one that is on or next.
   */
  series: string | null;
  /**
   * Why it is `finished` without having started.
   */
  called_off: ('nobody' | 'lapsed' | 'deleted' | 'skipped' | 'organiser_left') | null;
  /**
   * Empty once it has finished.
   */
  code: string;
  /**
   * Null for the operator's.
   */
  organiser: Player | null;
  /**
   * It will pause once this round is over.
   */
  pausing: boolean;
  /**
   * Nobody has come for its next round. It ends unless someone enters, which an entrant can do again.
   */
  waiting: boolean;
  /**
   * The one that follows it in its series.
   */
  next: NextEvent | null;
  /**
   * Of the round, without those of computers alone.
   */
  tables: number;
  tables_playing: number;
  /**
   * A deck is scored, and opened, once every table has finished it.
   */
  decks_scored: number;
  /**
   * How many lines have a rank; before any has, how many there are.
   */
  places: number;
  /**
   * How many lines the whole standings have.
   */
  lines: number;
  /**
   * Best first; before any score, in order of joining. A socket is sent the first 50.
   */
  standings: EventPlace[];
}
export interface NextEvent {
  event: string;
  starts_at: number;
}
/**
 * A line of the standings: one person, or a fixed pair with the mean of its two scores.
 */
export interface EventPlace {
  /**
   * Null until a deck has been scored, and for someone who has yet to have a seat.
   */
  rank: number | null;
  /**
   * A deleted player's name is empty.
   */
  players: Player[];
  score: number;
  /**
   * Those with a score above 0. More of them win a tie.
   */
  decks_won: number;
  /**
   * Cards that a computer played for them. Fewer of those for each person win a tie that is left.
   */
  stood_in: number;
  /**
   * Decks for which they had no seat.
   */
  missed: number;
  withdrawn: boolean;
  /**
   * They have played a card of a scored deck themselves. Only then is there a cup.
   */
  played: boolean;
}
export interface OwnEvent {
  id: string;
  plan: EventPlan;
  phase: 'gathering' | 'playing' | 'break' | 'paused' | 'finished';
  /**
   * The running round, or the last one, from 1; 0 before the first.
   */
  round: number;
  entrants: number;
  /**
   * The operator has it recur.
   */
  every_days: number | null;
  /**
   * If it recurs: the id that always leads to the one that is on or next.
   */
  series: string | null;
  /**
   * Why it is `finished` without having started.
   */
  called_off: ('nobody' | 'lapsed' | 'deleted' | 'skipped' | 'organiser_left') | null;
  organiser: boolean;
  seat: EventSeat | null;
}
/**
 * Your chair for a round. Take it with `sit`.
 */
export interface EventSeat {
  type: 'event_seat';
  event: string;
  round: number;
  table: string;
  chair: number;
}
/**
 * One player's part in a tournament.
 */
export interface EventPart {
  organiser: boolean;
  /**
   * Null unless they have joined.
   */
  state: ('in' | 'withdrawn' | 'removed') | null;
  /**
   * They have had a seat in some round.
   */
  has_sat: boolean;
  place: EventPlace | null;
  /**
   * While their table of this round is playing.
   */
  seat: EventSeat | null;
  /**
   * With fixed pairs: whom they have asked to be their partner, until that is returned.
   */
  asked: Player | null;
  asking: Player[];
}
export interface EventUpdate {
  type: 'event';
  event: EventView;
  /**
   * Until the next round starts, if it will by itself.
   */
  remaining_ms: number | null;
  you: EventPart;
}
export interface Events {
  /**
   * Unfinished ones, at most 20, the soonest first. The operator's lead in their last hour.
   */
  listed: EventSummary[];
  /**
   * Unfinished ones that the reader organises or is in.
   */
  own: OwnEvent[];
  /**
   * The latest ten that the reader organised or was in.
   */
  past: EventSummary[];
}
export interface EventOrder {
  kind: 'start' | 'pause' | 'resume' | 'end' | 'delete' | 'skip' | 'remove' | 'reset_name';
  /**
   * Whom to remove.
   */
  player: string | null;
}
export interface EntryChoice {
  /**
   * With fixed pairs: two who choose each other are a pair.
   */
  partner: string | null;
}
export interface EventAdmission {
  event: string;
}
export interface TablesEvent {
  /**
   * Null unless the table is, or was, a tournament's.
   */
  event: string | null;
}
export interface DeckCommit {
  /**
   * From 0, across the rounds.
   */
  number: number;
  round: number;
  commit: string;
  open: boolean;
}
export interface OpenDeck {
  /**
   * From 0, across the rounds.
   */
  number: number;
  round: number;
  commit: string;
  open: boolean;
  deck: string[];
  salt: string;
  dealer: number;
  /**
   * Of the tables' margins; null if the tournament ended before the deck was scored.
   */
  mean: number | null;
  tables: TablePlay[];
}
export interface TablePlay {
  deal: string;
  /**
   * Null for a computer.
   */
  seats: (Player | null)[];
  level: 'easy' | 'medium' | 'hard';
  /**
   * The points of seats 0 and 2, minus those of seats 1 and 3.
   */
  margin: number;
  /**
   * By seat: how many of its 12 cards a computer played for its person.
   */
  stood_in: number[];
}
export interface DeckCommits {
  decks: DeckCommit[];
}
export interface ScoreLine {
  deck: number;
  round: number;
  /**
   * Null if they had no seat, or if their table was closed before it came to this deck.
   */
  deal: string | null;
  seat: number | null;
  /**
   * Their side's.
   */
  margin: number | null;
  /**
   * Of all the sides that held those cards.
   */
  mean: number | null;
  stood_in: number;
  /**
   * The margin less the mean. A gain is cut by the share of their 12 cards that a computer played.
   */
  score: number;
}
export interface ScoreCard {
  player: Player;
  lines: ScoreLine[];
}
/**
 * A player's place in a tournament. A private one's id, name and winners are only for its people.
 */
export interface Placing {
  event: string | null;
  name: string | null;
  at: number;
  rank: number;
  places: number;
  winners: Player[];
}
export interface Rating {
  rating: number;
  games: number;
  provisional: boolean;
}
/**
 * The rating just after a game.
 */
export interface RatingChange {
  rating: number;
  games: number;
  provisional: boolean;
  player: string;
  change: number;
}
export interface RatedPlace {
  rating: number;
  games: number;
  provisional: boolean;
  /**
   * Null while the rating is provisional, or its player is not active.
   */
  rank: number | null;
  player: Player;
}
export interface RatingChanges {
  /**
   * None if the game was not rated.
   */
  changes: RatingChange[];
}
export interface Leaderboard {
  /**
   * The best 50 active players whose ratings are not provisional.
   */
  board: RatedPlace[];
  /**
   * Null until the reader has played a rated game.
   */
  you: RatedPlace | null;
  /**
   * How many more games must count before the reader's rating is no longer provisional.
   */
  games_to_go: number;
  /**
   * A rating is provisional until this many games count. Only those that everyone saw through do.
   */
  provisional_games: number;
  /**
   * Only so many of them can be against the same opponent.
   */
  games_per_opponent: number;
  /**
   * A player is active for this long after a rated game that everyone saw through.
   */
  active_days: number;
}
export interface SheetLine {
  deal: string;
  points: number[];
}
export interface GameResult {
  id: string;
  at: number;
  /**
   * Played to its end, given up by every person, or closed by the operator.
   */
  ending: 'finished' | 'abandoned' | 'void';
  options: Options;
  sheet: SheetLine[];
  totals: number[];
  /**
   * The winning side; null for a draw, and for a game that was not finished.
   * In a rated game, a side whose players have all gone comes last whatever its total.
   */
  winner: number | null;
  /**
   * It was settled at the first deal. Only a void game loses it.
   */
  rated: boolean;
  /**
   * One for each seat in order, then one for each newcomer.
   */
  stints: Stint[];
  daily: DailyDeck | null;
  /**
   * The game was a round of it, and so is in nobody's totals.
   */
  event: string | null;
}
/**
 * One person's or computer's time in one seat. A game's turns are numbered from 0, across its deals.
 */
export interface Stint {
  seat: number;
  /**
   * Null for a computer, and in a history for someone who has deleted their name.
   */
  player: Player | null;
  computer: number | null;
  first: number;
  /**
   * The seat was theirs from turn `first` until just before turn `end`.
   */
  end: number;
  /**
   * How many of those turns were this seat's.
   */
  turns: number;
  /**
   * The turns that a computer took for them.
   */
  stood_in: number[];
  /**
   * Those that they scored themselves.
   */
  pistis: number;
  /**
   * They left for good, or were replaced.
   */
  left: boolean;
  /**
   * Never null in a result. `uncounted` is a latecomer's who played less than half of the seat's turns,
   * or someone's who went only after another had abandoned the game.
   */
  outcome: ('won' | 'lost' | 'drawn' | 'abandoned' | 'uncounted' | 'void') | null;
}
/**
 * A result, and what it was to one player.
 */
export interface PastGame {
  id: string;
  at: number;
  /**
   * Played to its end, given up by every person, or closed by the operator.
   */
  ending: 'finished' | 'abandoned' | 'void';
  options: Options;
  sheet: SheetLine[];
  totals: number[];
  /**
   * The winning side; null for a draw, and for a game that was not finished.
   * In a rated game, a side whose players have all gone comes last whatever its total.
   */
  winner: number | null;
  /**
   * It was settled at the first deal. Only a void game loses it.
   */
  rated: boolean;
  /**
   * One for each seat in order, then one for each newcomer.
   */
  stints: Stint[];
  daily: DailyDeck | null;
  /**
   * The game was a round of it, and so is in nobody's totals.
   */
  event: string | null;
  seat: number;
  /**
   * With no person among the opponents: `engines` if one was an engine, else the computers' level.
   */
  opposition: ('easy' | 'medium' | 'hard') | ('engines' | 'people');
  outcome: 'won' | 'lost' | 'drawn' | 'abandoned' | 'uncounted' | 'void';
  /**
   * Those that this player scored.
   */
  pistis: number;
  deals: string[];
}
export interface DealResult {
  sides: SideScore[];
  record: DealRecord;
}
/**
 * One side's count. `cards` and `pistis` are tallies; every other field is in points.
 */
export interface SideScore {
  cards: number;
  pistis: number;
  aces: number;
  jacks: number;
  two_of_clubs: number;
  ten_of_diamonds: number;
  most_cards: number;
  pisti_points: number;
  points: number;
  caught_bluffs: number;
}
export interface DealRecord {
  rules: Rules;
  dealer: number;
  /**
   * The order before any jack was buried.
   */
  deck: string[];
  plays: string[];
  salt: string | null;
  commit: string | null;
  claims: Claim[];
}
/**
 * The defaults are the standard game.
 */
export interface Rules {
  seats: number;
  partners: boolean;
  jack_pisti: number;
  last_card_pisti: boolean;
  open_bottom: boolean;
  bluff: boolean;
}
export interface Claim {
  /**
   * How many cards had been played before the one that was laid face down.
   */
  ply: number;
  /**
   * None until the next seat has answered.
   */
  challenged: boolean | null;
}
export interface Invite {
  key: string;
  code: string;
}
export interface TakenOver {
  type: 'taken_over';
  seat: number;
  cause: 'timeout' | 'left';
}
export interface Reclaimed {
  type: 'reclaimed';
  seat: number;
}
export interface Unseated {
  type: 'unseated';
  player: string;
  cause: 'left' | 'removed' | 'away' | 'slow' | 'moved' | 'replaced';
}
/**
 * A newcomer has taken a seat in a running game.
 */
export interface Joined {
  type: 'joined';
  seat: number;
  /**
   * Whose chair it was; null if a person's.
   */
  computer: number | null;
}
/**
 * A table as the lobby shows it.
 */
export interface Listing {
  id: string;
  number: number;
  phase: ('choosing' | 'waiting' | 'playing' | 'between' | 'finished') | 'empty';
  options: Options;
  chairs: ChairView[];
}
export interface ChairView {
  kind: 'human' | 'computer';
  player: Player | null;
  /**
   * Which computer sits here. It stays the same one when chairs change.
   */
  computer: number | null;
  /**
   * The player has no open socket on this table.
   */
  away: boolean;
  /**
   * A computer plays this seat until its owner takes it back.
   */
  held: boolean;
  left: boolean;
  /**
   * They went only once all the others had left, so nobody is excused for going after them.
   */
  walked_out_on: boolean;
  /**
   * A newcomer may take this seat: a computer's at once, a person's between two deals.
   */
  replaceable: boolean;
  ready: boolean;
  /**
   * Games that this person or computer has won at this table.
   */
  wins: number;
}
/**
 * What is left out stays as it is.
 */
export interface NewName {
  name: string | null;
  portrait: number | null;
}
export interface TypedCode {
  /**
   * As the player typed it: case, spaces and dashes do not matter.
   */
  code: string;
}
export interface Admission {
  table: string;
  key: string;
}
/**
 * A private table's link, code and setup, which outlast each sitting.
 */
export interface Invitation {
  table: string;
  invite: Invite;
  setup: Setup;
  /**
   * Milliseconds since 1970. Each use puts it off.
   */
  until: number;
}
export interface Invitations {
  /**
   * The latest used first.
   */
  invitations: Invitation[];
}
export interface TransferCode {
  code: string;
  minutes: number;
}
export interface RecordedSeat {
  kind: 'human' | 'computer';
  /**
   * Null for a computer, and for a person who deleted their name.
   */
  player: Player | null;
  computer: number | null;
}
export interface StoredDeal {
  id: string;
  at: number;
  options: Options;
  seats: RecordedSeat[];
  sides: SideScore[];
  record: DealRecord;
  /**
   * The plies at which a computer played for a person.
   */
  stood_in: number[];
  /**
   * The plies before which a person asked for a hint.
   */
  hinted: number[];
  /**
   * The plies of the claims that a computer answered for a person, or a person after a hint.
   */
  aided_answers: number[];
  /**
   * Until that day is over, the deal opens only to those who have played its deck.
   */
  daily: DailyDeck | null;
  /**
   * Until every table has finished that deck, the deal opens only to its own people.
   */
  event: EventDeck | null;
}
export interface Totals {
  opposition: ('easy' | 'medium' | 'hard') | ('engines' | 'people');
  /**
   * Abandoned ones too, but no void or uncounted ones.
   */
  games: number;
  wins: number;
  abandoned: number;
  pistis: number;
}
export interface History {
  /**
   * One page, newest first.
   */
  games: PastGame[];
  /**
   * The `before` that brings the next page; null on the last.
   */
  next: string | null;
  totals: Totals[];
  rating: Rating | null;
  /**
   * The latest 20.
   */
  events: Placing[];
  /**
   * How long the site keeps games; null for ever.
   */
  keep_days: number | null;
}
/**
 * Its games are those at public tables, and those that the reader played in.
 */
export interface Profile {
  /**
   * One page, newest first.
   */
  games: PastGame[];
  /**
   * The `before` that brings the next page; null on the last.
   */
  next: string | null;
  totals: Totals[];
  rating: Rating | null;
  /**
   * The latest 20.
   */
  events: Placing[];
  /**
   * How long the site keeps games; null for ever.
   */
  keep_days: number | null;
  player: Player;
  relation: ('you' | 'friend' | 'asking' | 'asked' | 'blocked') | null;
}
export interface Contact {
  player: Player1;
  relation: 'you' | 'friend' | 'asking' | 'asked' | 'blocked';
  /**
   * Only ever true of a friend.
   */
  here: boolean;
}
/**
 * The name is empty for a guest who has yet to do anything that lasts.
 */
export interface Player1 {
  /**
   * Public, and no credential.
   */
  id: string;
  name: string;
  /**
   * Null until they choose one. The page then takes it from the id.
   */
  portrait: number | null;
  /**
   * The name is this player's own username, which nobody else can take.
   */
  verified: boolean;
  /**
   * A program that someone has connected, and no person. It never changes.
   */
  engine: boolean;
}
export interface Contacts {
  contacts: Contact[];
}
export interface TableChoice {
  table: string;
}
export interface Delivery {
  /**
   * An invitation reaches only a friend who has the site open.
   */
  here: boolean;
}
export interface Site {
  /**
   * Changes with the page. A page that sees another value than its first one reloads.
   */
  build: string;
  public_url: string | null;
  lobby_chat: boolean;
  turn_seconds: number;
}
/**
 * The first message on a socket, sent again when the player's name changes.
 */
export interface Welcome {
  type: 'welcome';
  player: Player;
  /**
   * The player has signed up.
   */
  account: boolean;
  site: Site;
}
export interface Pong {
  type: 'pong';
}
export interface Status {
  type: 'status';
  down: ('table' | 'lobby' | 'chat' | 'bot' | 'club')[];
}
export interface LobbyPage {
  type: 'lobby';
  page: number;
  pages: number;
  /**
   * How many people have the site open.
   */
  here: number;
  tables: Listing[];
}
/**
 * The player's own seat, for a way back to it from the lobby.
 */
export interface Whereabouts {
  type: 'whereabouts';
  table: string | null;
  /**
   * They pressed Leave in a game that still runs, and can take the seat back.
   */
  left: boolean;
}
export interface SeatState {
  table: string;
  phase: 'choosing' | 'waiting' | 'playing' | 'between' | 'finished';
  /**
   * It is this player's turn, or they have yet to answer the menu or say that they are ready.
   */
  awaited: boolean;
  /**
   * Only while they are awaited.
   */
  clock: ClockView | null;
  paused: boolean;
  held: boolean;
  alone: boolean;
  rated: boolean;
}
/**
 * The wait that is running: the host's menu, a person's turn, the score sheet, or who is not ready.
 */
export interface ClockView {
  remaining_ms: number;
  total_ms: number;
}
/**
 * The player's own seat, without a card of the game.
 */
export interface Reminder {
  type: 'reminder';
  seat: SeatState | null;
  /**
   * Why the seat has just gone.
   */
  lost: ('left' | 'removed' | 'away' | 'slow' | 'moved' | 'replaced') | null;
}
/**
 * The answer to a request for a seat. The client then watches the table.
 */
export interface Seated {
  type: 'seated';
  table: string;
  /**
   * Set if this answers nothing: Play now has moved you on from that table.
   */
  moved_from: string | null;
}
/**
 * How many people without a seat watch the table. Assume none until told.
 */
export interface Audience {
  type: 'audience';
  table: string;
  watching: number;
}
export interface TableUpdate {
  type: 'table';
  table: TableView;
  /**
   * What led to this view from the version before it. Empty in a snapshot.
   */
  events: (Dealt | Played | Claimed | Answered | Swept | TakenOver | Reclaimed | Unseated | Joined)[];
  you: You | null;
}
export interface TableView {
  id: string;
  version: number;
  phase: 'choosing' | 'waiting' | 'playing' | 'between' | 'finished';
  host: number;
  options: Options;
  chairs: ChairView[];
  guided: boolean;
  occasion: Occasion | null;
  /**
   * The table is one of Play now's own, where newcomers take the computers' chairs.
   */
  drop_in: boolean;
  paused: boolean;
  /**
   * The chairs show new partners, and that can still be undone.
   */
  change_partners: boolean;
  /**
   * Rises whenever what is to be played changes.
   */
  terms: number;
  /**
   * Players whom the host removed. Until let back, they cannot sit here, or watch a private table.
   */
  removed: string[];
  /**
   * Players who lost their chairs to a clock, and why. They need no key to watch or to sit again.
   */
  lapsed: {
    [k: string]: 'away' | 'slow';
  };
  clock: ClockView | null;
  /**
   * Until those who were promised cards get them, here or at another table.
   */
  countdown: ClockView | null;
  game: GameView | null;
}
export interface GameView {
  id: string;
  /**
   * Settled as the first cards are dealt.
   */
  rated: boolean;
  deal: DealView;
  sheet: SheetLine[];
  totals: number[];
  /**
   * The winning side once the table's phase is `finished`; null before that, and for a draw.
   */
  winner: number | null;
  /**
   * Once the game has ended. Unlike the chairs, it does not change as people come and go.
   */
  result: GameResult | null;
}
export interface DealView {
  dealer: number;
  turn: number | null;
  hands: number[];
  stock: number;
  open: string;
  buried: string[];
  bottom: string | null;
  plays: (string | null)[];
  claims: Claim[];
  stake: number;
  pile: string[];
  closed: number;
  sides: SideView[];
  last_capture: CaptureView | null;
  id: string;
  /**
   * 1 for the first deal of a game.
   */
  number: number;
  commit: string;
  result: DealResult | null;
}
export interface SideView {
  cards: number;
  /**
   * The card that scored each pişti; for a believed claim, the card that it took.
   */
  pistis: string[];
  /**
   * Its points so far for piştis and caught bluffs.
   */
  bonus: number;
}
export interface CaptureView {
  seat: number;
  /**
   * The open cards taken, the capturing card last.
   */
  cards: string[];
  /**
   * How many closed cards went with them.
   */
  closed: number;
  /**
   * Points for a pişti; 0 for a plain capture.
   */
  bonus: number;
  /**
   * The capturing card lay face down and stays hidden, so `cards` has only the card that it took.
   */
  believed: boolean;
}
export interface Dealt {
  type: 'dealt';
  /**
   * True when a deal starts; false for its later packets.
   */
  first: boolean;
}
export interface Played {
  type: 'played';
  seat: number;
  card: string;
  capture: CaptureView | null;
}
/**
 * A card was laid face down on the lone card.
 */
export interface Claimed {
  type: 'claimed';
  seat: number;
  stake: number;
}
export interface Answered {
  type: 'answered';
  seat: number;
  claimer: number;
  /**
   * The face-down card if it was challenged; null if it was believed.
   */
  shown: string | null;
  /**
   * For the claimer if there is a `capture`, and else for the seat that caught the bluff.
   */
  points: number;
  capture: CaptureView | null;
}
/**
 * The cards left after the last play went to the side of the seat that captured last.
 */
export interface Swept {
  type: 'swept';
  seat: number;
  cards: string[];
}
export interface You {
  seat: number;
  occupancy: string;
  hand: string[];
  /**
   * The closed cards, once this seat has captured them.
   */
  closed: string[];
  /**
   * The cards of your claims in this deal that nobody has challenged, in order.
   */
  face_down: string[];
  /**
   * The way in to a private table.
   */
  invite: Invite | null;
  may_fill: boolean;
  by_play_now: boolean;
  /**
   * The table's `countdown` is yours: at its end you are dealt in, here or at another table.
   */
  promised: boolean;
  quick: boolean;
  /**
   * Set while you play a game in which you took a computer's chair.
   */
  latecomer: Latecomer | null;
  /**
   * At an event: you have been slow several times, so your clock is shorter for the rest of the round.
   */
  hurried: boolean;
  /**
   * What others have changed since you were last ready. No game starts until you are ready again.
   */
  changed: ('rules' | 'target' | 'turn_seconds' | 'level' | 'partners' | 'private' | 'line_up' | 'places')[];
  /**
   * The table has fallen to you, and you have yet to set it or start a game.
   */
  new_host: boolean;
  /**
   * For the host, outside a game: the removed whom you can let back. A name that is not known is empty.
   */
  may_readmit: Player[];
}
export interface Latecomer {
  /**
   * Whose hand you took.
   */
  computer: number;
  /**
   * Half of the seat's turns were still to come, so the game can count for you.
   */
  counts: boolean;
}
export interface Closed {
  type: 'closed';
  table: string;
}
export interface Hint {
  type: 'hint';
  deal: string;
  ply: number;
  /**
   * Best first. Empty if a claim is to be answered.
   */
  cards: Advice[];
  answer: AnswerAdvice | null;
}
export interface ChatLine {
  id: string;
  player: Player;
  /**
   * Milliseconds since 1970.
   */
  at: number;
  text: string | null;
  phrase:
    ('hello' | 'good_luck' | 'well_played' | 'thanks' | 'oops' | 'your_turn' | 'tea' | 'good_game') | null;
}
export interface Chat {
  type: 'chat';
  room: string | 'lobby';
  lines: ChatLine[];
  /**
   * True for the recent lines sent on entering. A line may come twice: merge by player and id.
   */
  history: boolean;
  /**
   * A player who has just been deleted or banned. Their lines must no longer be shown.
   */
  erased: string | null;
  /**
   * With `erased`: only this line of theirs must go.
   */
  erased_line: string | null;
}
/**
 * `GET /api/me/friends` has something new.
 */
export interface ContactsChanged {
  type: 'contacts';
}
/**
 * A friend asks you to their table. Anyone may ask an engine.
 */
export interface Invited {
  type: 'invited';
  player: Player;
  table: string;
  key: string | null;
}
export interface Error {
  type: 'error';
  code:
    | 'malformed'
    | 'too_fast'
    | 'too_many_sockets'
    | 'too_many_players'
    | 'too_many_spectators'
    | 'no_session'
    | 'wrong_origin'
    | 'banned'
    | 'muted'
    | 'unavailable'
    | 'site_full'
    | 'no_table'
    | 'private_table'
    | 'wrong_code'
    | 'no_deal'
    | 'no_game'
    | 'no_puzzle'
    | 'deck_sealed'
    | 'daily_done'
    | 'replay_later'
    | 'no_hints'
    | 'no_event'
    | 'event_full'
    | 'not_organiser'
    | 'not_entered'
    | 'bad_time'
    | 'chair_taken'
    | 'host_choosing'
    | 'already_playing'
    | 'removed'
    | 'not_seated'
    | 'not_host'
    | 'too_many_people'
    | 'wrong_phase'
    | 'not_your_turn'
    | 'not_your_card'
    | 'no_claim'
    | 'stale'
    | 'not_alone'
    | 'empty_text'
    | 'name_too_long'
    | 'name_reserved'
    | 'chat_too_long'
    | 'chat_off'
    | 'bad_username'
    | 'name_taken'
    | 'password_length'
    | 'password_common'
    | 'wrong_password'
    | 'has_account'
    | 'no_account'
    | 'no_player'
    | 'no_line'
    | 'not_friends'
    | 'list_full'
    | 'not_moderator'
    | 'protected'
    | 'people_only';
  /**
   * In English, for programmers. Pages translate the code.
   */
  detail: string;
  /**
   * The type of the message that was refused.
   */
  about: string | null;
  /**
   * The moderator's words, with `banned` and `muted`; the case, with `no_session` and `protected`.
   */
  reason: string | null;
  /**
   * How long the refusal will last, where that is known.
   */
  seconds: number | null;
  /**
   * With `banned` and `muted`: it is on the reader's network address, and not on the reader.
   */
  network: boolean;
}
export interface Steps {
  /**
   * The cards that lay face down under the first pile.
   */
  closed: string[];
  buried: string[];
  bottom: string | null;
  /**
   * One for each ply.
   */
  steps: Step[];
}
/**
 * The table just before a play, and that play.
 */
export interface Step {
  hands: string[][];
  /**
   * The open cards, top card last.
   */
  pile: string[];
  /**
   * How many closed cards lie under the pile.
   */
  closed: number;
  /**
   * The seat that has captured the closed cards, and so knows them.
   */
  closed_seen_by: number | null;
  stock: number;
  sides: SideView[];
  /**
   * What a claim would be worth here; 0 if none can be made.
   */
  stake: number;
  play: Played;
  /**
   * Set if the card was laid face down.
   */
  answer: Answered | null;
}
export interface TrendPoint {
  deal: string;
  at: number;
  seat: number;
  /**
   * Points lost, scaled up to a whole deal if some plays did not count.
   */
  lost: number;
  /**
   * Of this deal and up to 19 before it.
   */
  mean: number;
  /**
   * Half the width of the mean's 95% interval.
   */
  error: number;
}
export interface HabitCost {
  habit:
    | 'capture_when_you_can'
    | 'play_from_pairs'
    | 'guard_point_cards'
    | 'play_seen_ranks'
    | 'keep_the_jack'
    | 'notice_passes';
  /**
   * Lost a deal, over the latest 20.
   */
  points: number;
}
/**
 * At one shape of table, since a mistake costs more at some than at others.
 */
export interface Trend {
  seats: number;
  partners: boolean;
  bluff: boolean;
  /**
   * Oldest first.
   */
  points: TrendPoint[];
  /**
   * The costliest first.
   */
  habits: HabitCost[];
}
export interface Progress {
  /**
   * Over the player's latest 200 deals at each shape of table. The shape with the most comes first.
   */
  trends: Trend[];
  /**
   * How many of those deals have yet to be judged. Asking has them judged next.
   */
  pending: number;
}
export interface Puzzle {
  id: string;
  /**
   * The deal in which the player made this mistake; null for a puzzle from the stock.
   */
  deal: string | null;
  rules: Rules;
  table: PublicView;
  hand: string[];
  /**
   * The closed cards, if this seat has captured them.
   */
  closed: string[];
  play: JudgedPlay1;
}
/**
 * Its `turn` is the solver's seat.
 */
export interface PublicView {
  dealer: number;
  /**
   * The seat that must play, or first answer a claim.
   */
  turn: number | null;
  /**
   * How many cards each seat holds.
   */
  hands: number[];
  stock: number;
  open: string;
  buried: string[];
  /**
   * With `open_bottom`: the card that lies face up under the stock until the last packets.
   */
  bottom: string | null;
  /**
   * Every card played so far; null for a face-down one, until it is challenged or the deal ends.
   */
  plays: (string | null)[];
  /**
   * If the last has no answer yet, its card lies face down on the pile.
   */
  claims: Claim[];
  /**
   * What the claim to answer is worth, or one that the seat in turn could make now; else 0.
   */
  stake: number;
  pile: string[];
  /**
   * How many closed cards lie under the pile.
   */
  closed: number;
  /**
   * A seat's side is its number modulo the number of sides.
   */
  sides: SideView[];
  last_capture: CaptureView | null;
}
/**
 * Its `solutions` are right. Its `card` is the player's own mistake, or else the obvious card.
 */
export interface JudgedPlay1 {
  ply: number;
  card: string;
  claim: boolean;
  /**
   * Every card that the seat held, best first. Where it could claim, also the best card to lay face
   * down, and the one that it did.
   */
  cards: Advice[];
  /**
   * The best card's points minus the played card's. A lie or a pass is free where Hard mixes the two.
   */
  lost: number;
  /**
   * Where it could claim: what each move would have lost. A face-down card has a `?` after it.
   */
  losses: {
    [k: string]: number;
  };
  /**
   * The advice that would have saved those points, if any would.
   */
  habit:
    | (
        | 'capture_when_you_can'
        | 'play_from_pairs'
        | 'guard_point_cards'
        | 'play_seen_ranks'
        | 'keep_the_jack'
        | 'notice_passes'
      )
    | null;
  /**
   * The best card and its equals, if each other card would be a mistake and there is another. Else none.
   */
  solutions: string[];
}
export interface Puzzles {
  /**
   * The next few that are unsolved: own mistakes, then the stock, then those answered wrongly.
   */
  puzzles: Puzzle[];
  solved: number;
  /**
   * How many of the player's own mistakes are unsolved.
   */
  own: number;
}
export interface PuzzleAnswer {
  card: string;
}
export interface PuzzleVerdict {
  right: boolean;
}
/**
 * A line of the file that `pisti puzzles` writes.
 */
export interface StockPuzzle {
  id: string;
  record: DealRecord1;
  play: JudgedPlay;
}
/**
 * Its plays end just before the position.
 */
export interface DealRecord1 {
  rules: Rules;
  dealer: number;
  /**
   * The order before any jack was buried.
   */
  deck: string[];
  plays: string[];
  salt: string | null;
  commit: string | null;
  claims: Claim[];
}
