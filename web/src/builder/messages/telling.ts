import { de, inSentence, listed } from '../../i18n/locale.svelte';
import { isTeam, whose } from '../../builder-kit/teams';
import type { BuilderPart } from '../../protocol';

/** What a prompt is about: a part of the story, or one of two solutions. */
export type Part = BuilderPart | 'failure' | 'success';

interface Prompt {
  /** For the youngest. */
  question: string;
  /** For older children. */
  starters: string[];
  deeper: string;
}

const frPrompts = (your: 'ton' | 'votre'): Record<Part, Prompt> => ({
  time: {
    question: 'Ça se passe quand ?',
    starters: ['Il était une fois…', 'Ce jour-là…', 'Tout a commencé…'],
    deeper: 'Quel temps fait-il ? Qu’est-ce qu’on entend ?',
  },
  place: {
    question: 'Ça se passe où ?',
    starters: ['Là-bas, il y avait…', 'Tout autour…', 'C’était un endroit…'],
    deeper: 'Qu’est-ce qu’on y voit ? Quelle odeur y a-t-il ?',
  },
  character: {
    question: 'C’est l’histoire de qui ?',
    starters: ['C’est là que vivait…', 'On l’appelait…', 'Son rêve, c’était de…'],
    deeper: `Qu’est-ce que ${your} personnage aime ? Que veut-il ?`,
  },
  problem: {
    question: 'Qu’est-ce qui ne va pas ?',
    starters: ['Mais un jour…', 'Tout à coup…', 'Malheureusement…'],
    deeper: `Que ressent ${your} personnage ? Que veut-il maintenant ?`,
  },
  reaction: {
    question: `Que ressent ${your} personnage, à ce moment-là ?`,
    starters: ['Son cœur se mit à battre…', 'Sur le moment…', 'En voyant cela…'],
    deeper: 'Comment est-ce que ça se voit ? Que se dit-il ?',
  },
  goal: {
    question: `Que veut ${your} personnage ?`,
    starters: ['Il fallait absolument…', 'Sa décision était prise…', 'Pour cela…'],
    deeper: 'Pourquoi est-ce si important pour lui ?',
  },
  attempt: {
    question: 'Qu’est-ce qu’il essaie ?',
    starters: ['Pour commencer…', 'De toutes ses forces…', 'Sans attendre…'],
    deeper: 'Comment s’y prend-il ? Qu’est-ce qui est difficile ?',
  },
  outcome: {
    question: 'Comment est-ce que ça se termine ?',
    starters: ['Et c’est ainsi que…', 'Du coup…', 'Désormais…'],
    deeper: 'Qu’est-ce qui a changé, depuis le début ?',
  },
  solution: {
    question: `Que fait ${your} personnage ?`,
    starters: ['Alors, une idée lui vint…', 'Heureusement…', 'Grâce à…'],
    deeper: 'Quel est son plan ? Pourquoi est-ce que ça marche ?',
  },
  failure: {
    question: 'Qu’est-ce qu’il essaie d’abord ? Ça rate !',
    starters: ['D’abord…', 'Hélas…', 'Ça n’a pas marché, parce que…'],
    deeper: `Pourquoi est-ce que ça rate ? Que ressent ${your} personnage ?`,
  },
  success: {
    question: 'Et ensuite, qu’est-ce qui marche ?',
    starters: ['Alors, une autre idée lui vint…', 'Cette fois…', 'Grâce à…'],
    deeper: 'Pourquoi est-ce que ça marche, cette fois ?',
  },
  feeling: {
    question: `À la fin, comment se sent ${your} personnage ?`,
    starters: ['Finalement…', 'Depuis ce jour…', 'Dans son cœur…'],
    deeper: 'Pourquoi ressent-il cela ? Qu’a-t-il appris ?',
  },
});

const enPrompts: Record<Part, Prompt> = {
  time: {
    question: 'When does it happen?',
    starters: ['Once upon a time…', 'That day…', 'It all began…'],
    deeper: 'What is the weather like? What can you hear?',
  },
  place: {
    question: 'Where does it happen?',
    starters: ['Over there was…', 'All around…', 'It was a place where…'],
    deeper: 'What can you see there? What can you smell?',
  },
  character: {
    question: 'Who is the story about?',
    starters: ['There lived…', 'Their name was…', 'They dreamed of…'],
    deeper: 'What does your character love? What do they want?',
  },
  problem: {
    question: 'What goes wrong?',
    starters: ['But one day…', 'All of a sudden…', 'Unfortunately…'],
    deeper: 'How does your character feel? What do they want now?',
  },
  reaction: {
    question: 'How does your character feel just then?',
    starters: ['Their heart began to pound…', 'At first…', 'When they saw that…'],
    deeper: 'How does it show? What do they say to themselves?',
  },
  goal: {
    question: 'What does your character want?',
    starters: ['They simply had to…', 'They made up their mind…', 'To do that…'],
    deeper: 'Why does it matter so much to them?',
  },
  attempt: {
    question: 'What do they try?',
    starters: ['To begin with…', 'With all their might…', 'Straight away…'],
    deeper: 'How do they go about it? What is hard?',
  },
  outcome: {
    question: 'How does it turn out?',
    starters: ['And that is how…', 'As a result…', 'From then on…'],
    deeper: 'What has changed since the beginning?',
  },
  solution: {
    question: 'What does your character do?',
    starters: ['Then they had an idea…', 'Luckily…', 'Thanks to…'],
    deeper: 'What is their plan? Why does it work?',
  },
  failure: {
    question: 'What do they try first? It fails!',
    starters: ['First…', 'Sadly…', 'It didn’t work, because…'],
    deeper: 'Why does it fail? How does your character feel?',
  },
  success: {
    question: 'And then, what works?',
    starters: ['Then they had another idea…', 'This time…', 'Thanks to…'],
    deeper: 'Why does it work this time?',
  },
  feeling: {
    question: 'How does your character feel at the end?',
    starters: ['In the end…', 'From that day on…', 'Deep down…'],
    deeper: 'Why do they feel that way? What have they learned?',
  },
};

