import { locale } from '../i18n/locale.svelte';
import type { Session, TableState } from '../net/session.svelte';
import type {
  Action,
  Card,
  CardId,
  ClockKind,
  ClockView,
  Dispute,
  GoalView,
  Hand,
  HostAction,
  News,
  Seat,
  TaleCommand,
  TypedView,
  View,
} from '../protocol';
import { isOver } from '../table/over';
import { handover } from './hand/handover.svelte';
import type { Transcript } from './transcript.svelte';

export type Offer<T extends Action['type']> = Extract<Action, { type: T }>;

/** One moment of a game of Le Conte, as this device sees it. */
export class Game {
  constructor(
    readonly session: Session,
    readonly transcript: Transcript,
    readonly state: TableState,
    readonly view: View,
    readonly hands: Hand[],
    readonly cards: Card[],
  ) {}

  get over(): boolean {
    return isOver(this.view);
  }

  /** The card that ended the tale. */
  get ending(): CardId | undefined {
    const { phase } = this.view;
    return phase.type === 'won' || phase.type === 'told' ? phase.card : undefined;
  }

  /** Whether the table has a question to settle before the tale goes on. */
  get disputed(): boolean {
    return this.view.vote !== null || this.view.phase.type !== 'telling';
  }

  /** Changes with each new question before the table, and not with its answers. */
  get question(): string {
    return [this.view.turn, this.view.phase.type, this.view.vote?.number].join();
  }

  /** 1 for the table's first game. */
  get number(): number {
    return this.state.play?.number ?? 0;
  }

  /** What a solo game is played for. */
  get goal(): GoalView | undefined {
    return this.state.play?.goal;
  }

  /** Nothing in a spoken game. */
  get typed(): TypedView | undefined {
    return this.state.play?.typed;
  }

  /** Whether the table writes down what is said. */
  get listened(): boolean {
    const { setup } = this.state;
    return setup.game === 'tale' && setup.listening && !this.typed;
  }

  /** The words that the vote is about, where the tale has words. */
  get dispute(): Dispute | undefined {
    return this.typed?.dispute ?? this.state.play?.heard;
  }

  card(id: CardId): Card {
    const card = this.cards[id];
    if (!card) throw new RangeError(`no card ${id} in this game`);
    return card;
  }

  label(id: CardId): string {
    return this.card(id).label[locale.lang];
  }

  name(seat: Seat): string {
    return this.session.name(seat);
  }

  holds(seat: Seat): boolean {
    return this.state.you.seats.includes(seat);
  }

  isYoung(seat: Seat): boolean {
    return this.view.players.some((player) => player.seat === seat && player.young !== undefined);
  }

  /** Whether this device is a young teller's alone, and so says “tu”. */
  get isChilds(): boolean {
    return this.hands.length === 1 && this.hands.every(({ seat }) => this.isYoung(seat));
  }

  /** The hands of the young tellers whom this seat helps. */
  partneredBy(partner: Seat): Hand[] {
    const seen = this.state.you.private;
    const hands = (seen.game === 'tale' && seen.partnered) || [];
    return hands.filter(({ seat }) => this.session.sitter(seat)?.young?.partner === partner);
  }

  /** Whether "you" can only mean this seat: on a shared device, people are named. */
  isOnly(seat: Seat): boolean {
    return this.holds(seat) && this.state.you.seats.length === 1;
  }

  clock(type: ClockKind['type'], seat?: Seat): ClockView | undefined {
    return this.view.clocks.find(
      ({ kind }) => kind.type === type && (kind.type !== 'discard' || kind.seat === seat),
    );
  }

  /** Calls `listener` with the news of each move from now on. Returns the way to stop. */
  onNews(listener: (news: News[]) => void): () => void {
    return this.session.onMessage((message) => {
      if (message.type === 'state' && message.news.length > 0) listener(message.news);
    });
  }

  act(seat: Seat, action: Action): Promise<boolean> {
    const words = action.type === 'interrupt' ? this.transcript.pointed : undefined;
    return this.ask({ type: 'act', seat, action, words });
  }

  direct(action: HostAction): Promise<boolean> {
    return this.ask({ type: 'direct', action });
  }

  ask(command: TaleCommand): Promise<boolean> {
    return this.session.ask({ tale: command });
  }
}

export function offers<T extends Action['type']>(hand: Hand, type: T): Offer<T>[] {
  return hand.offers.filter((offer): offer is Offer<T> => offer.type === type);
}

/** What can be done with a card. The server lists the one to prefer first. */
export function offersFor(hand: Hand, card: CardId): Action[] {
  return hand.offers.filter((offer) => 'card' in offer && offer.card === card);
}

export const mayDiscard = (hand: Hand): boolean => offers(hand, 'keep_cards').length > 0;

/**
 * What sliding a card up does. Never a discard, which must not happen by a slip, nor an interrupt of a teller who is
 * still waiting for the device.
 */
export function slideOffer(hand: Hand, card: CardId): Action | undefined {
  return offersFor(hand, card).find(
    ({ type }) => type === 'play_card' || (type === 'interrupt' && handover.heldUpBy !== hand.seat),
  );
}

/** The cards that can interrupt now, for being of the family just played. */
export function familyAnswers(hand: Hand): CardId[] {
  return offers(hand, 'interrupt').flatMap(({ by, card }) => (by === 'family' ? [card] : []));
}
