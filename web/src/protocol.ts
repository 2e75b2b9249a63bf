// Generated from the Rust types by `UPDATE_PROTOCOL=1 cargo test -p server --lib typescript`.

/**
 * How a device stands with the host.
 */
export type Access = "stranger" | "waiting" | "removed" | "unvouched" | "trusted";

export type Action = { "type": "play_card", turn: Turn, card: CardId, } | { "type": "play_ending", turn: Turn, card: CardId, } | { "type": "pass", turn: Turn, } | { "type": "trade_ending", turn: Turn, card: CardId, } | { "type": "discard", card: CardId, } | { "type": "keep_cards" } | { "type": "interrupt", turn: Turn, card: CardId, by: InterruptBy, } | { "type": "challenge", turn: Turn, reason: Reason, } | { "type": "object", turn: Turn, } | { "type": "applaud", turn: Turn, } | { "type": "give_in", turn: Turn, } | { "type": "vote", vote: number, overturn: boolean, } | { "type": "withdraw", vote: number, } | { "type": "give_up", turn: Turn, } | { "type": "hand_on", turn: Turn, to: Seat, };

export type Addresses = { public_url: string | null, 
/**
 * The likeliest first. Empty behind a proxy, or with a public address.
 */
network_urls: Array<string>, 
/**
 * The same machine by its name on the network, if it has one.
 */
named_url: string | null, https: HttpsOffer, };

/**
 * The referee's opinion on whether a card's element was mentioned.
 */
export type Advice = { mentioned: boolean, sure: boolean, };

/**
 * Who looks on without a seat.
 */
export type Audience = { 
/**
 * Those that are admitted, and those that wait and are still there.
 */
watchers: Array<WatcherView>, 
/**
 * How many connections see the game, and have neither sat down nor knocked.
 */
others: number, };

export type Backup = { 
/**
 * They are in this order, whatever their dates say.
 */
number: number, at: number, occasion: BackupOccasion, bytes: number, };

export type BackupOccasion = "daily" | "asked" | "before_upgrade" | "before_restore" | "salvaged";

export type BadInput = { "code": "malformed", detail: string, } | { "code": "bad_code", length: number, } | { "code": "bad_token" } | { "code": "empty", field: Field, } | { "code": "too_long", field: Field, max: number, } | { "code": "story_too_long", max: number, };

/**
 * One value for each language.
 */
export type Bilingual<T> = { fr: T, en: T, };

export type BinEntry = { id: string, kind: BinnedKind, 
/**
 * A table's is its code, and a story's is its child's name. An unnamed shelf has none.
 */
title: string, 
/**
 * When a story was told.
 */
told_at: number | null, deleted_at: number, 
/**
 * Whether it went for its age, and not by someone's hand.
 */
aged: boolean, };

export type BinnedKind = "deck" | "book" | "table" | "shelf" | "child" | "story" | "group" | "lesson" | "model";

/**
 * A blank that a player wrote (T5). They choose its family too.
 */
export type Blank = { kind: Kind, label: string, };

export type Book = { title: string, game: GameKind, lang: Lang, 
/**
 * Milliseconds since 1970.
 */
date: number, 
/**
 * One for a tale, and one for each child in La Fabrique.
 */
chapters: Array<Chapter>, 
/**
 * Whether any chapter has been changed on the shelf.
 */
corrected: boolean, };

/**
 * A stretch of a recording, in milliseconds.
 */
export type BookClip = { voice: string, from: number, to: number, };

export type BookLine = { role: BookRole, text: string, };

export type BookPage = { 
/**
 * `None` on the cover of several stories.
 */
chapter: number | null, part: BookPart, 
/**
 * Where a voice or a drawing is added to it. `None` where it goes on from the page before.
 */
spot: string | null, 
/**
 * The recordings that were made there, wherever they are heard.
 */
voices: Array<string>, teller: string | null, 
/**
 * The words of its cards, even where a drawing takes their place.
 */
labels: Array<string>, pictures: Array<BookPicture>, lines: Array<BookLine>, clips: Array<BookClip>, size: BookSize, 
/**
 * Its classes in `pages.css`.
 */
look: string, 
/**
 * How long it is shown when nothing is heard, in milliseconds.
 */
rest: number, };

/**
 * What of its story a page shows.
 */
export type BookPart = "whole" | "ending" | number;

export type BookPicture = { "card": Card } | { "drawing": string };

export type BookRole = "title" | "byline" | "favourite" | "teller" | "words" | "label" | "note" | "end" | "credit";

/**
 * How much a page has to say, for the size of its type.
 */
export type BookSize = "short" | "medium" | "long";

export type BuilderAction = { "type": "pick_common", card: CardId, } | { "type": "roll", seat: Seat, } | { "type": "roll_all" } | { "type": "enter_roll", seat: Seat, face: number, } | { "type": "take", card: CardId, } | { "type": "trade", give: CardId, take: CardId, } | { "type": "keep" } | { "type": "try_first", card: CardId, } | { "type": "tick", card: CardId, used: boolean, } | { "type": "tick_part", part: BuilderPart, used: boolean, } | { "type": "choose_telling", seat: Seat, telling: Telling, } | { "type": "point", picture: BuilderPicture, } | { "type": "take_back" } | { "type": "pick_feeling", card: CardId, } | { "type": "name_feeling", words: string, } | { "type": "end_story" } | { "type": "skip_story" } | { "type": "choose_teller", seat: Seat, } | { "type": "name_best", seats: Array<Seat>, } | { "type": "open_vote" } | { "type": "vote", seat: Seat, best: Seat, } | { "type": "close_vote" } | { "type": "undo" };

/**
 * One player's cards, and how far their story has got. All of it is public.
 */
export type BuilderBoard = { seat: Seat, 
/**
 * In the order of the categories. Of two solutions, the first is the try that fails.
 */
slots: Array<CardId | null>, 
/**
 * Cards that were taken from this board in a trade, and may never be taken back.
 */
lost: Array<CardId>, 
/**
 * The cards that the teller has used so far.
 */
ticked: Array<CardId>, 
/**
 * What was told by pointing.
 */
line: Array<BuilderPicture>, feeling: BuilderFeeling | null, story: BuilderProgress, 
/**
 * Its parts in the order of the story, those with no card among them.
 */
path: Array<BuilderStop>, 
/**
 * The parts with no card that the teller has told so far.
 */
prompted: Array<BuilderPart>, telling: Telling, };

/**
 * A part of a story, in the order of the piles and of a board's slots.
 */
export type BuilderCategory = "time" | "place" | "character" | "problem" | "solution";

/**
 * A pile, and the cards below it.
 */
export type BuilderColumn = { category: BuilderCategory, in_pile: number, face_up: Array<CardId>, };

export type BuilderCommand = { "type": "knock" } | { "type": "admit", device: DeviceId, seats: Array<Seat>, shared: boolean, } | { "type": "dismiss", device: DeviceId, } | { "type": "hand_over", device: DeviceId, } | { "type": "add_child", name: string, animal: string | null, } | { "type": "choose_animal", seat: Seat, animal: string, } | { "type": "set_pointing", seat: Seat, pointing: BuilderPointing | null, } | { "type": "set_settings", settings: BuilderSettings, } | { "type": "start" } | { "type": "abandon" } | { "type": "begin_stories", game: number, } | { "type": "set_group", group: number, } | { "type": "act", game: number, step: BuilderStep, action: BuilderAction, } | { "type": "teach", teaching: Teaching, } | { "type": "learn", step: BuilderStep, action: LessonAction, } | { "type": "retell", seat: Seat, } | { "type": "write", game: number, seat: Seat, revision: number, splice: BuilderSplice, };

/**
 * A die that lies on the table.
 */
export type BuilderDie = { seat: Seat, face: number, 
/**
 * Beaten in a roll for who starts.
 */
out: boolean, };

/**
 * Why a command changed nothing.
 */
export type BuilderError = { "code": "animal_taken" } | { "code": "seat_followed" } | { "code": "story_changed" } | { "code": "bad_model", fault: ModelFault, } | { "code": "empty_step", step: LessonStep, } | { "code": "builder", refusal: BuilderRefusal, } | { "code": "builder_setup", error: BuilderSetupError, } | RoomRefusal | PackError;

export type BuilderFeeling = { "type": "picture", card: CardId, } | { "type": "named", words: string, };

export type BuilderInside = { 
/**
 * The seats that this device may play.
 */
seats: Array<Seat>, animals: Array<[Seat, string]>, 
/**
 * The children who tell by pointing.
 */
pointing: Array<[Seat, BuilderPointing]>, settings: BuilderSettings, packs: Array<PackId>, 
/**
 * Empty on all but the adult's device.
 */
visitors: Array<BuilderVisitor>, 
/**
 * The seats whose stories are filed, on the adult's device.
 */
followed?: Array<Seat>, 
/**
 * While no game is running.
 */
lobby: BuilderLobby | null, play: BuilderPlay | null, lesson?: BuilderLesson, };

export type BuilderLesson = { view: LessonView, 
/**
 * The step whose game is under way, on screen or not.
 */
running: LessonStep | null, model: LessonModel | null, };

export type BuilderLobby = { 
/**
 * The sets of variants that the chosen game can be played with.
 */
combinations: Array<Array<BuilderVariant>>, animals: Array<string>, most_boards: number, 
/**
 * Why the game cannot start as it is set up.
 */
obstacle: BuilderSetupError | null, };

export type BuilderMessage = { "type": "story", game: number, seat: Seat, text: string, revision: number, };

/**
 * How the boards get their cards.
 */
export type BuilderMode = "draft" | "deal";

