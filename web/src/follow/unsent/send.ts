// Takes one draft to the server. Each may be sent twice, and may change while it is on its way.

import type { Trouble } from '../../i18n/problems';
import type { Answer } from '../../net/api';
import type { Observation, ObservedStory, TranscribedStory, TranscriptCorrection } from '../../protocol';
import { ask, refused } from '../../shelf/api';
import { notes, taps, type TranscriptDraft, transcripts } from './drafts';

export interface Stored {
  story: string;
  observed?: ObservedStory;
  transcribed?: TranscribedStory;
}

const listeners = new Set<(stored: Stored) => void>();

/** Tells of each story that has taken a draft, before that draft goes. Returns the way to stop. */
export function onStored(listener: (stored: Stored) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

const tell = (stored: Stored): void => listeners.forEach((listener) => listener(stored));
const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Whether no draft at all can get through. */
export const isBarrier = (trouble: Trouble): boolean =>
  trouble.code === 'unreachable' ||
  trouble.code === 'needs_https' ||
  (['locked', 'no_shelf', 'shelf_in_bin', 'needs_passphrase'] as const).some((code) =>
    refused({ trouble }, code),
  );

/** Whether the server read what was sent, and would not have it. */
const isRejection = (trouble: Trouble): boolean =>
  !isBarrier(trouble) && !refused({ trouble }, 'not_in_follow_up');

async function observe(story: string, observation: Observation): Promise<Trouble | undefined> {
  const { value, trouble } = await ask<ObservedStory>(
    'POST',
    `follow/stories/${story}/observation`,
    observation,
  );
  if (value) tell({ story, observed: value });
  return trouble;
}

export async function sendTap(name: string): Promise<Trouble | undefined> {
  const draft = taps.get(name);
  const trouble = draft && (await observe(draft.story, draft.tap));
  if (!trouble && isSame(taps.get(name), draft)) taps.set(name, undefined);
  return trouble;
}

export async function sendNote(story: string): Promise<Trouble | undefined> {
  const before = notes.get(story);
  if (!before) return;
  const note = before.sent ?? before.text;
  notes.set(story, { ...before, sent: note });
  const trouble = await observe(story, { type: 'note', note, from: before.from });
  const now = notes.get(story);
  if (!now || (trouble && !isRejection(trouble))) return trouble;
  const from = trouble ? now.from : note;
  notes.set(story, !trouble && now.text === note ? undefined : { ...now, from, sent: undefined });
  return note === before.text ? trouble : sendNote(story);
}

const transcriptPath = (story: string): string => `follow/stories/${story}/transcript`;

/** Text that is only added goes after whatever the transcript has become. */
async function correctionOf({
  story,
  edited,
  added,
}: TranscriptDraft): Promise<Answer<TranscriptCorrection>> {
  if (edited) return { value: { ...edited, added } };
  const { value, trouble } = await ask<TranscribedStory>('GET', transcriptPath(story));
  return trouble
    ? { trouble }
    : { value: { version: value.version, utterances: value.transcript.utterances, added } };
}

/** What is left of a draft once `sent` has become the transcript of this `version`. */
function remainder(
  draft: TranscriptDraft,
  sent: TranscriptCorrection,
  version: string,
): TranscriptDraft | undefined {
  const [{ edited, added = '' }, stored] = [draft, sent.added ?? ''];
  if ((!edited || isSame(edited.utterances, sent.utterances)) && added.startsWith(stored)) {
    const later = added.slice(stored.length).trim();
    return later ? { ...draft, edited: undefined, added: later } : undefined;
  }
  return edited?.version === sent.version ? { ...draft, edited: { ...edited, version } } : draft;
}

export async function sendTranscript(story: string): Promise<Trouble | undefined> {
  const before = transcripts.get(story);
  if (!before) return;
  const made: Answer<TranscriptCorrection> = before.sent
    ? { value: before.sent }
    : await correctionOf(before);
  const [sent, waiting] = [made.value, transcripts.get(story)];
  if (!sent || !waiting) return made.trouble;
  transcripts.set(story, { ...waiting, sent });
  const { value, trouble } = await ask<TranscribedStory>('PUT', transcriptPath(story), sent);
  if (value) tell({ story, transcribed: value });
  const now = transcripts.get(story);
  if (!now || (trouble && !isRejection(trouble))) return trouble;
  const answered = { ...now, sent: undefined };
  transcripts.set(story, value ? remainder(answered, sent, value.version) : answered);
  return before.sent ? sendTranscript(story) : trouble;
}
