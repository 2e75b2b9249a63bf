import { localised } from '../i18n/locale.svelte';

const fr = {
  waiting: 'Rien n’est perdu : cet appareil garde tout, et l’enverra dès que possible.',
  notSent: 'Ces mots ne sont pas arrivés dans le conte',
  notInStory: 'Ces mots n’ont pas pu rejoindre leur histoire',
  recorded: (name: string): string => `Enregistrement : ${name}`,
  sound: 'Télécharger le son',
  reuse: 'Reprendre',
  copy: 'Copier',
  copied: 'Copié',
  discard: 'Jeter',
  discardSure: 'Oui, jeter',
  notErased: 'L’effacement n’est pas fini dans ce navigateur. Veillée réessaie : gardez cette page ouverte.',
};

const en: typeof fr = {
  waiting: 'Nothing is lost: this device keeps it all, and will send it as soon as it can.',
  notSent: 'These words did not reach the tale',
  notInStory: 'These words could not join their story',
  recorded: (name) => `Recording: ${name}`,
  sound: 'Download the sound',
  reuse: 'Use again',
  copy: 'Copy',
  copied: 'Copied',
  discard: 'Discard',
  discardSure: 'Yes, discard',
  notErased: 'Erasing is not finished in this browser. Veillée is trying again: keep this page open.',
};

export const t = localised({ fr, en });
