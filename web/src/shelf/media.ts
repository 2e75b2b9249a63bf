// The voices and drawings of this shelf's stories.

import type { Answer } from '../net/api';
import { type MediaHome, onShelf } from '../net/media';
import type { StoryId } from '../protocol';
import { noteChange } from './copy/changes.svelte';
import { findShelf } from './keys';

export const homeOf = async (story: StoryId): Promise<MediaHome> =>
  onShelf((await findShelf())?.key ?? '', story);

export async function changeMedia<T>(
  story: StoryId,
  change: (home: MediaHome) => Promise<Answer<T>>,
): Promise<Answer<T>> {
  const answer = await change(await homeOf(story));
  // The story may be in the follow-up alone, whose changes no list of items shows.
  if (!answer.trouble) noteChange('follow/media');
  return answer;
}
