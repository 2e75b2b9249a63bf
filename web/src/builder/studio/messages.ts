import { de, localised } from '../../i18n/locale.svelte';

const fr = {
  allow: 'Enregistrer les voix',
  allowHint: 'Chaque enfant enregistre son histoire, carte par carte, et le livre la raconte avec sa voix.',
  record: 'Enregistrer',
  stop: 'Arrêter l’enregistrement',
  again: 'Recommencer',
  listen: 'Réécouter',
  hush: 'Arrêter l’écoute',
  next: 'Carte suivante',
  pages: 'Les cartes de l’histoire',
  recorded: (label: string): string => `${label}, déjà enregistré`,
  listenTo: (name: string): string => `Écouter la voix ${de(name)}`,
  voiceOf: (name: string): string => `Enregistrer la voix ${de(name)}`,
  takeOut: (name: string): string => `Effacer la voix ${de(name)}`,
  keep: 'Garder',
  erase: 'Effacer',
  insecure: 'À cette adresse, le navigateur ne prête pas son micro.',
};

const en: typeof fr = {
  allow: 'Record voices',
  allowHint: 'Each child records their story card by card, and the book tells it in their voice.',
  record: 'Record',
  stop: 'Stop recording',
  again: 'Try again',
  listen: 'Listen',
  hush: 'Stop listening',
  next: 'Next card',
  pages: 'The story’s cards',
  recorded: (label) => `${label}, recorded`,
  listenTo: (name) => `Listen to ${name}’s voice`,
  voiceOf: (name) => `Record ${name}’s voice`,
  takeOut: (name) => `Erase ${name}’s voice`,
  keep: 'Keep',
  erase: 'Erase',
  insecure: 'At this address, the browser does not lend its microphone.',
};

export const t = localised({ fr, en });
