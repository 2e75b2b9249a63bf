import { expect, test } from 'vitest';
import { chooseVoice } from './voice-choice';

const voices = (isDefault: boolean, ...all: string[]) =>
  all
    .map((one) => one.split(' '))
    .map(([lang = '', voiceURI = '']) => ({ lang, voiceURI, default: isDefault }));

test('where every voice is the default, an ordinary one from the listener’s country is chosen', () => {
  const iPad = voices(
    true,
    'en-US com.apple.speech.synthesis.voice.Albert',
    'fr-CA com.apple.voice.compact.fr-CA.Amelie',
    'fr-FR com.apple.eloquence.fr-FR.Eddy',
    'en-US com.apple.voice.compact.en-US.Samantha',
    'fr-FR com.apple.voice.compact.fr-FR.Thomas',
  );
  expect(chooseVoice(iPad, 'fr', ['fr-BE'])?.voiceURI).toMatch(/Thomas/);
  expect(chooseVoice(iPad, 'fr', ['fr-CA'])?.voiceURI).toMatch(/Amelie/);
  expect(chooseVoice(iPad, 'en', ['fr-FR'])?.voiceURI).toMatch(/Samantha/);
});

test('elsewhere the default is the one that its owner chose', () => {
  const laptop = [...voices(false, 'fr-FR Hortense'), ...voices(true, 'fr-CH Guillaume')];
  expect(chooseVoice(laptop, 'fr', ['fr-FR'])?.voiceURI).toBe('Guillaume');
});

test('codes of three letters are understood, and Frisian is not French', () => {
  const android = voices(false, 'fry-NLD-f00 a', 'eng-GBR-f00 b', 'fra-CAN-f00 c', 'fra-FRA-f00 d');
  expect([chooseVoice(android, 'fr', [])?.voiceURI, chooseVoice(android, 'en', [])?.voiceURI]).toEqual([
    'd',
    'b',
  ]);
  expect(chooseVoice(android.slice(0, 1), 'fr', [])).toBeUndefined();
});
