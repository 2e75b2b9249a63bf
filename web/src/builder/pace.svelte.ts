import { onDestroy } from 'svelte';
import type { Session } from '../net/session.svelte';
import type { BuilderPlay } from '../protocol';
import { moving } from '../ui/motion';
import { SETTLE } from '../builder-kit/settle';
import { TUMBLE } from './motion';

/** Holds the table back for a moment after each step, so that it goes at a child's speed. */
export class Pace {
  /** A tap now was meant for the screen before. */
  settling = $state(false);
  /** The dice have been thrown and are not to be read yet. */
  rolling = $state(false);

  constructor(session: Session, current: () => BuilderPlay | null | undefined) {
    let before = current();
    let timers: ReturnType<typeof setTimeout>[] = [];
    const stop = session.onMessage(() => {
      const now = current();
      if (question(now) !== question(before)) {
        const thrown = ['roll', 'roll_off'].includes(before?.view.phase.type ?? '');
        const shown = thrown && now?.view.dice.length && now.view.news?.type !== 'undone';
        // Several dice take longer to compare than one takes to read.
        const tumble = shown ? moving(TUMBLE * (now.view.rounds ? 1.8 : 1)) : 0;
        [this.settling, this.rolling] = [true, tumble > 0];
        timers.forEach(clearTimeout);
        timers = [
          setTimeout(() => (this.settling = false), SETTLE),
          setTimeout(() => (this.rolling = false), tumble),
        ];
      }
      before = now;
    });
    onDestroy(stop);
  }
}

/** In a vote the step stays the same while a shared tablet goes from child to child. */
function question(play: BuilderPlay | null | undefined): string {
  const voters = play?.view.offers.flatMap((offer) => (offer.type === 'vote' ? [offer.seat] : []));
  return [play?.number, play?.view.step, voters].join();
}
