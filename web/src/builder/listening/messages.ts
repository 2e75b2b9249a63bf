import { localised } from '../../i18n/locale.svelte';

const fr = {
  model: 'Écrire ce qui est dit (reconnaissance vocale)',
  voiceStays: 'La voix reste dans l’histoire, quoi qu’il arrive à ce brouillon.',
  discardWords: 'Supprimer ce brouillon ?',
  draft: 'Brouillon, à corriger',
  waiting: 'À corriger :',
  caution:
    'La machine comprend mal les jeunes voix, et arrange parfois leurs phrases. Réécoutez et corrigez : ce brouillon n’est pas encore dans l’histoire.',
  writing: (percent: number): string => `Les mots arrivent… ${percent}\u00a0%`,
  nothing: 'Aucune parole n’a été reconnue. Réécoutez, et écrivez l’histoire à la main.',
  whole: 'Tout l’enregistrement',
  replay: (number: number): string => `Réécouter le passage ${number}`,
  phrase: (number: number): string => `Passage ${number}`,
  accept: 'C’est corrigé : ajouter à l’histoire',
  download: 'Télécharger le son',
  discard: 'Supprimer',
  discardSure: 'Supprimer le son et le brouillon ?',
  kept: 'Le son n’est gardé que dans ce navigateur, jusqu’à ce que le brouillon soit ajouté ou supprimé.',
  unsaved: 'Ce navigateur ne peut pas garder le son : téléchargez-le avant de fermer la page.',
  storyGone: 'Cette histoire ou sa table est introuvable : copiez le texte, ou téléchargez le son.',
  copy: 'Copier le texte',
  copied: 'Copié',
};

const en: typeof fr = {
  model: 'Write down what is said (speech recognition)',
  voiceStays: 'The voice stays in the story, whatever becomes of this draft.',
  discardWords: 'Delete this draft?',
  draft: 'Draft, to be corrected',
  waiting: 'To correct:',
  caution:
    'The machine hears young voices poorly, and sometimes tidies their sentences. Listen again and correct it: this draft is not in the story yet.',
  writing: (percent) => `The words are coming… ${percent}%`,
  nothing: 'No speech was recognised. Listen again, and write the story by hand.',
  whole: 'The whole recording',
  replay: (number) => `Listen to passage ${number} again`,
  phrase: (number) => `Passage ${number}`,
  accept: 'Corrected: add it to the story',
  download: 'Download the sound',
  discard: 'Delete',
  discardSure: 'Delete the sound and the draft?',
  kept: 'The sound is kept only in this browser, until the draft is added or deleted.',
  unsaved: 'This browser cannot keep the sound: download it before you close the page.',
  storyGone: 'This story or its table cannot be found: copy the text, or download the sound.',
  copy: 'Copy the text',
  copied: 'Copied',
};

export const t = localised({ fr, en });
