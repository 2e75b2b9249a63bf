import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { readIndex } from '../../tools/narrator/bundles.js';

const CLIPS = join(import.meta.dirname, '../../../narrator/clips');

/** Each clip's text, by its sound. */
function texts() {
  const clips = Object.values(readIndex(CLIPS)).flatMap((script) => Object.entries(script));
  return new Map(
    clips.flatMap(([lang, names]) =>
      Object.entries(names).map(([text, name]) => [readFileSync(join(CLIPS, lang, name), 'base64'), text]),
    ),
  );
}

type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService'> & { default?: boolean };

/** As on an iPad, an element and the voices are silent until each has been started inside a tap. */
function beAnIpad(voices: Voice[]) {
  const { report } = window as unknown as { report: (what: { clip?: string; words?: string }) => void };
  const unlocked = new WeakSet<object>();
  const mayPlay = (source: object) => {
    if (['click', 'touchend', 'keydown'].includes(window.event?.type ?? '')) unlocked.add(source);
    return unlocked.has(source);
  };

  const blobs = new Map<string, unknown>();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  const { play } = HTMLMediaElement.prototype;
  HTMLAudioElement.prototype.play = async function () {
    if (!mayPlay(this)) throw new DOMException('No tap yet', 'NotAllowedError');
    const blob = blobs.get(this.src) as Blob | undefined;
    const bytes = blob?.arrayBuffer();
    this.playbackRate = 8;
    await play.call(this);
    if (bytes) report({ clip: btoa(String.fromCharCode(...new Uint8Array(await bytes))) });
  };

  function speak(utterance: SpeechSynthesisUtterance) {
    if (!mayPlay(speak) || !utterance.text) return;
    // This one is listed, but an update took its data.
    const lost = utterance.voice?.name === 'lost';
    if (!lost) report({ words: `${utterance.voice?.name}: ${utterance.text}` });
    setTimeout(() => (lost ? utterance.onerror : utterance.onend)?.call(utterance, undefined as never));
  }
  Object.defineProperty(window, 'speechSynthesis', {
    value: { getVoices: () => voices, speak, cancel: () => undefined },
  });
  Object.defineProperty(window, 'SpeechSynthesisUtterance', {
    value: class {
      constructor(public text: string) {}
    },
  });
}

/**
 * Reloads the page as a tablet with only these voices. The list that it returns fills with the text of each
 * clip that starts to play, and with `voice: words` for the rest.
 */
export async function listenTo(page: Page, voices: Voice[] = []) {
  const [known, heard] = [texts(), [] as string[]];
  await page.exposeFunction('report', ({ clip = '', words }: { clip?: string; words?: string }) =>
    heard.push((words ?? known.get(clip) ?? 'another sound').replaceAll('\u00a0', ' ')),
  );
  await page.addInitScript(beAnIpad, voices);
  await page.reload();
  return heard;
}
