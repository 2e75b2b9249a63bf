import { getContext, setContext, untrack } from 'svelte';
import type { Drawing } from '../drawing/drawing';
import type { TablePage } from '../drawing/stored';
import { locale } from '../i18n/locale.svelte';
import { explain } from '../i18n/problems';
import { cardsOf } from '../net/packs.svelte';
import type { Session } from '../net/session.svelte';
import type {
  BuilderAction,
  BuilderCommand,
  BuilderFeeling,
  BuilderPointing,
  BuilderSettings,
  BuilderText,
  Card,
  CardId,
  Command,
  DeviceId,
  LessonAction,
  RoomCommand,
  Seat,
} from '../protocol';
import { shelveBooks } from '../shelf/shelving.svelte';
import { recall, remember } from '../storage';
import { notices } from '../ui/notices.svelte';
import { t } from './messages';
import { Pace } from './pace.svelte';
import { isTeam } from '../builder-kit/teams';
import { Drafts } from './telling/drafts.svelte';

export interface Player {
  seat: Seat;
  /** Told apart from namesakes, unlike `typed`. */
  name: string;
  typed: string;
  animal: string;
  device: DeviceId | undefined;
}

type Offer<Type> = Extract<BuilderAction, { type: Type }>;

/** Whether a story leaves the screen with this command, so that its last letters must go first. */
function closesStory(command: BuilderCommand): boolean {
  if (command.type === 'act') return ['end_story', 'skip_story'].includes(command.action.type);
  if (command.type === 'learn') return command.action.type === 'go';
  return ['start', 'abandon', 'retell'].includes(command.type);
}

/** A table of La Fabrique as this device sees it, and its way to act. Make it in a component. */
export class Play {
  readonly session: Session;
  readonly drafts: Drafts;
  readonly #pace: Pace;
  toolsOpen = $state(false);
  observing = $state(false);
  /** The page that is being drawn, and what was on it when the easel opened. */
  easel: { to: TablePage; drawing: Drawing } | undefined = $state.raw();
  #writing = $state(recall('builder.writing', false));
  /** The game whose gallery this device has left for the lobby. */
  leftGallery: number | undefined = $state();
  /** Settings on their way to the server, so that a quick second change builds on the first. */
  #wanted: BuilderSettings | undefined = $state.raw();

