import type { ClientMessage, Code, Command, Problem, ServerMessage } from '../protocol';
import { HAS_SERVER } from './host';
import { randomHex } from './identity';
import { transport, type Socket } from './transport';
import { reloadIfUpgraded } from './upgrade';

const PROTOCOL = 1;
const MAX_MESSAGE_BYTES = 16 * 1024;
/** Of silence. Any message shows that the link is alive. */
const PING_AFTER = 3000;
/** After a ping. With the wait before it, this is how long a frozen server goes unnoticed. */
const ANSWER_WITHIN = 3000;
const OPEN_WITHIN = 5000;
/** On waking: a socket that slept usually looks open and is dead. */
const PROVE_ALIVE_WITHIN = 1000;
/** Two seconds of sound. More would hold up the moves behind it. */
const MOST_UNSENT_BYTES = 64_000;
const RETRY_AFTER = [100, 400, 1000, 2000];
/** Before a cause is named, since a server that restarts fails a few. */
const TRIES_TO_BE_SURE = 3;

/** `blocked`: pages come from the server, but its sockets do not. `unreachable`: neither has, for a while. */
export type Status = 'connecting' | 'open' | 'lost' | 'blocked' | 'unreachable';

export interface Listener {
  message(message: ServerMessage): void;
  status(status: Status): void;
}

interface Pending {
  command: Command;
  /** By the wall clock, which runs while a phone sleeps. */
  madeAt: number;
  answer: Promise<Problem | null>;
  settle(problem: Problem | null): void;
}

/** A move of Le Conte that is sent again says how long it has waited, since the tale may have gone on without it. */
function aged({ command, madeAt }: Pending): Command {
  if (!('tale' in command) || command.tale.type !== 'act') return command;
  return { tale: { ...command.tale, waited: Math.max(0, Date.now() - madeAt) } };
}

/** A socket that reconnects by itself, and sends each command again until it is answered. */
export class Connection {
  readonly #hello: ClientMessage;
  readonly #listener: Listener;
  readonly #pending = new Map<string, Pending>();
  readonly #closed = new AbortController();
  #socket: Socket | undefined;
  #welcomed = false;
  #failures = 0;
  /** For each socket in a row that did not open, whether a page did. */
  #pagesCame: boolean[] = [];
  #retry: ReturnType<typeof setTimeout> | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #nextPing: ReturnType<typeof setTimeout> | undefined;

  constructor(table: Code, token: string | undefined, listener: Listener) {
    this.#hello = { type: 'hello', protocol: PROTOCOL, table, token };
    this.#listener = listener;
    const { signal } = this.#closed;
    document.addEventListener('visibilitychange', () => this.#wake(), { signal });
    for (const event of ['online', 'pageshow']) addEventListener(event, () => this.#wake(), { signal });
    this.#open();
  }

  /** Resolves to `null` once the command is stored. A double tap is one command. */
  send(command: Command): Promise<Problem | null> {
    const json = JSON.stringify(command);
    const twin = [...this.#pending.values()].find((pending) => JSON.stringify(pending.command) === json);
    if (twin) return twin.answer;
    const id = randomHex(8);
    // The server closes the socket on a message far too long, which would then be sent again for ever.
    if (
      new TextEncoder().encode(JSON.stringify({ type: 'command', id, command })).length > MAX_MESSAGE_BYTES
    ) {
      return Promise.resolve({ code: 'message_too_long', max_bytes: MAX_MESSAGE_BYTES });
    }
    let settle: Pending['settle'] = () => undefined;
    const answer = new Promise<Problem | null>((resolve) => (settle = resolve));
    this.#pending.set(id, { command, madeAt: Date.now(), answer, settle });
    this.say({ type: 'command', id, command });
    return answer;
  }

  /** Sends once, if the socket is open. */
  say(message: ClientMessage): void {
    if (this.#welcomed) this.#socket?.send(JSON.stringify(message));
  }

  /** Returns whether it was sent: it is not, while the link is down or choked. */
  sendSound(samples: Int16Array<ArrayBuffer>): boolean {
    if (!this.#welcomed || !this.#socket || this.#socket.unsentBytes() > MOST_UNSENT_BYTES) return false;
    this.#socket.send(samples);
    return true;
  }

  close(): void {
    this.#closed.abort();
    this.#drop();
  }

  #open(): void {
    this.#drop();
    this.#socket = transport.connect(JSON.stringify(this.#hello), {
      message: (text) => this.#receive(JSON.parse(text) as ServerMessage),
      closed: (opened) => {
        if (opened) this.#pagesCame = [];
        this.#lost(opened);
      },
    });
    this.#expectAnswer(OPEN_WITHIN);
  }

  #receive(message: ServerMessage): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
    clearTimeout(this.#nextPing);
    this.#nextPing = setTimeout(() => this.#ping(ANSWER_WITHIN), PING_AFTER);
    if (message.type === 'welcome') {
      this.#welcomed = true;
      [this.#failures, this.#pagesCame] = [0, []];
      this.#listener.status('open');
      for (const [id, pending] of this.#pending) this.say({ type: 'command', id, command: aged(pending) });
    } else if (message.type === 'ack' || message.type === 'refused') {
      this.#pending.get(message.id)?.settle(message.type === 'refused' ? message.problem : null);
      this.#pending.delete(message.id);
    } else if (message.type === 'error' && message.fatal) {
      this.close();
      if (message.problem.code === 'protocol_version') void reloadIfUpgraded();
    }
    this.#listener.message(message);
  }

  #ping(within: number): void {
    if (!this.#welcomed) return;
    this.say({ type: 'ping' });
    this.#expectAnswer(within);
  }

  /** A worker is silent while it makes a PDF, and says so itself when it stops. */
  #expectAnswer(within: number): void {
    if (HAS_SERVER) this.#watchdog ??= setTimeout(() => this.#lost(this.#welcomed), within);
  }

  #wake(): void {
    if (document.hidden) return;
    if (!this.#socket) this.#open();
    else if (this.#welcomed) {
      clearTimeout(this.#watchdog);
      this.#watchdog = undefined;
      this.#ping(PROVE_ALIVE_WITHIN);
    }
  }

  #lost(opened: boolean): void {
    this.#drop();
    if (!opened) void this.#diagnose();
    const last = this.#pagesCame.slice(-TRIES_TO_BE_SURE);
    const cause = last.every(Boolean) ? 'blocked' : 'unreachable';
    this.#listener.status(last.length < TRIES_TO_BE_SURE ? 'lost' : cause);
    const delay = RETRY_AFTER[this.#failures++] ?? RETRY_AFTER.at(-1);
    this.#retry = setTimeout(() => this.#open(), delay);
  }

  async #diagnose(): Promise<void> {
    const health = await transport.fetch('healthz', { cache: 'no-store' }).catch(() => undefined);
    this.#pagesCame = [...this.#pagesCame.slice(-TRIES_TO_BE_SURE), health?.ok === true];
  }

  #drop(): void {
    clearTimeout(this.#retry);
    clearTimeout(this.#nextPing);
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
    this.#welcomed = false;
    this.#socket?.close();
    this.#socket = undefined;
  }
}
