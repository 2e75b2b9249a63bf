// One tab at a time is the host, by a Web Lock. The others go through it, and one takes over when it goes.

import { randomHex } from '../net/identity';
import { PREFIX } from '../storage';
import type { Ask, Tell } from './messages';
import { spawn, type Running } from './spawn';

const NAME = `${PREFIX}host`;
/** A phone freezes a tab in the background, lock and all. */
const FROZEN_AFTER = 2000;

/** A term is one worker's life. */
type Broadcast =
  | { type: 'who' }
  | { type: 'here'; term: string }
  | { type: 'ask'; term: string; tab: string; ask: Ask }
  | { type: 'tell'; tell: Tell };

export interface Listener {
  hear(tell: Tell): void;
  /** Nothing that was asked until now will be answered. */
  broken(): void;
}

const forEver = (): Promise<never> => new Promise(() => undefined);

export class Tabs {
  readonly tab = `${randomHex(8)}:`;
  readonly #listener: Listener;
  readonly #channel = new BroadcastChannel(NAME);
  readonly #guests = new Set<string>();
  readonly #unsent: Ask[] = [];
  #term: string | undefined;
  #worker: Running | undefined;
  #claim = new AbortController();
  #impatience: ReturnType<typeof setTimeout> | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
    // The host learns that this tab has gone when it is given this lock.
    navigator.locks
      .request(NAME + this.tab, () => {
        this.#channel.onmessage = ({ data }: MessageEvent<Broadcast>) => this.#receive(data);
        document.addEventListener('visibilitychange', () => this.#lookForHost());
        this.#queueUp();
        this.#lookForHost();
        return forEver();
      })
      .catch(() => this.#refuseAll());
  }

  ask(ask: Ask): void {
    if (this.#worker) return this.#worker.ask(ask);
    if (this.#term === undefined) return void this.#unsent.push(ask);
    this.#post({ type: 'ask', term: this.#term, tab: this.tab, ask });
    this.#lookForHost();
  }

  /** A browser that blocks a site's storage refuses it locks too. */
  #refuseAll(): void {
    this.#worker = {
      ask: ({ id }) => queueMicrotask(() => this.#listener.hear({ type: 'failed', id, code: 'no_storage' })),
      end: () => undefined,
    };
    this.#follow(this.tab);
  }

  #queueUp(steal = false): void {
    this.#claim.abort();
    const claim = (this.#claim = new AbortController());
    let held = false;
    const hold = (): Promise<never> => {
      held = true;
      this.#host();
      return forEver();
    };
    navigator.locks.request(NAME, steal ? { steal } : { signal: claim.signal }, hold).catch(() => {
      // Only a lock that was stolen is asked for again: WebKit refuses them all to a page that is leaving.
      if (!held) return;
      this.#worker?.end();
      this.#worker = undefined;
      this.#queueUp();
      this.#lookForHost();
    });
  }

  #lookForHost(): void {
    if (this.#worker || this.#impatience) return;
    this.#post({ type: 'who' });
    this.#impatience = setTimeout(() => {
      this.#impatience = undefined;
      if (!document.hidden) this.#queueUp(true);
    }, FROZEN_AFTER);
  }

  #host(): void {
    const hear = (tell: Tell): void =>
      tell.id.startsWith(this.tab) ? this.#listener.hear(tell) : this.#post({ type: 'tell', tell });
    this.#worker?.end();
    this.#worker = spawn(hear, () => this.#host());
    const term = randomHex(8);
    this.#post({ type: 'here', term });
    this.#follow(term);
  }

  #follow(term: string): void {
    clearTimeout(this.#impatience);
    this.#impatience = undefined;
    const before = this.#term;
    this.#term = term;
    if (before !== undefined && before !== term) this.#listener.broken();
    for (const ask of this.#unsent.splice(0)) this.ask(ask);
  }

  #receive(message: Broadcast): void {
    if (message.type === 'tell') {
      if (message.tell.id.startsWith(this.tab)) this.#listener.hear(message.tell);
    } else if (!this.#worker) {
      if (message.type === 'here') this.#follow(message.term);
    } else if (message.type === 'who') {
      this.#post({ type: 'here', term: this.#term ?? '' });
    } else if (message.type === 'ask' && message.term === this.#term) {
      this.#watch(message.tab);
      this.#worker.ask(message.ask);
    }
  }

  #watch(tab: string): void {
    if (this.#guests.has(tab)) return;
    this.#guests.add(tab);
    void navigator.locks.request(NAME + tab, () => this.#worker?.ask({ type: 'close', id: tab }));
  }

  #post(message: Broadcast): void {
    this.#channel.postMessage(message);
  }
}
