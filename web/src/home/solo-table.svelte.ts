// Opening a table for one person.

import { hostTable } from '../net/api';
import type { SoloGoal, Strength } from '../protocol';
import { go, tablePath } from '../route.svelte';
import { Task } from '../shelf/task.svelte';
import { recall, remember } from '../storage';
import { expectSolo } from '../table/arrival';
import { t } from './messages';

export const STRENGTHS: Strength[] = ['gentle', 'lively', 'sharp'];
export const COMPANIES = [1, 2, 3];

/** The company is the one of this device's last solo game. */
export class SoloTable {
  readonly task = new Task();
  strength: Strength = $state(
    STRENGTHS.find((one) => one === recall<string>('solo.strength', '')) ?? 'gentle',
  );
  tellers = $state(COMPANIES.find((one) => one === recall('solo.tellers', 0)) ?? 2);

  /** A goal brings its own company. */
  open(typed: string, goal?: SoloGoal): void {
    const { strength, tellers } = this;
    const name = typed.trim();
    remember('solo.strength', strength);
    remember('solo.tellers', tellers);
    remember('name', name);
    void this.task.run(
      () => hostTable('tale'),
      ({ code }) => {
        expectSolo(code, { name, penName: t.penName, tellers, strength, goal });
        go(tablePath(code));
      },
    );
  }
}