/**
 * The move that led to this step, for the table to announce.
 */
export type BuilderNews = { "type": "took", seat: Seat, card: CardId, } | { "type": "stole", seat: Seat, card: CardId, from: Seat, } | { "type": "traded", seat: Seat, give: CardId, take: CardId, with: Seat | null, } | { "type": "kept", seat: Seat, } | { "type": "starts", seat: Seat, } | { "type": "undone" };

/**
 * A part of a story, in the order in which they are told.
 */
export type BuilderPart = "time" | "place" | "character" | "problem" | "reaction" | "goal" | "attempt" | "solution" | "outcome" | "feeling";

/**
 * Three, or five to nine.
 */
export type BuilderParts = number;

/**
 * What the game is waiting for.
 */
export type BuilderPhase = { "type": "pick_common" } | { "type": "roll_off", waiting: Array<Seat>, } | { "type": "roll", seat: Seat, } | { "type": "choose", seat: Seat, category: BuilderCategory | null, } | { "type": "tell", seat: Seat, } | { "type": "gallery", best: Array<Seat>, } | { "type": "vote", waiting: Array<Seat>, };

export type BuilderPicture = { "card": CardId } | { "word": string };

export type BuilderPlay = { 
/**
 * 1 for the table's first game.
 */
number: number, packs: Array<PackId>, view: BuilderView, stories: Array<BuilderText>, 
/**
 * Whether the table has left its boards for the first story.
 */
stories_begun: boolean, };

/**
 * How a child points.
 */
export type BuilderPointing = { 
/**
 * With one switch, how long each row and each picture stays lit, in milliseconds.
 */
scan: number | null, };

export type BuilderPrivate = { 
/**
 * The adult's own device counts as a shared one.
 */
standing: BuilderStanding, 
/**
 * The table's number in its class, which a tablet shows while it waits.
 */
group?: number, table: BuilderInside | null, };

export type BuilderProgress = "untold" | "told" | "skipped";

/**
 * The help that a teller is shown.
 */
export type BuilderPrompts = "none" | "questions" | "starters";

/**
 * Why an action changed nothing.
 */
export type BuilderRefusal = { "code": "too_late" } | { "code": "not_now" } | { "code": "not_your_turn", seat: Seat, } | { "code": "adult_only" } | { "code": "no_roll_due", seat: Seat, } | { "code": "no_such_face", face: number, } | { "code": "out_of_reach", card: CardId, } | { "code": "not_your_card", card: CardId, } | { "code": "wrong_category", wanted: BuilderCategory, } | { "code": "must_fill" } | { "code": "already_filled", category: BuilderCategory, } | { "code": "no_stealing" } | { "code": "full_board", seat: Seat, } | { "code": "taken_from_you", card: CardId, } | { "code": "common_card" } | { "code": "line_full", max: number, } | { "code": "feeling_missing" } | { "code": "feeling_too_long", max: number, } | { "code": "no_such_story", seat: Seat, } | { "code": "too_few_stories" } | { "code": "own_story" } | { "code": "no_vote_due", seat: Seat, } | { "code": "nothing_to_undo" };

/**
 * What the adult chooses to play.
 */
export type BuilderRules = { mode: BuilderMode, variants: Array<BuilderVariant>, 
/**
 * Rounds of trading, when cards are dealt.
 */
rounds: number, parts?: BuilderParts, };

export type BuilderSettings = { rules: BuilderRules, 
/**
 * The youngest. With none, or one who has left, the first child starts.
 */
first: Seat | null, set_aside: Array<CardId>, prompts: BuilderPrompts, 
/**
 * Whether the adult's device asks what a real die shows, in place of rolling.
 */
real_die: boolean, 
/**
 * Whether the children may record their voices, on any device that is let in.
 */
recording: boolean, 
/**
 * The built-in decks that are played: `builder`, its themes, or neither.
 */
decks: Array<string>, 
/**
 * Decks from a shelf, which are shuffled in with it.
 */
own: Array<OwnDeck>, 
/**
 * The next game's stories are in this language. With none, they are in the room's.
 */
lang?: Lang, };

/**
 * All of La Fabrique is private.
 */
export type BuilderSetup = object;

export type BuilderSetupError = { "code": "boards", boards: number, max: number, } | { "code": "seat_twice", seat: Seat, } | { "code": "first_not_seated", seat: Seat, } | { "code": "rounds", rounds: number, max: number, } | { "code": "parts", parts: BuilderParts, } | { "code": "variant_of_other_game", variant: BuilderVariant, } | { "code": "variants_clash", one: BuilderVariant, other: BuilderVariant, } | { "code": "deck_too_large", cards: number, max: number, } | { "code": "deck_too_small", shortages: Array<BuilderShortage>, };

export type BuilderShortage = { category: BuilderCategory, have: number, need: number, };

export type BuilderSignal = { "type": "read_story", game: number, seat: Seat, };

/**
 * Puts `text` in place of the code points from `start` up to `end`.
 */
export type BuilderSplice = { start: number, end: number, text: string, };

export type BuilderStanding = "outside" | "waiting" | "admitted" | "shared";

/**
 * Numbers the questions that the game asks. It stays the same while several answers are due
 * (a roll for who starts, a teller's ticks, a vote), and never goes back, even on an undo.
 */
export type BuilderStep = number;

/**
 * One part of a story, as its teller comes to it.
 */
export type BuilderStop = { part: BuilderPart, 
/**
 * Where its card lies on the board. With none, it is a pictogram that prompts.
 */
slot: number | null, };

export type BuilderText = { 
/**
 * `None` once it has been erased.
 */
id: StoryId | null, seat: Seat, 
/**
 * The name under which it was told. The seat may have another since.
 */
teller: string, 
/**
 * Exactly as typed, so that the field being typed in never has to be rewritten.
 */
text: string, revision: number, };

export type BuilderVariant = "all_boards" | "in_order" | "no_trading" | "common_card" | "two_solutions";

/**
 * What one device sees. It has no field for the order of a pile or for anyone's vote.
 */
export type BuilderView = { rules: BuilderRules, step: BuilderStep, phase: BuilderPhase, 
/**
 * From 1 to `rounds`. Both are 0 in a game without rounds.
 */
round: number, rounds: number, columns: Array<BuilderColumn>, 
/**
 * Clockwise.
 */
boards: Array<BuilderBoard>, common: CardId | null, dice: Array<BuilderDie>, feelings: Array<CardId>, news: BuilderNews | null, 
/**
 * What this device may do now.
 */
offers: Array<BuilderAction>, };

export type BuilderVisitor = { device: DeviceId, standing: BuilderStanding, };

export type Card = { kind: Kind, 
/**
 * Empty on a blank.
 */
label: Bilingual<string>, interrupt: boolean, 
/**
 * A blank stays out of the game until a player writes on it.
 */
blank: boolean, 
/**
 * The name of a built-in scene or icon, or an emoji.
 */
picture: string | null, 
/**
 * Other words for the element, for the referee.
 */
words: Bilingual<Array<string>>, 
/**
 * Our mark on a built-in card that a child can name from the picture. Ask [`Card::suits_young`].
 */
nameable?: boolean, };

/**
 * A card, by its position among the cards that the game was dealt from.
 */
export type CardId = number;

/**
 * A card, whichever deck or edition holds it.
 */
export type CardName = { kind: Kind, 
/**
 * In French.
 */
label: string, };

export type Chapter = { 
/**
 * Its story's. An archive's are not looked at, and it may have none.
 */
id: StoryId, title: string, tellers: Array<string>, passages: Array<Passage>, 
/**
 * The line of pictures, if it was told by pointing.
 */
pointed?: Array<Card>, 
/**
 * The ending that won, or the hero's feeling.
 */
ending: Card | null, 
/**
 * Whether it was told to its end, where having an `ending` does not say so.
 */
finished?: boolean, 
/**
 * Whether its table named it the best.
 */
favourite?: boolean, 
/**
 * Its id in a follow-up, by which it is found when it is deleted there. It opens nothing.
 */
filed?: StoryId, };

export type ChapterWords = { title: string, 
/**
 * One for each passage.
 */
texts: Array<string>, };

export type ChildGoal = { 
/**
 * The stories that can show it.
 */
kind: StoryKind, aim: GoalAim, };

/**
 * A child who is followed.
 */
export type ChildId = string;

/**
 * It is made from summaries alone: no story's text is read for it.
 */
export type ChildProgress = { child: FollowChild, 
/**
 * The language of these stories. Figures in two languages cannot share a chart.
 */
told_in: Lang, bilingual: boolean, tally: StoryTally, 
/**
 * The kind of story that `trend` is of.
 */
kind: StoryKind, 
/**
 * Of every kind, oldest first.
 */
stories: Array<ProgressRow>, trend: Array<TrendPoint>, };

/**
 * A device asks for a seat that is on another.
 */
export type Claim = { seat: Seat, device: DeviceId, 
/**
 * With every other seat of the device that has it.
 */
all?: boolean, };

export type ClassOpening = { lang: Lang, 
/**
 * The adult's, at each table.
 */
token: string, absent: Array<string>, 
/**
 * Whether the tables that the class has may be given up.
 */
replace: boolean, };

export type ClassTable = { 
/**
 * The name of the class that sits there, for its book's title.
 */
class?: string, table: string, 
/**
 * The device's token at that table.
 */
token: string, };

export type ClientMessage = HelloMessage | { "type": "command" } & CommandMessage | { "type": "ping" } | MediaSignal | ListeningRequest | Showing | TaleSignal | BuilderSignal;

