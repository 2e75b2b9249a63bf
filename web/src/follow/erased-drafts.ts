import { dropErasedCorrections } from '../book/stored-corrections';
import { dropErasedDrafts } from '../builder-kit/drafts/deliver';
import { draftedStories } from '../builder-kit/drafts/stored';
import type { Answer } from '../net/api';
import { eraseOrphanedRecordings } from './children/recordings';

/** Waits for a request that erases stories, then takes their drafts out of this browser, where the server cannot reach. */
export async function withTheirDrafts<T>(erasure: Promise<Answer<T>>): Promise<Answer<T>> {
  const answer = await erasure;
  if (!answer.trouble)
    await Promise.all([
      dropErasedCorrections(),
      dropErasedDrafts(draftedStories()),
      eraseOrphanedRecordings(),
    ]);
  return answer;
}
