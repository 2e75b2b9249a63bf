import { localised } from '../../i18n/locale.svelte';

const fr = {
  prompts: {
    tell: 'À toi de raconter ! Quand tu parles d’une de tes cartes, touche-la.',
    listen: 'Écoute bien. Si on parle d’une de tes cartes, touche-la !',
    find: 'On t’attend. Touche ta carte !',
    discard: 'Tu peux jeter une carte, ou tout garder.',
    ending: 'Tu n’as plus de cartes ! Touche ta fin, et raconte-la.',
    handOn: 'Tu n’as plus de cartes. Choisis qui continue !',
    conclude: 'Raconte la fin de l’histoire !',
    applaud: 'L’histoire est finie. Tu peux applaudir !',
    wait: 'Un instant : on se met d’accord.',
    epilogue: 'Et toi, comment ton histoire aurait-elle fini ?',
    play: 'Touche le bouton vert pour poser ta carte.',
    pass: 'Tu ne sais plus quoi dire ? Touche le bouton vert pour passer ton tour.',
  },
  ending: 'Ta fin',
  listenAgain: 'Écouter',
  notYet: 'Pas tout de suite !',
};

const en: typeof fr = {
  prompts: {
    tell: 'Your turn to tell! When you talk about one of your cards, tap it.',
    listen: 'Listen well. If someone talks about one of your cards, tap it!',
    find: 'We are waiting for you. Tap your card!',
    discard: 'You can throw one card away, or keep them all.',
    ending: 'You have no cards left! Tap your ending, and tell it.',
    handOn: 'You have no cards left. Choose who goes on!',
    conclude: 'Tell the end of the story!',
    applaud: 'The story is over. You can clap!',
    wait: 'One moment: we are making up our minds.',
    epilogue: 'What about you? How would your story have ended?',
    play: 'Tap the green button to put your card down.',
    pass: 'Out of ideas? Tap the green button to pass.',
  },
  ending: 'Your ending',
  listenAgain: 'Listen',
  notYet: 'Not just yet!',
};

export type Prompt = keyof typeof fr.prompts;

export const messages = { fr, en };
export const t = localised(messages);