export type ClockKind = { "type": "beat" } | { "type": "family" } | { "type": "objection" } | { "type": "vote" } | { "type": "ending" } | { "type": "absence" } | { "type": "silence" } | { "type": "discard", seat: Seat, };

export type ClockView = { kind: ClockKind, length: Millis, left: Millis, running: boolean, };

/**
 * A table's code: six consonants.
 */
export type Code = string;

export type Command = { "room": RoomCommand } | { "tale": TaleCommand } | { "builder": BuilderCommand };

/**
 * What a client asks and waits to have answered.
 */
export type CommandMessage = { id: string, command: Command, };

export type Computer = { persona: Persona, strength: Strength, };

/**
 * Where one player was steering the tale.
 */
export type CurtainCall = { seat: Seat, 
/**
 * The winner's first is the one that won.
 */
endings: Array<CardId>, 
/**
 * Whether they may tell how their tale would have ended.
 */
may_tell: boolean, };

export type Deck = { game: GameKind, cards: Array<Card>, };

export type DeckChange = { 
/**
 * The one that these cards were edited from.
 */
revision: number, cards: Array<Card>, };

/**
 * A file's cards, which are on no deck yet.
 */
export type DeckPreview = { 
/**
 * A sheet has none.
 */
title: string | null, game: GameKind, cards: Array<Card>, warnings: Array<WordedFault>, };

/**
 * A browser that has asked something of the table. Its secret token is its identity.
 */
export type DeviceId = number;

/**
 * All of the recording before sample `end` is dealt with. `words` may be empty.
 */
export type DictatedPhrase = { recording: number, start: number, end: number, words: string, last: boolean, };

/**
 * What a vote is about.
 */
export type Dispute = { sentence: Span, words: Span | null, advice: Advice | null, };

/**
 * Every duration of the game (T31).
 */
export type Durations = { 
/**
 * The teller's wait after a card (T11).
 */
beat: Millis, 
/**
 * To answer a card with an interrupt card (T14).
 */
family: Millis, 
/**
 * To object to an interrupt (T16).
 */
objection: Millis, 
/**
 * T22.
 */
vote: Millis, 
/**
 * To object to an ending (T24).
 */
ending: Millis, 
/**
 * To discard after passing (T12). The next teller does not wait for it.
 */
discard: Millis, 
/**
 * Before an absent teller loses the turn (T30).
 */
absence: Millis, 
/**
 * Without a keystroke (T19).
 */
silence: Millis, 
/**
 * Without speech, at a microphone (T19).
 */
spoken_silence: Millis, 
/**
 * Added to the silence at the start of a turn (T19).
 */
grace: Millis, };

/**
 * A loser tells how their tale would have ended (T36).
 */
export type Epilogue = { seat: Seat, 
/**
 * In a typed game. Elsewhere it is said aloud.
 */
sentence: string | null, };

/**
 * What a child has before them while they retell.
 */
export type Fading = "pictures" | "pictograms" | "nothing";

export type Family = "character" | "item" | "place" | "aspect" | "event";

/**
 * The short texts that people type.
 */
export type Field = "name" | "label" | "ending" | "title";

export type FirstTeller = { "type": "named", seat: Seat, } | { "type": "alphabet" };

export type FollowChild = { name: string, 
/**
 * One of La Fabrique's animals.
 */
picture: string, born: Month | null, 
/**
 * For a child who tells by pointing, at every table that is opened for them.
 */
pointing?: BuilderPointing, };

/**
 * How the children play as a class, which is then listed on the shelf.
 */
export type FollowClass = { 
/**
 * What the class is known by from one day to the next: its group's id.
 */
group: string, title: string, 
/**
 * How many of the children, in their order, sit at each table.
 */
sizes: Array<number>, 
/**
 * Whether the tables that the class has may be given up.
 */
replace: boolean, };

export type FollowGame = { children: Array<ChildId>, lesson: LessonId | null, lang: Lang, 
/**
 * The adult's, at each table.
 */
token: string, 
/**
 * Without it, more children than a table seats are shared out in their order.
 */
class?: FollowClass, };

export type FollowGroup = { title: string, children: Array<ChildId>, 
/**
 * The lesson that it plays next, unless that has been deleted.
 */
lesson: LessonId | null, 
/**
 * Who sits with whom, when it plays at several tables.
 */
seating?: Seating<ChildId>, };

/**
 * What a follow-up has only so many of.
 */
export type FollowListed = "children" | "groups" | "lessons" | "members" | "targets" | "cards" | "goals" | "models";

export type FollowRefusal = { "code": "locked", has_code: boolean, } | { "code": "wrong_lock_code" } | { "code": "lock_code_waits", seconds: number, } | { "code": "not_in_follow_up" } | { "code": "too_many", of: FollowListed, max: number, } | { "code": "bad_month", name: string, } | { "code": "note_too_long", max: number, } | { "code": "bad_goal_count", max: number, } | { "code": "no_deck" } | { "code": "remark_too_long", max: number, } | { "code": "model_gone" } | { "code": "empty_group" };

export type FollowView = { 
/**
 * By name.
 */
children: Array<ListedChild>, groups: Array<WithId<FollowGroup>>, lessons: Array<WithId<Lesson>>, 
/**
 * The adult's own.
 */
models: Array<ModelTitle>, 
/**
 * Each child's last, the last opened first.
 */
tables: Array<TableInPlay>, retention_months: number | null, 
/**
 * How long a table outlasts its last move.
 */
keep_days: number, has_recovery_code: boolean, has_lock_code: boolean, 
/**
 * Whether an erasure has still to be finished.
 */
erasing: boolean, 
/**
 * How many things are in its bin.
 */
in_bin: number, pictures: Array<string>, 
/**
 * The sets of variants that each game can be played with.
 */
combinations: Array<[BuilderMode, Array<Array<BuilderVariant>>]>, };

/**
 * A word as it was said, what it should have been, and how often.
 */
export type FoundError = { word: string, target: string, count: number, };

export type FoundPicture = { 
/**
 * For a card's `picture`.
 */
picture: string, 
/**
 * What it shows.
 */
title: string, };

/**
 * A word as its list gives it, and how often it was used in any form.
 */
export type FoundWord = { word: string, count: number, };

/**
 * The game that a deck is for.
 */
export type GameKind = "tale" | "builder";

export type GoalAim = { "type": "part", part: StoryPart, } | { "type": "parts", count: number, } | { "type": "word", word: string, } | { "type": "words", count: number, } | { "type": "length", count: number, } | { "type": "links", count: number, };

export type GoalProgress = { goal: ChildGoal, 
/**
 * The latest, oldest first.
 */
tries: Array<GoalTry>, reached: boolean, };

export type GoalTry = { at: number, 
/**
 * Missed, on the way, or met.
 */
mark: StoryMark, 
/**
 * What was counted, for a goal that is a number.
 */
value: number | null, };

export type GoalView = { goal: SoloGoal, done: number, need: number, 
/**
 * How many times the person has had the floor.
 */
turns: number, outcome: SoloOutcome | null, };

export type GridPupil = { id: ChildId, 
/**
 * The latest for each part.
 */
marks: { [key in StoryPart]?: StoryMark }, };

export type GridWorkshop = { part: StoryPart, children: Array<ChildId>, };

export type GroupGrid = { kind: StoryKind, 
/**
 * By name.
 */
pupils: Array<GridPupil>, 
/**
 * No child is in two, and one who gives every marked part alone is in none.
 */
workshops: Array<GridWorkshop>, };

export type GroupId = string;

/**
 * What one seat alone sees.
 */
export type Hand = { seat: Seat, cards: Array<CardId>, endings: Array<CardId>, 
/**
 * Everything that this seat may do now.
 */
offers: Array<Action>, };

/**
 * Without a token, the connection only watches.
 */
export type HelloMessage = { "type": "hello", protocol: number, table: string, token?: string, };

/**
 * T31 to T33.
 */
export type HostAction = "pause" | "resume" | "stop" | { "settle": { vote: number, overturn: boolean, } } | { "undo": { step: number, } } | { "hold": { turn: Turn, seat: Seat, } } | "release";

/**
 * Whether the port that was asked answers HTTPS too.
 */
export type HttpsOffer = "same_port" | "up_to_the_proxy" | "off";

export type InterruptBy = "mention" | "family";

/**
 * A deck or a book on a shelf.
 */
export type ItemId = string;

export type KeptStory = { game: number, id: ItemId, };

/**
 * All that the teller has typed since taking the floor is one text. This replaces its end.
 * Sending it twice, or again after part of it was settled, does no harm.
 */
export type Keys = { seat: Seat, floor: number, 
/**
 * Where `text` starts in that text.
 */
from: number, text: string, };

/**
 * A card's family in Le Conte, or its category in La Fabrique. Both have characters and places.
 */
export type Kind = "character" | "item" | "place" | "aspect" | "event" | "ending" | "time" | "problem" | "solution" | "feeling" | "word";

/**
 * A language that Veillée speaks.
 */
export type Lang = "fr" | "en";

export type LastMove = { 
/**
 * An undo names it, so that a late one cannot hit the next move.
 */
step: number, what: MoveKind, seat: Seat, };

export type Latecomers = { children: Array<ChildId>, };

export type Lesson = { title: string, rules: BuilderRules, prompts: BuilderPrompts, built_in: boolean, 
/**
 * La Fabrique's themes that are shuffled in.
 */
themes: Array<string>, 
/**
 * The shelf's decks that are shuffled in.
 */
decks: Array<ItemId>, 
/**
 * A category with any of these has others only if these are too few.
 */
cards: Array<CardName>, 
/**
 * Words and linking words that the adult hopes to hear.
 */
targets: Array<string>, 
/**
 * Whether cards that these children have had lately are left out.
 */
fresh_cards: boolean, teaching: LessonMethod, 
/**
 * These two are for its sheet.
 */
aim: string, home: string, };