  readonly #you = $derived.by(() => this.session.state?.you);
  readonly #private = $derived(this.#you?.private.game === 'builder' ? this.#you.private : undefined);
  readonly device = $derived(this.#you?.device ?? null);
  readonly adult = $derived(this.#you?.host ?? false);
  readonly standing = $derived(this.#private?.standing);
  /** The table's number in its class. */
  readonly group = $derived(this.#private?.group);
  readonly leads = $derived(this.standing === 'shared');
  readonly inside = $derived(this.#private?.table ?? undefined);
  /** The devices that wait to be let in. */
  readonly knocking = $derived(this.inside?.visitors.filter(({ standing }) => standing === 'waiting') ?? []);
  readonly number = $derived(this.inside?.play?.number ?? 0);
  readonly lesson = $derived(this.inside?.lesson);
  /** Whether a lesson shows its path or an exercise. A game may wait behind it. */
  readonly learning = $derived(
    !!this.lesson && !['lobby', 'retell', 'invent'].includes(this.lesson.view.place),
  );
  readonly game = $derived(
    this.learning || this.lesson?.view.place === 'lobby' ? undefined : this.inside?.play?.view,
  );
  /** Whether the turn or the story is a team's, which French calls *vous*. */
  readonly teamPlays = $derived.by(() => {
    const phase = this.game?.phase;
    return !!phase && 'seat' in phase && isTeam(this.session.name(phase.seat));
  });
  readonly inLobby = $derived(
    !this.learning && (!this.game || (this.leftGallery === this.number && !!this.inside?.lobby)),
  );
  readonly realDie = $derived(this.adult && !!this.inside && this.settings.real_die);
  readonly players = $derived.by(
    () => this.session.state?.room.seats.map(({ seat }) => this.player(seat)) ?? [],
  );
  /** Whether a tap here is a team's. Where a screen has both teams and children, it goes by whose turn it is. */
  readonly #teamTaps = $derived.by(() => {
    const names = this.players.filter(({ seat }) => this.plays(seat)).map(({ name }) => name);
    return names.some(isTeam) && (names.every(isTeam) || this.teamPlays);
  });
  /** The children of this device who tell by pointing. */
  readonly pointers = $derived(this.inside?.pointing.filter(([seat]) => this.plays(seat)) ?? []);
  /** The length of a step, while the screen is in the hands of a child who has one switch. */
  readonly scan = $derived.by(() => {
    const phase = this.game?.phase;
    const seat = phase && 'seat' in phase ? phase.seat : undefined;
    const isModel = this.game?.boards.some((board) => board.seat === seat && board.telling.type === 'model');
    if (this.toolsOpen || this.observing || this.easel || (isModel && this.leads)) return undefined;
    const turn = phase ? seat : (this.lesson?.view.exercise.turn ?? undefined);
    // On a device of their own, « Oui » and « Non » are theirs in any turn.
    return this.pointers.find(([seat]) => seat === turn || !this.leads)?.[1].scan ?? undefined;
  });
  /** Empty until they have come. */
  readonly cards = $derived(cardsOf((this.inLobby ? this.inside : this.inside?.play)?.packs ?? []) ?? []);
  readonly pickable = $derived([
    ...this.offers('take').map(({ card }) => card),
    ...this.offers('trade').map(({ take }) => take),
  ]);

  constructor(session: Session) {
    this.session = session;
    this.#pace = new Pace(session, () => this.inside?.play);
    this.drafts = new Drafts(this);
    shelveBooks(session, () => this.adult);
    this.#followLanguage();
  }

  /** The next game is told in the language that the adult reads. Only a change here is sent, so two tabs never quarrel. */
  #followLanguage(): void {
    const lang = $derived(this.adult && this.inside?.packs.length ? locale.lang : undefined);
    $effect(() => {
      if (!lang) return;
      untrack(() => {
        if (lang !== (this.settings.lang ?? this.session.state?.room.lang)) void this.set({ lang });
      });
    });
  }

  /** Whether the page to type on is open. It still is after a reload. */
  get writing(): boolean {
    return this.#writing;
  }

  set writing(open: boolean) {
    this.#writing = open;
    remember('builder.writing', open);
  }

  get settling(): boolean {
    return this.#pace.settling;
  }

  get rolling(): boolean {
    return this.#pace.rolling;
  }

  get settings(): BuilderSettings {
    const settings = this.#wanted ?? this.inside?.settings;
    if (!settings) throw new Error('a device outside the table has no settings');
    return settings;
  }

  player(seat: Seat): Player {
    const sitter = this.session.sitter(seat);
    const animal = this.inside?.animals.find(([other]) => other === seat)?.[1] ?? 'paw-prints';
    return { seat, name: this.session.name(seat), typed: sitter?.name ?? '', animal, device: sitter?.device };
  }

  plays(seat: Seat): boolean {
    return this.adult || (this.inside?.seats.includes(seat) ?? false);
  }

  /** Whether this is the screen to ask a child on. One who has a device of their own is asked there, while it is connected. */
  asks(seat: Seat): boolean {
    const { device } = this.player(seat);
    const { host, away = [] } = this.session.state?.room ?? {};
    if (device === undefined || device === this.device) return true;
    return device === host ? this.leads : this.adult && away.includes(device);
  }

  /** What a device shows at the door. In a class it is the group's number, with a letter from the second device on. */
  badge(device: DeviceId): string {
    if (this.group === undefined) return String(device);
    if (device <= 1) return String(this.group);
    return device <= 26 ? `${this.group}${String.fromCharCode(64 + device)}` : `${this.group}-${device}`;
  }

  pointing(seat: Seat): BuilderPointing | undefined {
    return this.inside?.pointing.find(([other]) => other === seat)?.[1];
  }

  card(id: CardId): Card {
    const card = this.cards[id];
    if (!card) throw new Error(`card ${id} is not in the table's packs`);
    return card;
  }

  label(id: CardId): string {
    return this.card(id).label[locale.lang];
  }

  feeling(feeling: BuilderFeeling): string {
    return feeling.type === 'picture' ? this.label(feeling.card) : feeling.words || t.otherFeeling;
  }

  story(seat: Seat): BuilderText {
    const story = this.inside?.play?.stories.find((other) => other.seat === seat);
    return story ?? { id: null, seat, teller: this.session.name(seat), text: '', revision: 0 };
  }

  /** Nothing is offered while a die rolls, since that would give its face away. */
  offers<Type extends BuilderAction['type']>(type: Type): Offer<Type>[] {
    const offers = this.rolling ? [] : (this.game?.offers ?? []);
    return offers.filter((offer): offer is Offer<Type> => offer.type === type);
  }

  lessonOffers<Type extends LessonAction['type']>(type: Type): Extract<LessonAction, { type: Type }>[] {
    const offers = this.lesson?.view.offers ?? [];
    return offers.filter((offer): offer is Extract<LessonAction, { type: Type }> => offer.type === type);
  }

  async learn(action: LessonAction): Promise<void> {
    if (this.lesson) await this.send({ type: 'learn', step: this.lesson.view.step, action });
  }

  /** A child's tap. False if it came too soon after the last change to have been meant. */
  act(action: BuilderAction): boolean {
    if (!this.settling) this.actAtOnce(action);
    return !this.settling;
  }

  actAtOnce(action: BuilderAction): void {
    if (this.game) void this.send({ type: 'act', game: this.number, step: this.game.step, action });
  }

  async set(changes: Partial<BuilderSettings>): Promise<boolean> {
    const settings = (this.#wanted = { ...this.settings, ...changes });
    const accepted = await this.send({ type: 'set_settings', settings });
    if (this.#wanted === settings) this.#wanted = undefined;
    return accepted;
  }

  /** Shows the problem, if there is one. Resolves to whether the command was accepted. */
  async send(command: BuilderCommand): Promise<boolean> {
    if (closesStory(command)) await this.drafts.flush();
    return this.#ask({ builder: command });
  }

  sendToRoom(command: RoomCommand): Promise<boolean> {
    return this.#ask({ room: command });
  }

  async #ask(command: Command): Promise<boolean> {
    const problem = await this.session.send(command);
    if (problem?.code === 'builder') notices.warn(t.refusals(this.#teamTaps)[problem.refusal.code]);
    else if (problem?.code === 'builder_setup') notices.warn(t.obstacle(problem.error));
    else if (problem) notices.warn(explain(problem));
    return !problem;
  }
}

export const providePlay = (play: Play): Play => setContext(Play, play);
export const usePlay = (): Play => getContext(Play);
