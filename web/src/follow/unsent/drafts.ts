// What the adult has done in the follow-up, and the server does not have yet.

import { SvelteSet } from 'svelte/reactivity';
import { type About, DraftStore } from '../../drafts/store.svelte';
import type { Lesson, ModelStory, Observation, StoryUtterance, TranscriptCorrection } from '../../protocol';
import { type Owned, owner } from '../../shelf/owner';

export interface StoryDraft extends About, Owned {
  story: string;
  child: string;
}

export type Tap = Exclude<Observation, { type: 'note' }>;

export interface NoteDraft extends StoryDraft {
  text: string;
  /** The note that it grew from, which the server has had. */
  from: string;
  /** A text that got no answer. It is sent again first, since the server may have it. */
  sent?: string;
}

export interface TranscriptDraft extends StoryDraft {
  /** The corrected transcript, and the version that it was made from. */
  edited?: { version: string; utterances: StoryUtterance[] };
  /** Text for the server to cut into utterances, and put at the end. */
  added?: string;
  /** A correction that got no answer. It is sent again first, since the server may have it. */
  sent?: TranscriptCorrection;
}

/** By the story's id, and the part or card. */
export const taps = new DraftStore<StoryDraft & { tap: Tap }>('follow.tap.');
/** These three are by the story's id. */
export const notes = new DraftStore<NoteDraft>('follow.note.');
export const transcripts = new DraftStore<TranscriptDraft>('follow.transcript.');
/** Typed under a transcript, and not yet added to it. */
export const endings = new DraftStore<StoryDraft & { text: string }>('follow.ending.');
/** By the lesson's id, or for a new one by its owner. */
export const lessons = new DraftStore<About & Owned & { id: string; lesson: Lesson }>('follow.lesson.');
/** Likewise. */
export const models = new DraftStore<About & Owned & { id: string; model: ModelStory }>('follow.model.');

/** The stories whose transcript is open on this page. */
export const onDesk = new SvelteSet<string>();

export const draftOf = (story: string, child: string): StoryDraft => ({
  story,
  child,
  about: [story, child],
  owner: owner(),
});

/** Moves what was typed under a transcript to its end. */
export function addEnding(story: string): void {
  const ending = endings.get(story);
  if (ending?.text.trim()) {
    const waiting = transcripts.get(story) ?? draftOf(story, ending.child);
    const earlier = transcripts.get(story)?.added;
    transcripts.set(story, { ...waiting, added: earlier ? `${earlier}\n${ending.text}` : ending.text });
  }
  endings.set(story, undefined);
}