export type LessonAction = { "type": "go", place: LessonPlace, } | { "type": "meet", word: number, } | { "type": "turn_to", page: number, } | { "type": "narrate", on: boolean, } | { "type": "pick", choice: number, } | { "type": "next_question" } | { "type": "pass" } | { "type": "finish" } | { "type": "fade", fading: Fading, };

export type LessonExercise = { met: Array<number>, 
/**
 * The page that is read, or the question that is asked.
 */
at: number, 
/**
 * The pictures to order, as they lie. Empty for a question, since its order would tell.
 */
pictures: Array<number>, 
/**
 * How many pictures are laid.
 */
laid: number, 
/**
 * Who is to point.
 */
turn: Seat | null, missed: Array<number>, 
/**
 * The right choice, once it is found or was missed twice.
 */
shown: number | null, };

export type LessonId = string;

/**
 * A table's [`Teaching`], with its model by name: that is read when a table opens, in the table's
 * language and as it was last edited.
 */
export type LessonMethod = { steps: Array<LessonStep>, fading: Fading, model: ModelId | null, };

export type LessonModel = { title: string, lang: Lang, cover: string | null, words: Array<Pictured>, 
/**
 * Those to listen to, or to put in order. In a retelling they are only said, for a child who points.
 */
pages: Array<LessonPage>, questions: number, question: LessonQuestion | null, };

export type LessonPage = { part: BuilderPart, text: string, picture: string | null, };

/**
 * What the table shows.
 */
export type LessonPlace = "lobby" | "path" | LessonStep;

export type LessonQuestion = { text: string, 
/**
 * As they lie.
 */
choices: Array<Pictured>, };

export type LessonStep = "words" | "listen" | "order" | "questions" | "retell" | "invent";

/**
 * What one device sees.
 */
export type LessonView = { step: BuilderStep, place: LessonPlace, steps: Array<LessonStep>, done: Array<LessonStep>, fading: Fading, 
/**
 * Whether the narrator reads the model, or the adult.
 */
narrated: boolean, exercise: LessonExercise, offers: Array<LessonAction>, };

export type ListedChild = { id: ChildId, stories: number, last_story: number | null, name: string, 
/**
 * One of La Fabrique's animals.
 */
picture: string, born: Month | null, 
/**
 * For a child who tells by pointing, at every table that is opened for them.
 */
pointing?: BuilderPointing, };

export type ListedClass = { id: ItemId, class: ShelfClass, 
/**
 * In the order of the groups. One that has been deleted since is null.
 */
tables: Array<Code | null>, opened_at: number, };

export type ListedMedium = { 
/**
 * By whoever asked.
 */
removable: boolean, id: MediumId, kind: MediumKind, spot: Spot, 
/**
 * Whose it is, at the table where it was made.
 */
seat: Seat | null, 
/**
 * When it was begun, in milliseconds since 1970.
 */
at: number, 
/**
 * 0 for a drawing.
 */
millis: number, 
/**
 * In bytes.
 */
size: number, };

/**
 * What it takes to choose one.
 */
export type ListedModel = { id: ModelId, title: string, 
/**
 * The adult's own have none.
 */
theme: string | null, level: number, picture: string | null, words: Array<string>, 
/**
 * Those that a lesson can have with it.
 */
steps: Array<LessonStep>, };

export type ListedShelf = { id: ShelfId, name: string | null, bytes: number, changed_at: number, 
/**
 * By which to know an unnamed one: its latest titles, each with its tellers.
 */
works: Array<[string, Array<string>]>, };

export type ListedTable = { code: Code, game: GameKind, played_at: number, names: Array<string>, has_host: boolean, };

/**
 * Why the server does not listen.
 */
export type ListeningFault = "switched_off" | "not_listening" | "not_allowed" | "busy" | "model_missing" | "model_damaged" | "download_failed" | "cannot_save_model" | "recording_too_long" | "too_far_ahead";

export type ListeningMessage = { "type": "listening" } & ListeningView | { "type": "dictated" } & DictatedPhrase | { "type": "not_heard", fault: ListeningFault, } | { "type": "speech" } & SpeechStatus;

/**
 * From a client. Sound goes in binary frames.
 */
export type ListeningRequest = { "type": "microphone", purpose: MicrophonePurpose | null, } | { "type": "dictate", take: Take | null, } | { "type": "speech", request: SpeechRequest, 
/**
 * Only the operator may choose one.
 */
operator_key?: string, };

export type ListeningView = { microphones: Array<MicrophoneView>, 
/**
 * Whether this connection is to send its sound now.
 */
send: boolean, speaking: boolean, 
/**
 * A first guess at what the teller is saying. It is not stored.
 */
open: string, 
/**
 * The model cannot keep up.
 */
behind: boolean, 
/**
 * What is left on the silence clock, while it runs down.
 */
silence: Millis | null, };

/**
 * What an aspect does to a puppet.
 */
export type Look = "radiant" | "asleep" | "merry" | "drooping" | "trembling" | "tiny" | "huge" | "far" | "hidden" | "faint" | "golden" | "frozen" | "fiery" | "sinister" | "askew" | "floating" | "upturned";

/**
 * A card, at its words. They are empty for a card that answers no word in particular.
 */
export type Mark = { card: CardId, seat: Seat, words: Span, interrupt: boolean, };

/**
 * Why a voice or a drawing was not stored, read or taken out.
 */
export type MediaRefusal = { "code": "no_such_story" } | { "code": "no_such_medium" } | { "code": "not_allowed" } | { "code": "switched_off" } | { "code": "story_too_long", minutes: number, } | { "code": "too_many", max: number, } | SoundRefusal;

export type MediaSignal = { "type": "recording", on: boolean, 
/**
 * Whose voices its microphone is open to keep, whether or not it is keeping one now.
 */
ready?: ReadyFor, } | { "type": "media_changed", story: StoryId, };

/**
 * How the tale is told.
 */
export type Medium = "spoken" | "typed";

/**
 * A voice or a drawing. The device that makes it chooses it.
 */
export type MediumId = string;

export type MediumKind = "voice" | "drawing";

/**
 * What a microphone is open for. Of two that could hear a teller, the earlier here is preferred.
 */
export type MicrophonePurpose = "own" | "table" | "story";

export type MicrophoneState = "waiting" | "live" | "failed";

export type MicrophoneView = { 
/**
 * `None` for a table screen.
 */
device: DeviceId | null, purpose: MicrophonePurpose, state: MicrophoneState, };

/**
 * A duration, or a moment counted from any fixed origin.
 */
export type Millis = number;

/**
 * What is missing from a model story, or past its [limit](crate::limits::model).
 */
export type ModelFault = "name" | "title" | "level" | "parts" | "words" | "questions";

/**
 * The name of one of ours, or the id of the adult's own.
 */
export type ModelId = string;

export type ModelPart = { part: StoryPart, text: string, 
/**
 * As on a card of La Fabrique.
 */
picture: string | null, };

export type ModelQuestion = { kind: QuestionKind, text: string, choices: Array<Pictured>, 
/**
 * The place of the right one among the choices.
 */
answer: number, };

/**
 * A story that is told to a child, in one language.
 */
export type ModelStory = { id: string, 
/**
 * The built-in deck that it goes with. An adult's own has none.
 */
theme: string | null, 
/**
 * From 1, a few short sentences, to 3, with causes and thoughts.
 */
level: number, lang: Lang, title: string, 
/**
 * In the order of telling, each at most once. Ours have all nine.
 */
parts: Array<ModelPart>, 
/**
 * The words to learn.
 */
words: Array<Pictured>, questions: Array<ModelQuestion>, };

export type ModelTitle = { id: ModelId, title: string, picture: string | null, };

export type Month = { year: number, 
/**
 * From 1 to 12.
 */
month: number, };

/**
 * What a vote may overturn.
 */
export type Motion = { "type": "interrupt", card: CardId, } | { "type": "challenge", reason: Reason, } | { "type": "ending", card: CardId, };

/**
 * What the table calls a move. An objection, a vote and a draw belong to the move that caused them.
 */
export type MoveKind = "card" | "ending" | "pass" | "discard" | "interrupt" | "challenge" | "hand_on" | "silence" | "show_of_hands";

/**
 * For a part of the protocol that a game has no use for.
 */
export type Never = never;

export type NewChildren = { children: Array<FollowChild>, 
/**
 * A group that they join.
 */
group?: GroupId, };

export type NewClass = { class: ShelfClass, 
/**
 * Those that it has already, each with its adult's token.
 */
tables?: Array<TableDevice>, };

export type NewDeal = { players: number, two_endings: boolean, };

export type NewTable = { game: GameKind, lang: Lang, 
/**
 * The host's. Without it, the first to sit down is the host.
 */
token?: string, };

export type News = NewsOfTale | NewsOfBuilder;

export type NewsOfBuilder = { "words": { game: number, seat: Seat, revision: number, splice: BuilderSplice, } };

/**
 * What has just happened, for everyone's eyes.
 */
export type NewsOfTale = { "tale": TaleNews } | { "page": PageNews };

export type NoticeMessage = { "type": "ack", id: string, } | { "type": "refused", id: string, problem: Problem, } | { "type": "error", problem: Problem, fatal: boolean, } | { "type": "audience" } & Audience | { "type": "recording", devices: Array<DeviceId>, 
/**
 * The microphones that stand by, in the same order for everyone.
 */
ready: Array<ReadyRecorder>, } | { "type": "media_changed", story: StoryId, } | { "type": "pong" };

