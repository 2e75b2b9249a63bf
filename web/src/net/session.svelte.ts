import { listed } from '../i18n/locale.svelte';
import { explain } from '../i18n/problems';
import type {
  Audience,
  ClientMessage,
  Code,
  Command,
  ListeningView,
  Play,
  Problem,
  RoomView,
  Seat,
  ServerMessage,
  Setup,
  Sitter,
  You,
} from '../protocol';
import { notices } from '../ui/notices.svelte';
import { Connection, type Status } from './connection';
import { withEarlierCards, withWords } from './unabridged';

type Welcome = Extract<ServerMessage, { type: 'welcome' }>;

/** A table as the server last showed it. */
export interface TableState {
  room: RoomView;
  setup: Setup;
  play: Play | null;
  you: You;
  /** On the clock of `performance.now()`. */
  receivedAt: number;
}

/** This page's place at a table: what it sees, and its way to act. */
export class Session {
  readonly code: Code;
  readonly token: string | undefined;
  status: Status = $state('connecting');
  /** Why the server will not have this page. */
  refusal: Problem | undefined = $state.raw();
  welcome: Welcome | undefined = $state.raw();
  state: TableState | undefined = $state.raw();
  /** The table's microphones, if any is open. */
  listening: (ListeningView & { receivedAt: number }) | undefined = $state.raw();
  /** Who looks on. Only the host by right is told. */
  audience: Audience | undefined = $state.raw();
  readonly #connection: Connection;
  #listeners: ((message: ServerMessage) => void)[] = [];

  constructor(code: Code, token: string | undefined) {
    this.code = code;
    this.token = token;
    this.#connection = new Connection(code, token, {
      status: (status) => (this.status = status),
      message: (message) => this.#receive(message),
    });
  }

  /** For a form that shows the problem beside its field. */
  send(command: Command): Promise<Problem | null> {
    return this.#connection.send(command);
  }

  /** Shows the problem, if there is one. Resolves to whether the command was accepted. */
  async ask(command: Command): Promise<boolean> {
    const problem = await this.send(command);
    if (problem) notices.warn(explain(problem));
    return !problem;
  }

  /** Sends once, if the socket is open, and expects no answer. */
  say(message: ClientMessage): void {
    this.#connection.say(message);
  }

  /** Returns whether it was sent. */
  sendSound(samples: Int16Array<ArrayBuffer>): boolean {
    return this.#connection.sendSound(samples);
  }

  /** Calls `listener` after each message has been taken in. Returns the way to stop. */
  onMessage(listener: (message: ServerMessage) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  sitter(seat: Seat): Sitter | undefined {
    const { seats = [], former = [] } = this.state?.room ?? {};
    return [...seats, ...former].find((sitter) => sitter.seat === seat);
  }

  /** A seat's name, told apart from its namesakes. */
  name(seat: Seat): string {
    const { name = '…', namesake = 1 } = this.sitter(seat) ?? {};
    return namesake > 1 ? `${name} (${namesake})` : name;
  }

  /** `Léa, Tom et Zoé`. */
  names(seats: Seat[]): string {
    return listed(seats.map((seat) => this.name(seat)));
  }

  /** The seats whose device is offline. */
  absent(): Sitter[] {
    const { seats = [], away = [] } = this.state?.room ?? {};
    return seats.filter(({ device }) => away.includes(device));
  }

  /** A seat's colour, as CSS. */
  colour(seat: Seat): string {
    return `var(--seat-${this.sitter(seat)?.colour ?? 0})`;
  }

  close(): void {
    this.#connection.close();
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'welcome') {
      this.welcome = message;
      this.refusal = this.listening = this.audience = undefined;
    } else if (message.type === 'audience') {
      this.audience = message;
    } else if (message.type === 'listening') {
      this.listening = { ...message, receivedAt: performance.now() };
    } else if (message.type === 'error') {
      if (message.fatal || !this.state) this.refusal = message.problem;
      else notices.warn(explain(message.problem));
    } else if (message.type === 'state') {
      const { room = this.state?.room, setup = this.state?.setup } = message;
      const you = message.you ?? (this.state && withWords(this.state.you, message.news));
      if (you?.sight === 'nothing') this.listening = undefined;
      const play = withEarlierCards(message.play, this.state?.play);
      if (room && setup && you) this.state = { room, setup, play, you, receivedAt: performance.now() };
    }
    for (const listener of this.#listeners) listener(message);
  }
}
