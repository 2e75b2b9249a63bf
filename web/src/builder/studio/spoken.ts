// All that a child who cannot read needs in order to record. A team is *vous*.

import { localised } from '../../i18n/locale.svelte';

const fr = {
  child: {
    press: 'Appuie sur le gros bouton rouge, et raconte. Appuie encore quand tu as fini.',
    done: 'Bravo ! Le triangle, c’est pour t’écouter. La flèche verte, c’est pour continuer.',
    silent: 'Je n’ai rien entendu. Essaie encore, un peu plus fort.',
    trouble: 'Le micro ne marche pas. Demande de l’aide à un adulte.',
    takeOut: 'Tu veux effacer ta voix ? Pour l’effacer, appuie sur la poubelle.',
  },
  team: {
    press: 'Appuyez sur le gros bouton rouge, et racontez. Appuyez encore quand vous avez fini.',
    done: 'Bravo ! Le triangle, c’est pour vous écouter. La flèche verte, c’est pour continuer.',
    silent: 'Je n’ai rien entendu. Essayez encore, un peu plus fort.',
    trouble: 'Le micro ne marche pas. Demandez de l’aide à un adulte.',
    takeOut: 'Vous voulez effacer vos voix ? Pour les effacer, appuyez sur la poubelle.',
  },
};

const you = {
  press: 'Press the big red button, and tell your story. Press it again when you have finished.',
  done: 'Well done! Press the triangle to listen, or the green arrow to go on.',
  silent: 'I did not hear anything. Try again, a little louder.',
  trouble: 'The microphone is not working. Ask a grown-up for help.',
  takeOut: 'Do you want to erase your voice? To erase it, press the bin.',
};

export const LINES = { fr, en: { child: you, team: you } };
export const spoken = localised(LINES);
