import { getContext, setContext, type Snippet } from 'svelte';

/** What the game needs of the children's follow-up. The page that shows the game hands it in. */
export interface FollowUp {
  /** Whether children use this device too. */
  isShared: () => boolean;
  lockIfShared: () => Promise<void>;
  /** The adult's marks, laid over the game. */
  marks: Snippet<[onclose: () => void]>;
  /** The followed children who could join this table. */
  latecomers: Snippet<[ondone: () => void]>;
}

const KEY = Symbol('follow-up');

export const provideFollowUp = (followUp: FollowUp): FollowUp => setContext(KEY, followUp);
export const useFollowUp = (): FollowUp => getContext(KEY);
