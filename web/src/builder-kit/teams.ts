/** A board has only a name, so that is what tells a team from a child. */

/** `Les Tigres`, `The Tigers`, `Léa et Tom`: the verb that follows is plural. */
export const isPlural = (name: string): boolean => /^les\s|^the\s.*s$|\s(et|and|&|\+)\s/i.test(name);

/** Those, and `Équipe 1` or `Groupe bleu`. French calls a team *vous*. */
export const isTeam = (name: string): boolean =>
  isPlural(name) || /\b(equipe|groupe?|table|team)\b/.test(plain(name));

/** The animal that a name speaks of, such as the fox for `Les Renards`. */
export function animalIn(name: string, animals: string[], names: Record<string, string>): string | undefined {
  if (!isTeam(name)) return undefined;
  const words = plain(name).split(/[^a-z]+/);
  return animals.find((animal) => {
    const one = names[animal];
    return one && ['', 's', 'x', 'es'].some((ending) => words.includes(plain(one) + ending));
  });
}

/** `Léa’s`, `The Tigers’`. */
export const whose = (name: string): string => (/^the\s.*s$/i.test(name) ? `${name}’` : `${name}’s`);

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
