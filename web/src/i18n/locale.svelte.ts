import { HAS_SERVER } from '../build';
import type { Bilingual, Lang } from '../protocol';
import { recall, remember } from '../storage';

function preferred(): Lang {
  const spoken = globalThis.navigator?.languages ?? [];
  return spoken.map((tag) => tag.slice(0, 2)).find((lang) => lang === 'fr' || lang === 'en') ?? 'fr';
}

class Locale {
  lang: Lang = $state(recall('lang', preferred()));

  choose(lang: Lang): void {
    this.lang = lang;
    remember('lang', lang);
  }
}

export const locale = new Locale();

/** A language as this browser's region writes dates in it: the day comes first in London, and second in Boston. */
export function regional(lang: Lang = locale.lang): string {
  const own = globalThis.navigator?.languages?.find((tag) => new RegExp(`^${lang}-[A-Z]{2}$`).test(tag));
  return own ?? { fr: 'fr', en: 'en-GB' }[lang];
}

/**
 * Messages that follow the player's language. Each area keeps its own, so they load with it.
 * `withoutServer` replaces those that are untrue where the browser is the host.
 */
export function localised<T extends object>(
  messages: Bilingual<T>,
  withoutServer?: Bilingual<Partial<NoInfer<T>>>,
): Readonly<T> {
  const replaced = HAS_SERVER ? undefined : withoutServer;
  return new Proxy(messages.fr, {
    get: (_, key) => replaced?.[locale.lang][key as keyof T] ?? messages[locale.lang][key as keyof T],
  });
}

/** `3 cartes`, `1 carte`. French keeps the singular for zero. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${new Intl.PluralRules(locale.lang).select(count) === 'one' ? one : many}`;
}

/** `Léa, Tom et Zoé`. */
export function listed(items: string[]): string {
  return new Intl.ListFormat(locale.lang).format(items);
}

/** How a team's name may start, and how that start reads in a sentence. */
const TEAM_STARTS: [RegExp, string][] = [
  [/^[ée]quipe /i, 'l’équipe '],
  [/^groupe /i, 'le groupe '],
  [/^table /i, 'la table '],
  [/^les /i, 'les '],
  [/^le /i, 'le '],
  [/^la /i, 'la '],
  [/^l['’]/i, 'l’'],
];

/** A name in the middle of a French sentence: `Léa`, but `les Renards` and `l’équipe rouge`. */
export function inSentence(name: string): string {
  const start = TEAM_STARTS.find(([pattern]) => pattern.test(name));
  return start ? name.replace(...start) : name;
}

/** `de Léa`, `d’Anna`, `d’Yves`, `des Tigres`. An H is left alone: nothing tells whether a name's is mute. */
export function de(name: string): string {
  const words = inSentence(name);
  const [, article, team] = /^(les?) (.+)/.exec(words) ?? [];
  if (article) return `${article === 'les' ? 'des' : 'du'} ${team}`;
  return /^([aeiouœæ]|y[^aeiouy])/i.test(words.normalize('NFD')) ? `d’${words}` : `de ${words}`;
}