/**
 * One tap. Each changes one thing, so two devices can observe one story.
 */
export type Observation = { "type": "mark", part: StoryPart, mark: StoryMark | null, } | { "type": "note", note: string, 
/**
 * The note that this one grew from. With it, another device's lines are kept.
 */
from?: string, } | { "type": "card", card: CardName, used: boolean, } | { "type": "kind", kind: StoryKind, };

export type ObservedCard = { card: Card, used: boolean, 
/**
 * The words in which the referee finds it.
 */
heard: string | null, };

export type ObservedStory = { id: StoryId, revision: number, child: FollowChild, child_id: ChildId, kind: StoryKind, targets: Array<string>, cards: Array<ObservedCard>, marks: { [key in StoryPart]?: StoryMark }, note: string, };

export type ObservedTable = { 
/**
 * Those of the table's last game.
 */
stories: Array<ObservedStory>, 
/**
 * The id of the one that is being told.
 */
telling: StoryId | null, };

export type OpenHand = { seat: Seat, cards: Array<CardId>, };

export type OperatorView = { 
/**
 * The latest first.
 */
backups: Array<Backup>, backups_place: string | null, 
/**
 * Why the last could not be taken.
 */
backup_trouble: Problem | null, damaged: boolean, 
/**
 * For links, as in a table's greeting.
 */
public_url: string | null, network_url: string | null, };

/**
 * A shelf's deck as a table knows it.
 */
export type OwnDeck = { pack: PackId, title: string, 
/**
 * What it was frozen from, so that its owner's page can tell when it is out of date.
 */
item: ItemId, revision: number, };

export type OwnDecksRefusal = { "code": "too_many_decks", max: number, };

export type OwnerRefusal = { "code": "no_shelf" } | { "code": "shelf_in_bin", by_operator: boolean, } | { "code": "not_in_bin" } | { "code": "wrong_ticket" } | { "code": "named" } | { "code": "archive_sealed" } | { "code": "wrong_archive_passphrase" } | { "code": "no_such_item" } | { "code": "no_such_link" } | { "code": "item_changed" } | { "code": "picture_gone" } | { "code": "file_too_large", max_bytes: number, } | { "code": "too_many_wrong_passphrases", per_minute: number, } | { "code": "wrong_passphrase" } | { "code": "passphrase_length", min: number, max: number, } | { "code": "name_taken" } | { "code": "unnamed" } | { "code": "bad_deck", faults: Array<WordedFault>, } | { "code": "empty_deck" } | { "code": "too_many_chapters", max: number, } | { "code": "tales_stand_alone" } | { "code": "too_many_classes", max: number, } | { "code": "too_many_pupils", max: number, } | { "code": "class_has_tables" } | { "code": "not_an_archive" } | { "code": "newer_archive" } | { "code": "needs_passphrase" } | { "code": "wrong_recovery_code" } | PictureRefusal;

/**
 * Why the cards that were asked for cannot be had.
 */
export type PackError = { "code": "no_such_deck" } | { "code": "shelf", refusal: OwnDecksRefusal, } | BadInput | StorageFault;

/**
 * The hash of a frozen deck.
 */
export type PackId = string;

/**
 * What everyone sees happen to the page.
 */
export type PageNews = { "type": "written", piece: Piece, keys: number, } | { "type": "marked", mark: Mark, } | { "type": "lifted" } | { "type": "struck", keep: number, };

export type Passage = { teller: string, cards: Array<Card>, 
/**
 * Empty where it was only spoken.
 */
text: string, 
/**
 * Who took the tale over with one of these cards.
 */
interrupters?: Array<string>, };

/**
 * A name, a portrait and a voice.
 */
export type Persona = "grandmother" | "sailor" | "owl" | "fox" | "fairy" | "bear";

export type Phase = { "type": "telling" } | { "type": "interrupt", card: CardId, from: Seat, from_turn: Turn, } | { "type": "ending", card: CardId, } | { "type": "won", seat: Seat, card: CardId, } | { "type": "told", seat: Seat, card: CardId, } | { "type": "stopped" };

export type PictureBook = { game: GameKind, lang: Lang, 
/**
 * The cover first.
 */
pages: Array<BookPage>, };

export type PictureRefusal = { "code": "picture_too_heavy", max_bytes: number, } | { "code": "picture_too_large", max_megapixels: number, } | { "code": "picture_format", format: string, } | { "code": "not_a_picture" } | { "code": "picture_damaged" };

/**
 * A word to learn, or an answer to point at.
 */
export type Pictured = { label: string, 
/**
 * As on a card of La Fabrique.
 */
picture: string | null, };

/**
 * Text that can no longer be mended: a sentence, or the part of one up to a card or a change of teller.
 */
export type Piece = { seat: Seat, text: string, 
/**
 * Whether a sentence ends with it.
 */
ends: boolean, };

export type Play = { "game": "tale" } & TalePlay | { "game": "builder" } & Never;

export type Played = { seat: Seat, card: CardId, interrupt: InterruptBy | null, };

export type Player = { seat: Seat, 
/**
 * T21.
 */
gentle: boolean, 
/**
 * T26.
 */
beginner: boolean, 
/**
 * Computers do not vote (T22).
 */
computer: boolean, 
/**
 * The size of a young teller's hand (T34).
 */
young?: number, };

export type PlayerView = { seat: Seat, 
/**
 * Story cards held.
 */
cards: number, presence: Presence, 
/**
 * How many cards a young teller was dealt (T34).
 */
young?: number, };

/**
 * The words that an interrupt answers, where and as its player saw them.
 */
export type Pointed = { at: number, text: string, };

export type Presence = "present" | "away" | "left";

export type Preset = "family" | "classic";

export type Private = { "game": "tale" } & TalePrivate | { "game": "builder" } & BuilderPrivate;

export type Problem = RouteProblem | TaleError | BuilderError;

export type ProgressRow = { id: StoryId, at: number, lesson: string | null, 
/**
 * Unless the lesson was deleted.
 */
lesson_id: LessonId | null, manner: StoryManner, marks: { [key in StoryPart]?: StoryMark }, counts: StoryCounts, 
/**
 * How many recordings it has.
 */
voices: number, };

export type QuestionKind = "fact" | "cause" | "feeling";

export type Reaction = "laugh" | "gasp" | "applaud";

export type ReadyChild = { name: string, animal: string, };

export type ReadyFor = "own" | "table";

export type ReadyGame = { lang: Lang, 
/**
 * The adult's.
 */
token: string, 
/**
 * Those who are seated already. Others can be added in the lobby.
 */
children: Array<ReadyChild>, };

export type ReadyLesson = { id: LessonId, value: Lesson, minutes: number, 
/**
 * The title of its model story.
 */
story: string, level: number, picture: string | null, };

export type ReadyPlan = { 
/**
 * Its deck.
 */
theme: string, title: string, summary: string, lessons: Array<ReadyLesson>, };

export type ReadyRecorder = { device: DeviceId, purpose: ReadyFor, };

/**
 * Why the teller is challenged (T20).
 */
export type Reason = "nonsense" | "contradiction" | "lost_thread" | "silence" | "last_card";

export type RecoveredShelf = { key: string, 
/**
 * It replaces the one that was spent.
 */
code: string, };

/**
 * Why an input changed nothing. None carries a penalty.
 */
export type Refusal = { "code": "game_over" } | { "code": "paused" } | { "code": "waiting_for_players" } | { "code": "not_playing" } | { "code": "already_playing" } | { "code": "table_full", max: number, } | { "code": "no_ending_left" } | { "code": "not_your_turn" } | { "code": "own_turn" } | { "code": "not_in_hand" } | { "code": "one_card_to_a_sentence" } | { "code": "name_alone" } | { "code": "nothing_written" } | { "code": "beat" } | { "code": "interrupt_open" } | { "code": "vote_open" } | { "code": "ending_open" } | { "code": "lost_race" } | { "code": "too_late" } | { "code": "not_an_interrupt_card" } | { "code": "no_card_to_answer" } | { "code": "wrong_family", family: Family, } | { "code": "story_cards_left", count: number, } | { "code": "no_trading" } | { "code": "already_challenged" } | { "code": "already_answered" } | { "code": "may_not_vote" } | { "code": "not_the_caller" } | { "code": "floor_held" } | { "code": "no_show_of_hands" } | { "code": "may_not_hand_on" } | { "code": "no_epilogue" };

export type RoomCommand = { "type": "sit", name: string, } | { "type": "rename", seat: Seat, name: string, } | { "type": "leave", seat: Seat, } | { "type": "mark", seat: Seat, gentle: boolean, beginner: boolean, } | { "type": "order", seats: Array<Seat>, } | { "type": "claim", seat: Seat, 
/**
 * With every other seat of the device that has it.
 */
all?: boolean, } | { "type": "answer_claim", claim: Claim, grant: boolean, } | { "type": "knock", 
/**
 * Another token that this browser has at the table. If it is the host's, nobody is asked.
 */
sponsor?: string, } | { "type": "answer_knock", device: DeviceId, admit: boolean, } | { "type": "hand_over", seat: Seat, } | { "type": "lock", locked: boolean, } | { "type": "set_language", lang: Lang, };

/**
 * Why a command changed nothing, whatever the game.
 */
export type RoomRefusal = { "code": "table_locked" } | { "code": "table_full", max: number, } | { "code": "too_many_spectators", max: number, } | { "code": "not_host" } | { "code": "not_seated" } | { "code": "not_your_seat" } | { "code": "no_such_seat" } | { "code": "no_such_claim" } | { "code": "seats_changed" } | { "code": "game_running" } | { "code": "no_game" } | BadInput;

