import { parts } from '../../builder-kit/parts/parts';
import type { Trouble } from '../../i18n/problems';
import type { DraftStore } from '../../drafts/store.svelte';
import { isOurs } from '../../shelf/owner';
import { kinds } from '../kinds';
import { t as follow } from '../messages';
import { notes, type StoryDraft, type Tap, taps, type TranscriptDraft, transcripts } from './drafts';
import { t } from './messages';

/** All of one story's drafts that the server would not take, as text. */
export interface Refused extends StoryDraft {
  trouble: Trouble;
  text: string;
  discard: () => void;
}

function describeTap(tap: Tap): string {
  if (tap.type === 'kind') return t.line(kinds.kind, kinds.one[tap.kind]);
  if (tap.type === 'card') return t.line(tap.card.label, tap.used ? t.used : t.unused);
  return t.line(parts[tap.part].name, tap.mark ? follow.marks[tap.mark] : t.unmarked);
}

function describeTranscript({ edited, added }: TranscriptDraft): string {
  return [...(edited?.utterances ?? []).map(({ pieces }) => pieces.join('')), added ?? ''].join('\n').trim();
}

function refusedIn<T extends StoryDraft>(store: DraftStore<T>, describe: (draft: T) => string): Refused[] {
  return store.entries().flatMap(([name, draft]) => {
    const trouble = store.refusals.get(name);
    if (!trouble || !isOurs(draft)) return [];
    return [{ ...draft, trouble, text: describe(draft), discard: () => store.set(name, undefined) }];
  });
}

export function refusedDrafts(): Refused[] {
  const byStory = new Map<string, Refused>();
  for (const next of [
    ...refusedIn(notes, ({ text }) => text),
    ...refusedIn(taps, ({ tap }) => describeTap(tap)),
    ...refusedIn(transcripts, describeTranscript),
  ]) {
    const first = byStory.get(next.story);
    const joined = first && {
      ...first,
      text: `${first.text}\n${next.text}`,
      discard: () => (first.discard(), next.discard()),
    };
    byStory.set(next.story, joined ?? next);
  }
  return [...byStory.values()];
}
