import { localised } from '../i18n/locale.svelte';
import type { Strength } from '../protocol';

const fr = {
  computer: 'ordinateur',
  title: 'Conteurs de l’ordinateur',
  how: 'Ils ne voient que leurs cartes, et jouent selon les mêmes règles que vous.',
  add: 'Ajouter un conteur',
  strength: 'Force',
  strengths: { gentle: 'Tranquille', lively: 'Vif', sharp: 'Redoutable' } satisfies Record<Strength, string>,
  model: 'Sur ce serveur, un modèle de langue tourne les phrases des conteurs : il lit le conte.',
  coach: {
    watch: (name: string) =>
      `Vous êtes ${name}. Si le conte nomme une de vos cartes, vous pourrez interrompre.`,
    mention: 'On vient de nommer votre carte qui brille : touchez-la pour interrompre !',
    family: 'Votre carte qui brille est de la famille qu’on vient de jouer : touchez-la !',
    open: 'À vous d’ouvrir : « Il était une fois… » Nommez une de vos cartes, touchez-la, puis jouez-la.',
    tell: 'À vous ! Écrivez une phrase qui nomme une de vos cartes, touchez-la, puis jouez-la.',
    goal: 'Videz votre main, une carte par phrase, en guidant le conte vers votre dénouement.',
    ending: 'Main vide ! Amenez votre dénouement en une ou deux phrases, puis jouez-le.',
  },
};

const en: typeof fr = {
  computer: 'computer',
  title: 'Computer tellers',
  how: 'They see only their own cards, and play by the same rules as you.',
  add: 'Add a teller',
  strength: 'Strength',
  strengths: { gentle: 'Gentle', lively: 'Lively', sharp: 'Sharp' },
  model: 'On this server a language model words the tellers’ sentences, so it reads the tale.',
  coach: {
    watch: (name) => `You are ${name}. If the tale names one of your cards, you can interrupt.`,
    mention: 'Your glowing card has just been named: tap it to interrupt!',
    family: 'Your glowing card is of the family just played: tap it!',
    open: 'You begin: “Once upon a time…” Name one of your cards, tap it, then play it.',
    tell: 'Your turn! Write a sentence that names one of your cards, then tap the card.',
    goal: 'Empty your hand, one card to a sentence, and steer the tale towards your ending.',
    ending: 'No cards left! Lead up to your ending in a sentence or two, then play it.',
  },
};

export const t = localised({ fr, en });