export type RoomView = { code: Code, lang: Lang, locked: boolean, 
/**
 * The most seats that the table has, when they are all taken.
 */
full_at?: number, 
/**
 * The device that acts as host now.
 */
host: DeviceId | null, seats: Array<Sitter>, former: Array<Sitter>, away: Array<DeviceId>, claims: Array<Claim>, };

/**
 * Why a request changed nothing, as a code and values. The client words it.
 */
export type RouteProblem = { "code": "protocol_version", supported: number, } | { "code": "message_too_long", max_bytes: number, } | { "code": "too_many_messages", per_second: number, } | { "code": "too_many_new_tables", per_minute: number, } | { "code": "too_many_wrong_codes", per_minute: number, } | { "code": "too_many_tables", max: number, } | { "code": "foreign_origin" } | { "code": "needs_https" } | { "code": "not_operator" } | { "code": "not_the_tables_host" } | { "code": "backup_damaged" } | { "code": "no_upgrade", detail: string, } | { "code": "shelf", refusal: ShelfRefusal, } | { "code": "media", refusal: MediaRefusal, } | TableRefusal | BuilderError | SetupError;

/**
 * A place at a table. The number is a name that lasts from game to game, not a position.
 */
export type Seat = number;

/**
 * Who sits with whom.
 */
export type Seating<T> = { 
/**
 * With fewer than there are groups, these take turns.
 */
tablets: number, groups: Array<Array<T>>, };

export type ServerMessage = Showing | WelcomeMessage | StateMessage | NoticeMessage | ListeningMessage | TaleMessage | BuilderMessage;

/**
 * The colours and the sound of a place.
 */
export type Setting = "night" | "meadow" | "woods" | "sea" | "deep" | "stream" | "heights" | "hearth" | "cave" | "town" | "court" | "haunted";

export type Settings = { two_endings: TwoEndings, 
/**
 * T27.
 */
trade_ending: boolean, 
/**
 * T28.
 */
slowest_starts: boolean, 
/**
 * T19, where the game can tell that the teller is silent.
 */
silence_clock: boolean, 
/**
 * T32, in a spoken game.
 */
show_of_hands: boolean, 
/**
 * The clocks run, and no screen counts them down.
 */
hidden_clocks: boolean, 
/**
 * T35.
 */
all_together: boolean, durations: Durations, };

export type Setup = { "game": "tale" } & TaleSetupView | { "game": "builder" } & BuilderSetup;

export type SetupError = { "code": "player_count", min: number, max: number, } | { "code": "seat_twice" } | { "code": "first_teller_not_seated" } | { "code": "too_few_story_cards", needed: number, found: number, } | { "code": "too_few_endings", needed: number, found: number, } | { "code": "too_few_easy_cards", needed: number, found: number, } | { "code": "too_few_easy_endings", needed: number, found: number, } | { "code": "young_hand_out_of_range", min: number, max: number, } | { "code": "duration_out_of_range", min: Millis, max: Millis, };

/**
 * All the cards that one player will ever hold. The last card of a pile is its top.
 */
export type Share<C> = { hand: Array<C>, endings: Array<C>, story_pile: Array<C>, ending_pile: Array<C>, };

export type SharedDeal = { shares: Array<Share<number>>, };

export type SheetCause = { "code": "too_large", max_megabytes: number, } | { "code": "too_large_unzipped", max_megabytes: number, } | { "code": "too_many_cells", max: number, } | { "code": "too_many_cards", max: number, } | { "code": "other_format", format: string, } | { "code": "old_or_locked" } | { "code": "unreadable" } | { "code": "newer_version" } | { "code": "other_game", game: GameKind, } | { "code": "no_cards" } | { "code": "no_header" } | { "code": "no_kind_column" } | { "code": "no_label_column" } | { "code": "two_columns", first: string, second: string, } | { "code": "several_sheets", names: Array<string>, } | { "code": "unclosed_quote" } | { "code": "stray_cell", value: string, } | { "code": "no_kind" } | { "code": "unknown_kind", value: string, } | { "code": "kind_of_other_game", kind: Kind, game: GameKind, } | { "code": "no_label" } | { "code": "label_on_blank" } | { "code": "too_long", length: number, max: number, } | { "code": "too_many_words", max: number, } | { "code": "spoilt_label", value: string, } | { "code": "not_yes_or_no", column: string, value: string, } | { "code": "cannot_interrupt", kind: Kind, } | { "code": "bad_photo" } | { "code": "unknown_picture", value: string, } | { "code": "photo_elsewhere" } | { "code": "kind_from_above" } | { "code": "ignored_column", name: string, };

export type SheetText = { 
/**
 * Empty for a text file.
 */
name: string, 
/**
 * A workbook's cells are between tabs, with their dates as `2019-03-04`.
 */
text: string, };

/**
 * Later versions must read it: add defaulted fields only.
 */
export type ShelfClass = { title: string, 
/**
 * By first name. `None` for a followed group, whose children only the follow-up knows.
 */
seating: Seating<string> | null, 
/**
 * The game's own, which a shelf keeps without knowing them.
 */
settings: BuilderSettings, 
/**
 * Likewise its lesson, if it has one.
 */
teaching?: Teaching, };

export type ShelfCredentials = { name: string, passphrase: string, 
/**
 * To change those of a shelf that has them: the present passphrase.
 */
current?: string, };

/**
 * A deck as a shelf stores it. Later versions must read it: add defaulted fields only.
 */
export type ShelfDeck = { title: string, game: GameKind, cards: Array<Card>, };

export type ShelfEntry = { id: ItemId, kind: 'deck' | 'story', revision: number, changed_at: number, link: string | null, title: string, game: GameKind, cards: number, cover: Array<Card>, tellers: Array<string>, };

export type ShelfId = string;

export type ShelfImport = { added: number, 
/**
 * The shelf had them already.
 */
skipped: number, 
/**
 * The children who were added to the follow-up.
 */
children: number, };

export type ShelfItem = { id: ItemId, revision: number, link: string | null, work: Work, };

export type ShelfKey = { key: string, };

export type ShelfRecovery = { name: string, code: string, 
/**
 * The new one.
 */
passphrase: string, };

export type ShelfRefusal = { "code": "shelf_full", max_bytes: number, } | { "code": "shelves_full", max_bytes: number, } | { "code": "too_many_new_shelves", per_minute: number, } | { "code": "busy" } | { "code": "work_failed" } | OwnerRefusal | FollowRefusal | OwnDecksRefusal;

export type ShelfView = { name: string | null, bytes: number, max_bytes: number, 
/**
 * For links, as in a table's greeting.
 */
public_url: string | null, network_url: string | null, 
/**
 * When the host last backed everything up by itself.
 */
backed_up_at: number | null, 
/**
 * Whether some of the host's data has been found damaged.
 */
damaged: boolean, 
/**
 * How many decks, books and tables are in its bin.
 */
in_bin: number, };

export type Showing = { "type": "show_book", book: ItemId | null, };

/**
 * How much of a table a device is shown.
 */
export type Sight = "nothing" | "moves" | "everything";

export type Sitter = { seat: Seat, device: DeviceId, name: string, 
/**
 * 1, or more where others had this name first.
 */
namesake: number, 
/**
 * From 0 to 11, and different for each seat.
 */
colour: number, gentle: boolean, beginner: boolean, computer?: Computer, young?: Young, };

export type SoloChallenge = "first_card" | "three_cards" | "pass" | "mention" | "family" | "first_win" | "five_families" | "long_sentences" | "one_breath" | "other_words" | "three_interrupts" | "masters";

export type SoloGoal = { "type": "daily", 
/**
 * Since 1970, by the player's own calendar.
 */
day: number, } | { "type": "challenge", challenge: SoloChallenge, };

/**
 * It never changes, once it is known. The tale may go on.
 */
export type SoloOutcome = "met" | "over" | "floor_lost" | "unnamed" | "undone";

export type SoundRefusal = { "code": "silent" } | { "code": "recording_too_long", minutes: number, };

export type Span = { start: number, end: number, };

export type SpeechChoice = { model: string, bytes: number, installed: boolean, recommended: boolean, };

export type SpeechDownload = { model: string, done: number, total: number, 
/**
 * False once it has been paused, or has broken.
 */
running: boolean, };

export type SpeechRequest = { "type": "status" } | { "type": "install", model: string, } | { "type": "pause" };

export type SpeechStatus = { 
/**
 * The name of the model in use, or `folder`.
 */
model: string | null, download: SpeechDownload | null, fault: ListeningFault | null, 
/**
 * Empty for whoever may not choose.
 */
choices: Array<SpeechChoice>, };

export type SpentTicket = { ticket: string, 
/**
 * One that the device has just made up. It becomes the shelf's key, or the host's token.
 */
token: string, };

/**
 * A name that a game gives to an episode, and never to another. Episodes are rewritten, swapped
 * and undone, so a position would put a voice on the wrong page.
 */
export type Spot = string;

/**
 * A card on the stage.
 */
export type Staging = { "type": "place", svg: string, setting: Setting, } | { "type": "character", svg: string, flies: boolean, } | { "type": "item", svg: string, 
/**
 * It is too big to hold.
 */
stands: boolean, } | { "type": "aspect", svg: string, look: Look, } | { "type": "event", weather: Weather, };

/**
 * A part that is absent has not changed. The first state of a connection has them all.
 * The shared parts come as JSON, so that they are written once for the whole table.
 */
export type StateMessage = { "type": "state", seq: number, news: Array<News>, room?: RoomView, setup?: Setup, play: Play | null, you?: You, };

