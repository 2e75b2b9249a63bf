import type { Lang } from '../protocol';

type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'default' | 'voiceURI'>;

/** Firefox on Android gives three letters, as in `fra-FRA-f00`. */
const LANGUAGES: Record<Lang, RegExp> = { fr: /^fra?([-_]|$)/i, en: /^eng?([-_]|$)/i };
const HOMELANDS: Record<Lang, RegExp> = { fr: /^\w+[-_]FR/i, en: /^\w+[-_](GB|US)/i };
/** Apple's joke voices and its robots, which come first in the alphabet. */
const ODD = /^com\.apple\.(speech\.synthesis\.voice\.(?!Alex)|eloquence\.)/;

/** The best for a child to listen to. `wanted` are the browser's languages. */
export function chooseVoice<V extends Voice>(
  voices: V[],
  lang: Lang,
  wanted: readonly string[],
): V | undefined {
  // WebKit marks every voice as the default, which then says nothing.
  const merits = (voice: V): boolean[] => [
    !ODD.test(voice.voiceURI),
    voice.default,
    wanted.includes(voice.lang.replace('_', '-')),
    HOMELANDS[lang].test(voice.lang),
  ];
  const score = (voice: V): number => merits(voice).reduce((sum, merit) => 2 * sum + Number(merit), 0);
  const spoken = voices.filter((voice) => LANGUAGES[lang].test(voice.lang));
  return spoken.sort((one, other) => score(other) - score(one))[0];
}
