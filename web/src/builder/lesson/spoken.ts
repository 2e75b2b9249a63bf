// All that a child who cannot read needs in order to follow a lesson. A team is *vous*.

import { localised } from '../../i18n/locale.svelte';

const fr = {
  begin: 'Voici notre chemin. On touche ce qui brille.',
  goOn: 'Bravo ! On continue : on touche ce qui brille.',
  over: 'Bravo ! On a fait tout le chemin.',
  words: 'On touche chaque image, pour entendre son mot.',
  wordsMet: 'On connaît tous les mots ! La flèche verte, c’est pour continuer.',
  listen: 'On écoute bien. La flèche verte, c’est pour tourner la page.',
  ordered: 'Bravo ! L’histoire est dans l’ordre.',
  right: 'Oui, c’est ça !',
  notYet: 'Pas tout à fait. On essaie encore.',
  hint: 'On regarde bien l’image qui brille.',
  child: {
    first: 'montre la première image de l’histoire.',
    next: 'montre l’image qui vient après.',
    answer: 'montre la réponse.',
    retell: 'à toi de raconter cette histoire !',
    unaided: 'raconte l’histoire sans les images. Quand tu as fini, touche le bouton vert.',
  },
  team: {
    first: 'montrez la première image de l’histoire.',
    next: 'montrez l’image qui vient après.',
    answer: 'montrez la réponse.',
    retell: 'à vous de raconter cette histoire !',
    unaided: 'racontez l’histoire sans les images. Quand vous avez fini, touchez le bouton vert.',
  },
  model: 'On écoute bien l’histoire de l’adulte.',
};

const you = {
  first: 'point to the first picture of the story.',
  next: 'point to the picture that comes next.',
  answer: 'point to the answer.',
  retell: 'now you tell this story!',
  unaided: 'tell the story without the pictures. When you have finished, touch the green button.',
};

const en: typeof fr = {
  begin: 'Here is our path. Touch what is glowing.',
  goOn: 'Well done! Let’s go on: touch what is glowing.',
  over: 'Well done! We have gone all the way.',
  words: 'Touch each picture to hear its word.',
  wordsMet: 'We know all the words! Press the green arrow to go on.',
  listen: 'Let’s listen. The green arrow turns the page.',
  ordered: 'Well done! The story is in order.',
  right: 'Yes, that’s it!',
  notYet: 'Not quite. Let’s try again.',
  hint: 'Look at the picture that is glowing.',
  child: you,
  team: you,
  model: 'Let’s listen to the grown-up’s story.',
};

export const LINES = { fr, en };
export const spoken = localised(LINES);