const fr = {
  prompts: (team: boolean) => frPrompts(team ? 'votre' : 'ton'),
  links: ['ensuite', 'alors', 'mais', 'parce que', 'pendant que', 'donc', 'enfin'],
  linksTitle: 'Mots de liaison',
  help: 'Coup de pouce',
  yourStory: (name: string) => `${name}, ${isTeam(name) ? 'racontez votre' : 'raconte ton'} histoire !`,
  listenTo: (name: string) => `On écoute ${inSentence(name)}.`,
  story: (name: string) => `L’histoire ${de(name)}`,
  fails: 'Ça rate…',
  works: 'Ça marche !',
  swap: 'Inverser les deux solutions',
  pickFeeling: 'Choisir l’émotion de la fin',
  changeFeeling: (feeling: string) => `${feeling} : changer l’émotion`,
  otherFeeling: 'Une autre émotion',
  otherHint: (team: boolean): string =>
    team ? 'Dites-la tout haut, ou écrivez-la' : 'Dis-la tout haut, ou écris-la',
  thatOne: 'C’est ça !',
  atTheEnd: 'Et à la fin ?',
  end: 'Fin !',
  write: 'Écrire',
  placeholder: 'Il était une fois…',
  saved: 'Enregistré',
  saving: 'Gardé sur cet appareil, en cours d’envoi…',
  tooLong: (most: string) =>
    `L’histoire dépasse ${most} caractères. Elle reste sur cet appareil : il faut la raccourcir pour l’enregistrer.`,
  storyErased: 'Cette histoire a été effacée : on ne peut plus y écrire.',
  conflict: 'Un autre appareil a écrit ceci pendant ce temps :',
  keepBoth: 'Garder les deux',
  keepMine: 'Garder mon texte',
  keepTheirs: 'Prendre l’autre texte',

  gallery: 'Bravo ! Voici toutes vos histoires.',
  galleryOfOne: (name: string) => `Bravo ! Voici ${isTeam(name) ? 'votre' : 'ton'} histoire.`,
  notTold: 'Une histoire pour une autre fois',
  best: 'Coup de cœur',
  bestIs: (names: string[]) => `Coup de cœur pour ${listed(names.map(inSentence))} !`,
  writeStory: (name: string) => `Écrire l’histoire ${de(name)}`,
  again: 'Rejouer',
  keptFor: (days: number) =>
    `Les histoires restent sur l’étagère de l’adulte. La table, elle, est effacée après ${days} jours sans partie.`,
  yourVote: (name: string) => `${name}, quelle histoire ${isTeam(name) ? 'avez-vous' : 'as-tu'} préférée ?`,
  waitingVotes: (names: string[]) => `On attend le vote ${listed(names.map(de))}.`,
  voteFor: (name: string) => `Voter pour l’histoire ${de(name)}`,
  thisOne: 'Celle-ci !',
};

const en: typeof fr = {
  prompts: () => enPrompts,
  links: ['then', 'so', 'but', 'because', 'while', 'after that', 'finally'],
  linksTitle: 'Linking words',
  help: 'A little help',
  yourStory: (name) => `${name}, tell your story!`,
  listenTo: (name) => `Let’s listen to ${name}.`,
  story: (name) => `${whose(name)} story`,
  fails: 'It fails…',
  works: 'It works!',
  swap: 'Swap the two solutions round',
  pickFeeling: 'Pick the feeling at the end',
  changeFeeling: (feeling) => `${feeling}: change the feeling`,
  otherFeeling: 'Another feeling',
  otherHint: () => 'Say it out loud, or write it',
  thatOne: 'That’s it!',
  atTheEnd: 'And at the end?',
  end: 'The end!',
  write: 'Write',
  placeholder: 'Once upon a time…',
  saved: 'Saved',
  saving: 'Kept on this device, sending…',
  tooLong: (most) =>
    `The story is over ${most} characters. It is kept on this device: shorten it to save it.`,
  storyErased: 'This story has been deleted: it cannot be written in any more.',
  conflict: 'Meanwhile, another device wrote this:',
  keepBoth: 'Keep both',
  keepMine: 'Keep my text',
  keepTheirs: 'Use the other text',

  gallery: 'Well done! Here are all your stories.',
  galleryOfOne: () => 'Well done! Here is your story.',
  notTold: 'A story for another day',
  best: 'Favourite',
  bestIs: (names) => `The table’s favourite: ${listed(names)}!`,
  writeStory: (name) => `Write ${whose(name)} story`,
  again: 'Play again',
  keptFor: (days) =>
    `The stories stay on the adult’s shelf. The table itself is deleted after ${days} days without play.`,
  yourVote: (name) => `${name}, which story did you like best?`,
  waitingVotes: (names) => `Waiting for ${listed(names)} to vote.`,
  voteFor: (name) => `Vote for ${whose(name)} story`,
  thisOne: 'This one!',
};

export const telling = { fr, en };
