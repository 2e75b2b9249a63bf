// What is said to a young teller. The narrator has a clip for each of `LINES`.

import { localised } from '../../i18n/locale.svelte';
import { messages } from './messages';

const fr = {
  ...messages.fr.prompts,
  tellAgain: 'À toi de raconter !',
  keep: 'Pour tout garder, touche le bouton vert.',
  throwAway: 'Pour la jeter, touche le bouton rouge.',
  chooseNext: 'Qui continue ? Touche sa flèche !',
  secret: 'Chut, ta fin est un secret ! Approche ton oreille.',
  askForHelp: 'Demande à quelqu’un de te lire cette carte, tout bas.',
  won: 'Bravo, tu as gagné !',
  told: 'Bravo ! Vous avez raconté toute l’histoire ensemble.',
};

const en: typeof fr = {
  ...messages.en.prompts,
  tellAgain: 'Your turn to tell!',
  keep: 'To keep them all, tap the green button.',
  throwAway: 'To throw it away, tap the red button.',
  chooseNext: 'Who goes on? Tap their arrow!',
  secret: 'Hush, your ending is a secret! Bring your ear close.',
  askForHelp: 'Ask someone to whisper this card to you.',
  won: 'Well done, you won!',
  told: 'Well done! You told the whole story together.',
};

export const LINES = { fr, en };
export const spoken = localised(LINES);
