import { beforeEach, expect, test, vi } from 'vitest';
import type { StoryUtterance, TranscriptCorrection } from '../../protocol';
import { addEnding, draftOf, endings, transcripts } from './drafts';
import { sendTranscript } from './send';

vi.hoisted(() => vi.stubGlobal('addEventListener', () => undefined));

const line = (text: string) => ({ speaker: 'child', pieces: [text], hesitations: [] }) as StoryUtterance;
let stored: StoryUtterance[];
let losesAnswers: boolean;
const version = () => JSON.stringify(stored);
const told = () => stored.map(({ pieces }) => pieces.join(''));

vi.stubGlobal('fetch', async (url: string, { method, body }: RequestInit) => {
  if (url.endsWith('spare/keys')) return Response.json([]);
  if (method === 'PUT') {
    const sent = JSON.parse(body as string) as TranscriptCorrection;
    const corrected = [...sent.utterances, ...(sent.added?.split('\n').map(line) ?? [])];
    if (sent.version !== version() && JSON.stringify(corrected) !== version())
      return Response.json({ code: 'shelf', refusal: { code: 'item_changed' } }, { status: 409 });
    stored = corrected;
    if (losesAnswers) throw new TypeError('cut');
  }
  return Response.json({ version: version(), transcript: { utterances: stored } });
});

beforeEach(() => {
  [stored, losesAnswers] = [[line('Un')], false];
  transcripts.set('s', undefined);
});

function add(text: string) {
  endings.set('s', { ...draftOf('s', 'c'), text });
  addEnding('s');
}

function edit(from: string, text: string) {
  const edited = { version: from, utterances: [line(text)] };
  transcripts.set('s', { ...draftOf('s', 'c'), ...transcripts.get('s'), edited });
}

async function sendUnanswered() {
  losesAnswers = true;
  expect(await sendTranscript('s')).toEqual({ code: 'unreachable' });
  losesAnswers = false;
}

test('text whose answer was lost is added once, and so is the text that followed it', async () => {
  add('Deux');
  await sendUnanswered();
  add('Trois');
  await sendTranscript('s');
  expect([told(), transcripts.names()]).toEqual([['Un', 'Deux', 'Trois'], []]);
});

test('a change made after a lost answer is no conflict with oneself', async () => {
  const first = version();
  add('Deux');
  await sendUnanswered();
  edit(first, 'Une');
  await sendTranscript('s');
  expect([told(), transcripts.names()]).toEqual([['Une', 'Deux'], []]);
});

test('added text follows another device’s correction, which an edit never overwrites', async () => {
  const first = version();
  add('Deux');
  stored = [line('Autre')];
  await sendTranscript('s');
  edit(first, 'Une');
  expect(await sendTranscript('s')).toMatchObject({ refusal: { code: 'item_changed' } });
  expect([told(), transcripts.names()]).toEqual([['Autre', 'Deux'], ['s']]);
});
