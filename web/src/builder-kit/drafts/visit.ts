import type { Trouble } from '../../i18n/problems';
import type { Answer } from '../../net/api';
import { Connection } from '../../net/connection';
import { tokenFor } from '../../net/identity';
import type { BuilderSplice, Code, ServerMessage } from '../../protocol';
import type { StoryAddress } from './stored';

export interface StoredText {
  text: string;
  revision: number;
}

const GONE: Trouble['code'][] = ['no_such_table', 'no_such_seat', 'no_game'];

/** Whether the story, or its whole table, is not there. It may be in a bin, or in another data folder. */
export const isGone = (trouble: Trouble | undefined): boolean => !!trouble && GONE.includes(trouble.code);

/** Whether the table knew the story, and has it no more. */
export const isErasedAtTable = (trouble: Trouble | undefined): boolean => trouble?.code === 'no_such_seat';

/**
 * A short connection to a table, to read and write stories of any of its games, one request at a time.
 * A refusal to read names no request, so it could not be told from other errors on the page's own connection.
 */
export class Visit {
  readonly #connection: Connection;
  /** Settles with whatever ends the visit. It does not wait for the server to come back. */
  readonly #ended: Promise<Trouble>;
  readonly #arrived: Promise<void>;
  #end: (trouble: Trouble) => void = () => undefined;
  #arrive: () => void = () => undefined;
  #answer: ((answer: Answer<StoredText>) => void) | undefined;

  constructor(table: Code) {
    this.#ended = new Promise((resolve) => (this.#end = resolve));
    this.#arrived = new Promise((resolve) => (this.#arrive = resolve));
    this.#connection = new Connection(table, tokenFor(table), {
      status: (status) => status === 'open' || this.#end({ code: 'unreachable' }),
      message: (message) => this.#receive(message),
    });
  }

  read({ game, seat }: StoryAddress): Promise<Answer<StoredText>> {
    const answer = new Promise<Answer<StoredText>>((resolve) => {
      void this.#arrived.then(() => {
        this.#answer = resolve;
        this.#connection.say({ type: 'read_story', game, seat });
      });
    });
    return Promise.race([answer, this.#ended.then((trouble) => ({ trouble }))]);
  }

  /** Resolves to `null` once it is stored. */
  write({ game, seat }: StoryAddress, revision: number, splice: BuilderSplice): Promise<Trouble | null> {
    const answer = this.#connection.send({ builder: { type: 'write', game, seat, revision, splice } });
    return Promise.race([answer, this.#ended]);
  }

  close(): void {
    this.#connection.close();
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'state') this.#arrive();
    else if (message.type === 'story') this.#takeAnswer()?.({ value: message });
    else if (message.type === 'error') {
      const answer = message.fatal ? undefined : this.#takeAnswer();
      if (answer) answer({ trouble: message.problem });
      else this.#end(message.problem);
    }
  }

  #takeAnswer(): ((answer: Answer<StoredText>) => void) | undefined {
    const answer = this.#answer;
    this.#answer = undefined;
    return answer;
  }
}

export async function visiting<T>(table: Code, work: (visit: Visit) => Promise<T>): Promise<T> {
  const visit = new Visit(table);
  try {
    return await work(visit);
  } finally {
    visit.close();
  }
}
