import { getContext, setContext } from 'svelte';
import type { Trouble } from '../i18n/problems';
import type { Answer } from '../net/api';
import type { FollowView, ListedChild } from '../protocol';
import { hasShelf } from '../shelf/api';
import { lostShelf, opensNothing, refused } from '../shelf/keys';
import { remember } from '../storage';
import { follow, isLockDue } from './api';
import { keepTracesOnlyOf } from './class-list/traces';

/** The shelf's children, groups and lessons, or why this device cannot see them. */
export class FollowUp {
  view: FollowView | undefined = $state.raw();
  barrier: 'no_passphrase' | 'locked' | undefined = $state();
  trouble: Trouble | undefined = $state.raw();
  /** The name of a shelf that this device has to open again. */
  lost: string | null = $state(null);
  #asked = 0;
  #answered = 0;

  async load(): Promise<void> {
    const turn = ++this.#asked;
    const answer = (await hasShelf()) ? await follow<FollowView>('GET', '') : undefined;
    if (turn < this.#answered) return;
    this.#answered = turn;
    const open = answer && !opensNothing(answer) && !refused(answer, 'needs_passphrase');
    this.barrier = open ? (refused(answer, 'locked') || isLockDue() ? 'locked' : undefined) : 'no_passphrase';
    this.lost = lostShelf();
    this.view = this.barrier ? undefined : (answer?.value ?? this.view);
    this.trouble = this.barrier ? undefined : answer?.trouble;
    if (answer?.value) remember('follow.used', answer.value.children.length > 0);
    if (answer?.value) keepTracesOnlyOf(answer.value.children);
  }

  /** Makes a change, and answers once the view shows it. */
  async change<T>(method: string, path: string, body?: unknown): Promise<Answer<T>> {
    const answer = await follow<T>(method, path, body);
    await this.load();
    return answer;
  }

  /** By name. */
  children(ids: string[]): ListedChild[] {
    return this.view?.children.filter(({ id }) => ids.includes(id)) ?? [];
  }
}

export const provideFollowUp = (followUp: FollowUp): FollowUp => setContext(FollowUp, followUp);
export const useFollowUp = (): FollowUp => getContext(FollowUp);
