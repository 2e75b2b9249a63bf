import type { Trouble } from '../i18n/problems';
import type { Answer } from '../net/api';

/** A request that a button starts: one at a time, with its trouble kept to show beside the button. */
export class Task {
  busy = $state(false);
  trouble: Trouble | undefined = $state.raw();

  async run<T>(ask: () => Promise<Answer<T>>, then?: (value: T) => unknown): Promise<void> {
    if (this.busy) return;
    [this.busy, this.trouble] = [true, undefined];
    const answer = await ask();
    [this.busy, this.trouble] = [false, answer.trouble];
    if (!answer.trouble) then?.(answer.value);
  }
}