/**
 * Why the host could not keep something, or give it back.
 */
export type StorageFault = { "code": "not_found" } | { "code": "table_damaged" } | { "code": "disk_full" } | { "code": "log_full" } | { "code": "storage_failed" };

/**
 * The words of a book. Its cards and tellers do not change.
 */
export type StoryCorrection = { revision: number, title: string, chapters: Array<ChapterWords>, };

export type StoryCounts = { utterances: number, words: number, different_words: number, 
/**
 * Words for each utterance that was understood whole. Zero if there is none.
 */
mean_length: number, 
/**
 * From 0 to 1. None if there are too few words to fill one window.
 */
mattr: number | null, time_links: number, cause_links: number, feeling_words: number, thought_words: number, 
/**
 * How many of the target words were used at least once.
 */
targets_used: number, targets_set: number, small_sample: boolean, 
/**
 * The cuts that nobody has confirmed. With any, `utterances` and `mean_length` are estimates.
 */
guessed_cuts: number, 
/**
 * Those with "xxx", which stay out of the mean.
 */
unclear_utterances: number, 
/**
 * The words that the adult marked as errors.
 */
errors: number, };

/**
 * It opens nothing, so a book may show it to anyone.
 */
export type StoryId = string;

export type StoryKind = "model" | "retelling" | "invention";

/**
 * How a story was told, as the table recorded it or as the adult has since said.
 */
export type StoryManner = { kind: StoryKind, 
/**
 * Of a retelling, unless it was only called one afterwards.
 */
fading: Fading | null, 
/**
 * B24: its words are the narrator's, and no sample of the child's speech.
 */
pointed: boolean, };

export type StoryMark = "absent" | "helped" | "alone";

/**
 * The counts, with the words behind them in the order of their first use.
 */
export type StoryMeasures = { time: Array<FoundWord>, cause: Array<FoundWord>, feelings: Array<FoundWord>, thoughts: Array<FoundWord>, 
/**
 * Every target word, used or not.
 */
targets: Array<FoundWord>, error_words: Array<FoundError>, utterances: number, words: number, different_words: number, 
/**
 * Words for each utterance that was understood whole. Zero if there is none.
 */
mean_length: number, 
/**
 * From 0 to 1. None if there are too few words to fill one window.
 */
mattr: number | null, time_links: number, cause_links: number, feeling_words: number, thought_words: number, 
/**
 * How many of the target words were used at least once.
 */
targets_used: number, targets_set: number, small_sample: boolean, 
/**
 * The cuts that nobody has confirmed. With any, `utterances` and `mean_length` are estimates.
 */
guessed_cuts: number, 
/**
 * Those with "xxx", which stay out of the mean.
 */
unclear_utterances: number, 
/**
 * The words that the adult marked as errors.
 */
errors: number, };

/**
 * A voice or a drawing, without its bytes.
 */
export type StoryMedium = { id: MediumId, kind: MediumKind, spot: Spot, 
/**
 * Whose it is, at the table where it was made.
 */
seat: Seat | null, 
/**
 * When it was begun, in milliseconds since 1970.
 */
at: number, 
/**
 * 0 for a drawing.
 */
millis: number, 
/**
 * In bytes.
 */
size: number, };

/**
 * After Stein and Glenn's story grammar.
 */
export type StoryPart = "time" | "place" | "character" | "problem" | "reaction" | "goal" | "attempt" | "outcome" | "feeling";

/**
 * A child's own stories.
 */
export type StoryTally = { retellings: number, inventions: number, 
/**
 * Among both.
 */
pointed: number, };

export type StoryTranscript = { lang: Lang, utterances: Array<StoryUtterance>, };

export type StoryUtterance = { speaker: UtteranceSpeaker, 
/**
 * One word each, with the punctuation, notes and spaces around it. End to end, they are the text.
 */
pieces: Array<string>, 
/**
 * The positions of the pieces that are hesitations, in order.
 */
hesitations: Array<number>, 
/**
 * Those of the hesitations that the rules took for repeated starts. They are looked for anew
 * at each correction.
 */
repeats?: Array<number>, 
/**
 * The pieces that count, though the rules would take them for hesitations.
 */
meant?: Array<number>, errors?: Array<WordError>, struck?: Array<StruckMatch>, 
/**
 * Whether the cut before it is a guess that nobody has confirmed.
 */
guessed?: boolean, };

export type Strength = "gentle" | "lively" | "sharp";

/**
 * A match that the adult has struck out.
 */
export type StruckMatch = { 
/**
 * The position of its first piece.
 */
word: number, list: WordList, };

export type TableDevice = { table: string, 
/**
 * The device's token at that table.
 */
token: string, };

export type TableFound = { code: Code, };

export type TableInPlay = { code: string, children: Array<ChildId>, lesson: string | null, };

/**
 * What a table refuses before its game is asked, or after its game has agreed.
 */
export type TableRefusal = { "code": "no_such_table" } | { "code": "too_many_spectators", max: number, } | BadInput | StorageFault;

export type TableStories = { 
/**
 * The number of the first game that is wanted.
 */
from: number, table: string, 
/**
 * The device's token at that table.
 */
token: string, };

/**
 * A recording that is to be written down.
 */
export type Take = { 
/**
 * Any number. The answers repeat it.
 */
recording: number, 
/**
 * The sample that the sound starts at.
 */
from: number, };

export type TaleCommand = { "type": "act", seat: Seat, action: Action, 
/**
 * In a typed game, the words that an interrupt answers.
 */
words?: Pointed, 
/**
 * How long ago the move was made, if it is sent again after a lost connection.
 */
waited?: Millis, } | { "type": "write_blank", blank: Blank, } | { "type": "erase_blank", label: string, } | { "type": "choose_preset", preset: Preset, } | { "type": "set_medium", medium: Medium, } | { "type": "add_teller", strength: Strength, } | { "type": "set_strength", seat: Seat, strength: Strength, } | { "type": "set_goal", goal: SoloGoal, } | { "type": "set_glow", glow: boolean, } | { "type": "set_young", seat: Seat, young: Young | null, } | { "type": "set_listening", listening: boolean, 
/**
 * Whether voices may be kept too.
 */
recording?: boolean, } | { "type": "keep_voice", seat: Seat, kept: boolean, } | { "type": "set_settings", settings: Settings, } | { "type": "set_first_teller", first_teller: FirstTeller, } | { "type": "choose_decks", decks: Array<string>, own: Array<OwnDeck>, } | { "type": "start", 
/**
 * The seats that get no hand. They may be dealt in later.
 */
without?: Array<Seat>, 
/**
 * The `patterns` of this device's earlier games, the oldest first. Computer tellers avoid the last 500.
 */
heard?: Array<number>, } | { "type": "deal_in", seat: Seat, } | { "type": "direct", action: HostAction, } | { "type": "tell_epilogue", seat: Seat, 
/**
 * A typed game needs it.
 */
sentence?: string, } | { "type": "clear" };

/**
 * Why a command or a keystroke changed nothing.
 */
export type TaleError = { "code": "tellers_need_typing" } | { "code": "too_many_tellers", max: number, } | { "code": "goal_is_solo" } | { "code": "no_blank_left", max: number, } | { "code": "blank_twice" } | { "code": "own_partner" } | { "code": "too_much_at_once", max: number, } | { "code": "tale_too_long", max: number, } | Refusal | SetupError | RoomRefusal | PackError;

export type TaleMessage = { "type": "page", page: WholePage, } | { "type": "typing", open: string, } | { "type": "glow", cards: Array<CardId>, } | { "type": "reaction", seat: Seat, reaction: Reaction, };

/**
 * What everyone at the table sees.
 */
export type TaleNews = { "type": "turn_began", seat: Seat, } | { "type": "card_played", seat: Seat, card: CardId, } | { "type": "passed", seat: Seat, traded_ending: boolean, } | { "type": "discard_offered", seat: Seat, } | { "type": "discard_ended", seat: Seat, } | { "type": "interrupted", seat: Seat, card: CardId, teller: Seat, by: InterruptBy, } | { "type": "interrupt_stood", seat: Seat, card: CardId, } | { "type": "interrupt_fell", seat: Seat, card: CardId, } | { "type": "vote_called", seat: Seat, against: Seat, motion: Motion, } | { "type": "voted", seat: Seat, overturn: boolean, } | { "type": "vote_withdrawn", seat: Seat, } | { "type": "vote_ended", against: Seat, motion: Motion, overturned: boolean, verdict: Verdict, } | { "type": "card_taken_back", seat: Seat, card: CardId, } | { "type": "name_alone", seat: Seat, } | { "type": "fell_silent", seat: Seat, } | { "type": "ending_played", seat: Seat, card: CardId, } | { "type": "applauded", seat: Seat, } | { "type": "ending_refused", seat: Seat, card: CardId, } | { "type": "won", seat: Seat, card: CardId, } | { "type": "told", seat: Seat, card: CardId, } | { "type": "handed_on", seat: Seat, to: Seat, } | { "type": "floor_held", seat: Seat, } | { "type": "floor_released", seat: Seat, } | { "type": "undone", what: MoveKind, seat: Seat, teller: Seat, 
/**
 * The card that leaves the end of the tale, or the one that comes back to it.
 */
lifted: Played | null, restored: Played | null, } | { "type": "time_ran_out", clock: ClockKind, } | { "type": "went_away", seat: Seat, } | { "type": "came_back", seat: Seat, } | { "type": "joined", player: Player, } | { "type": "left", seat: Seat, } | { "type": "gentle_set", seat: Seat, gentle: boolean, } | { "type": "paused" } | { "type": "resumed" } | { "type": "stopped" };

export type TalePlay = { 
/**
 * 1 for the table's first game.
 */
number: number, packs: Array<PackId>, view: View, 
/**
 * How many cards are left out at the start of `view.played`. The last state had them.
 */
played_before?: number, 
/**
 * Absent in a spoken game.
 */
typed?: TypedView, 
/**
 * In a vote of a spoken game, what the captions make of it, once they have caught up with the cards.
 */
heard?: Dispute, 
/**
 * What a solo game is played for, and how far it has got.
 */
goal?: GoalView, 
/**
 * What the losers have told at the curtain, the newest last.
 */
epilogues?: Array<Epilogue>, 
/**
 * Absent unless voices may be kept, or were.
 */
voice?: TaleVoice, 
/**
 * The last sentence patterns that computer tellers have told, for a device to give back with `start`.
 */
patterns?: Array<number>, };

export type TalePrivate = { hands: Array<Hand>, 
/**
 * The hands of the young tellers whose partner sits here (T34).
 */
partnered?: Array<Hand>, 
/**
 * Absent once the device is trusted.
 */
access?: Access, };

export type TaleSetupView = { 
/**
 * `None` once the host has changed a clock.
 */
preset: Preset | null, 
/**
 * How many the decks hold, written or not.
 */
story_blanks: number, ending_blanks: number, 
/**
 * Who starts instead of `first_teller` if they are dealt a hand, for having been the slowest (T28).
 */
slowest?: Seat, settings: Settings, first_teller: FirstTeller, 
/**
 * The names of the built-in decks in play.
 */
decks: Array<string>, 
/**
 * Decks from a shelf, which are shuffled in with them.
 */
own: Array<OwnDeck>, blanks: Array<Blank>, medium: Medium, 
/**
 * Whether a beginner's card glows when the teller types its element.
 */
glow: boolean, 
/**
 * Whether microphones may be opened in a spoken game.
 */
listening: boolean, 
/**
 * Whether they may keep the voices too.
 */
recording: boolean, 
/**
 * Those who have taken their voice out.
 */
unrecorded: Array<Seat>, };

/**
 * Seen by everyone at once, and never acknowledged.
 */
export type TaleSignal = { "type": "write" } & Keys | { "type": "react", seat: Seat, reaction: Reaction, };

/**
 * Where a microphone's sound goes now.
 */
export type TaleVoice = { story: StoryId, 
/**
 * The teller's. `None` while nothing is to be kept.
 */
spot: Spot | null, };

/**
 * With no step, there is no lesson: only a game.
 */
export type Teaching = { 
/**
 * In the order in which they are proposed.
 */
steps: Array<LessonStep>, 
/**
 * For the retellings, until the adult chooses another.
 */
fading: Fading, 
/**
 * By value, so that editing a model cannot change a stored lesson.
 */
model: ModelStory | null, };

/**
 * Every story is one of these.
 */
export type Telling = { "type": "model" } | { "type": "retelling", fading: Fading, } | { "type": "invention" };

/**
 * What lies face up.
 */
export type TogetherView = { ending: CardId, 
/**
 * In the order of the circle.
 */
hands: Array<OpenHand>, };

export type TranscribedStory = { cards: Array<Card>, transcript: StoryTranscript, 
/**
 * Names this state of the transcript. A mark or a note does not change it.
 */
version: string, 
/**
 * Whether it was corrected here. Only words that are added at the end of the story still reach it.
 */
corrected: boolean, 
/**
 * Whether the table has a text to go back to.
 */
has_original: boolean, 
/**
 * The line of a story told by pointing, which has no transcript.
 */
pointed: Array<Card> | null, measures: StoryMeasures, 
/**
 * For each utterance, the words that were found in it, struck out or not.
 */
matches: Array<Array<WordMatch>>, };

export type TranscriptCorrection = { 
/**
 * Of the transcript that was corrected.
 */
version: string, utterances: Array<StoryUtterance>, 
/**
 * Plain text, which is cut into utterances and put at the end.
 */
added?: string, };

export type TrendFigure = "words" | "different_words" | "mean_length" | "mattr" | "links" | "inner_words" | "errors";

export type TrendPoint = { 
/**
 * The date of its first story.
 */
from: number, to: number, stories: number, utterances: number, small_sample: boolean, 
/**
 * Whether its utterances and their mean length rest on guessed cuts.
 */
guessed: boolean, 
/**
 * Means over its stories. What none of them has is not here.
 */
figures: { [key in TrendFigure]?: number }, };

/**
 * One teller's turn. An action names the turn that it answers, so a late one cannot hit another.
 */
export type Turn = number;

/**
 * A card that was turned up to find the first teller (T8).
 */
export type TurnedUp = { seat: Seat, card: CardId, };

/**
 * Who holds two endings (T26).
 */
export type TwoEndings = "nobody" | "beginners" | "everyone";

/**
 * What changes on the page with a move, apart from what the move adds to it.
 */
export type TypedView = { open: string, floor: number, taken: number, 
/**
 * Whether the teller's keys are heard now.
 */
writable: boolean, sentence_has_card: boolean, dispute: Dispute | null, };

/**
 * An erasure that has begun. No page shows what it erases, but the disk may still hold some of it.
 */
export type UnfinishedErasure = { finishing: boolean, };

export type UtteranceSpeaker = "child" | "adult";

/**
 * What decided a vote.
 */
export type Verdict = "ballots" | "gave_in" | "referee" | "no_voter" | "show_of_hands";

/**
 * What everyone sees, spectators too.
 */
export type View = { 
/**
 * In the order of the circle.
 */
players: Array<PlayerView>, teller: Seat, turn: Turn, phase: Phase, vote: VoteView | null, played: Array<Played>, 
/**
 * The family that an interrupt card may answer now (T14).
 */
answerable: Family | null, applause: Array<Seat>, clocks: Array<ClockView>, 
/**
 * The cards that chose the first teller, until the first card is played.
 */
turned_up: Array<TurnedUp>, pile: number, discards: number, paused: boolean, 
/**
 * Fewer than two players are present (T30).
 */
waiting: boolean, 
/**
 * No screen counts `clocks` down.
 */
hidden_clocks?: boolean, 
/**
 * The player for whom the host holds the floor (T33).
 */
held_for?: Seat, 
/**
 * What the host may take back (T33).
 */
undo?: LastMove, together?: TogetherView, 
/**
 * Everyone's own endings, once the game is over (T36).
 */
curtain?: Array<CurtainCall>, };

export type VoicedPage = { 
/**
 * Where a voice note for this page goes.
 */
spot: Spot, 
/**
 * `None` for the story as a whole.
 */
card: Card | null, voices: Array<StoryMedium>, };

export type VoteView = { number: number, caller: Seat, against: Seat, motion: Motion, way: VoteWay, overturn: number, keep: number, 
/**
 * In a show of hands, all whose hands count.
 */
undecided: Array<Seat>, 
/**
 * How many votes it takes to overturn.
 */
needed: number, };

/**
 * How a dispute is to be settled. It can change while the vote is open, as players come and go.
 */
export type VoteWay = "ballots" | "one_against_one" | "show_of_hands";

export type WatcherView = { device: DeviceId, admitted: boolean, present: boolean, };

/**
 * The weather or the light that an event brings.
 */
export type Weather = "sparks" | "sunburst" | "nightfall" | "rain" | "storm" | "snow" | "wind" | "mist" | "petals" | "confetti" | "embers" | "bubbles" | "rainbow";

/**
 * The answer to it, before anything from the table.
 */
export type WelcomeMessage = { "type": "welcome", protocol: number, public_url: string | null, network_url: string | null, keep_days: number, 
/**
 * Whether a language model words the computer tellers' sentences.
 */
language_model: boolean, 
/**
 * False where the operator has switched listening off.
 */
speech: boolean, 
/**
 * Whether recordings are kept.
 */
voices: boolean, };

/**
 * All the settled text.
 */
export type WholePage = { 
/**
 * The game's number.
 */
game: number, pieces: Array<Piece>, marks: Array<Mark>, };

export type WithId<T> = { id: string, value: T, };

export type WordError = { 
/**
 * The position of its piece.
 */
word: number, 
/**
 * What should have been said. It may be empty.
 */
target: string, };

/**
 * What a word may be counted as, besides a word.
 */
export type WordList = "time" | "cause" | "feeling" | "thought" | "target";

/**
 * A use of a word from a list, whether or not it has been struck out.
 */
export type WordMatch = { 
/**
 * The position of its first piece.
 */
word: number, list: WordList, 
/**
 * As its list gives it.
 */
name: string, };

/**
 * A deck's fault, with the words that the command line gives it.
 */
export type WordedFault = { words: Bilingual<string>, 
/**
 * The sheet's row or, where there is no sheet, the card's number. Both start at 1.
 */
row: number | null, cause: SheetCause, };

export type Work = { "kind": "deck" } & ShelfDeck | { "kind": "story" } & Book;

/**
 * What is this connection's alone.
 */
export type You = { device: DeviceId | null, 
/**
 * By right, or as a stand-in.
 */
host: boolean, 
/**
 * The host by right.
 */
owner: boolean, 
/**
 * Absent if it sees everything. With `nothing`, `setup` has only its `game`.
 */
sight?: Sight, 
/**
 * The claims that it may grant, if any.
 */
grants?: Array<Claim>, seats: Array<Seat>, private: Private, };

/**
 * A seat for a child who may not read yet (T34).
 */
export type Young = { 
/**
 * How many they are dealt.
 */
cards: number, 
/**
 * Who sees their hand.
 */
partner: Seat | null, };
