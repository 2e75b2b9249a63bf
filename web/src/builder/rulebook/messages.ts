import { localised } from '../../i18n/locale.svelte';

interface Chapter {
  title: string;
  /** Each is a picture's name and a paragraph. */
  steps: [picture: string, text: string][];
}

const fr = {
  intro:
    'Pour 1 à 8 enfants ou équipes, avec un adulte. Tu rassembles cinq cartes sur ton plateau, puis tu en fais une histoire. Pas besoin de savoir lire.',
  parts: 'Les cinq morceaux d’une histoire',
  example:
    '« En hiver, dans la forêt, un dragon tomba dans un trou. Il trouva une échelle, grimpa, et se sentit très fier. »',
  variants: 'Variantes',
  draft: {
    title: 'Jeu 1 : carte après carte',
    steps: [
      [
        'game-die',
        'L’enfant le plus jeune commence. Lance le dé : de 1 à 5, il te montre une pioche. Avec un 6, c’est toi qui la choisis.',
      ],
      [
        'backhand-index-pointing-up',
        'Ta case est vide ? Prends une des quatre cartes sous cette pioche. Une autre la remplace aussitôt.',
      ],
      ['balloon', 'Tu peux aussi chiper la carte de cette couleur sur un autre plateau.'],
      [
        'counterclockwise-arrows-button',
        'Ta case est déjà remplie ? Garde ta carte, ou échange-la contre une carte visible ou contre celle d’un autre plateau. On ne peut pas refuser un échange.',
      ],
      ['party-popper', 'Dès qu’un plateau est plein, les pioches complètent les autres, et on raconte.'],
    ],
  } as Chapter,
  draftVariants: [
    'Jusqu’au dernier plateau : on joue jusqu’à ce que tous soient pleins. Un plateau plein ne joue plus, et personne n’y touche.',
    'Dans l’ordre : on prend les cartes de 1 à 5, sans chiper ni échanger. Pour chaque pioche, qui fait le plus de points au dé commence.',
  ],
  deal: {
    title: 'Jeu 2 : cartes surprises',
    steps: [
      [
        'wrapped-gift',
        'Tout le monde reçoit un plateau déjà rempli. L’adulte annonce de 1 à 5 tours d’échange.',
      ],
      [
        'game-die',
        'Avant chaque tour, tout le monde lance le dé. Qui fait le plus de points commence ; en cas d’égalité, on relance.',
      ],
      [
        'counterclockwise-arrows-button',
        'À ton tour, garde tes cartes, ou échanges-en une contre celle de la même couleur sur un autre plateau. On ne peut pas refuser.',
      ],
      ['locked', 'Une carte qu’on t’a prise, tu ne peux plus jamais la reprendre, où qu’elle soit.'],
    ],
  } as Chapter,
  dealVariants: [
    'Sans échange : on raconte tout de suite. C’est toujours le cas avec un seul plateau.',
    'Une carte commune : vous choisissez ensemble une carte, qui va sur tous les plateaux et ne s’échange pas.',
  ],
  telling: {
    title: 'Raconter',
    steps: [
      [
        'speech-balloon',
        'À ton tour, raconte une histoire avec toutes tes cartes et plein de détails. Le moment, le lieu et le personnage viennent dans l’ordre que tu veux. Touche une carte quand tu l’as racontée.',
      ],
      [
        'smiling-face-with-smiling-eyes',
        'Pour finir, dis ce que ressent ton personnage : choisis une image, ou trouve une autre émotion.',
      ],
      [
        'sparkling-heart',
        'Personne ne perd. Si l’adulte le propose, on désigne un coup de cœur, d’un commun accord ou par un vote. On ne vote pas pour soi, et une égalité se partage.',
      ],
    ],
  } as Chapter,
  tellingVariants: [
    'Deux solutions, dans les deux jeux : ton plateau a six cases. Dans ton histoire, la première solution rate et la seconde marche. C’est toi qui choisis leur ordre.',
  ],
  adult: {
    title: 'Pour l’adulte',
    steps: [
      [
        'gear',
        'Un appui long sur la roue dentée ouvre vos outils : annuler le dernier coup (le dé reste le même), saisir un vrai dé, donner la parole, régler les aides. Votre appareil peut jouer pour n’importe quel enfant.',
      ],
      [
        'mobile-phone',
        'Une tablette suffit. Pour en ajouter, faites scanner le code de la table, puis dites qui joue sur chaque appareil. Tant que vous ne l’avez pas fait entrer, un appareil ne voit rien.',
      ],
      [
        'card-file-box',
        'Avant la partie, vous pouvez mettre des cartes de côté. S’il en manque, le jeu vous dit combien.',
      ],
    ],
  } as Chapter,
  teaching: {
    title: 'Pour l’adulte qui enseigne',
    steps: [
      [
        'world-map',
        'Une séance a jusqu’à six étapes, dans l’ordre que vous voulez : découvrir les mots, écouter une histoire modèle, remettre ses images dans l’ordre, répondre en montrant, la raconter, puis inventer la sienne.',
      ],
      [
        'bullseye',
        'Vous choisissez le nombre de parties : trois (personnage, problème, solution), cinq, ou jusqu’à neuf avec la réaction, le but, la tentative et le résultat. Ces quatre-là sont des pictogrammes, pas des cartes à gagner. À trois parties, un 1 ou un 2 au dé vaut un 6.',
      ],
      [
        'parrot',
        'Pour raconter le modèle, l’enfant a ses images, ses pictogrammes seulement, ou rien. Réglez cette aide pour chacun dans vos outils : elle reste notée avec l’histoire.',
      ],
      [
        'teacher',
        'Quand c’est vous qui racontez ou écrivez, cochez « Je raconte un modèle » dans vos outils. Un modèle n’est jamais compté pour un enfant, et ses rappels sont comptés à part de ses inventions.',
      ],
    ],
  } as Chapter,
};

const en: typeof fr = {
  intro:
    'For 1 to 8 children or teams, with an adult. You gather five cards on your board, then make a story of them. You don’t need to be able to read.',
  parts: 'The five parts of a story',
  example:
    '“One winter, in the forest, a dragon fell down a hole. He found a ladder, climbed out, and felt very proud.”',
  variants: 'Variants',
  draft: {
    title: 'Game 1: card by card',
    steps: [
      [
        'game-die',
        'The youngest starts. Roll the die: 1 to 5 gives you a pile. On a 6, you choose the pile.',
      ],
      [
        'backhand-index-pointing-up',
        'Is your slot empty? Take one of the four cards below that pile. Another takes its place at once.',
      ],
      ['balloon', 'Or you can pinch the card of that colour from another board.'],
      [
        'counterclockwise-arrows-button',
        'Is your slot full already? Keep your card, or swap it for a face-up card or for one on another board. Nobody can refuse a swap.',
      ],
      ['party-popper', 'As soon as one board is full, the piles fill the others and the stories begin.'],
    ],
  },
  draftVariants: [
    'To the last board: play until every board is full. A full board takes no more turns, and nobody can touch it.',
    'In order: take the cards from 1 to 5, with no pinching or swapping. For each pile, the highest roll starts.',
  ],
  deal: {
    title: 'Game 2: surprise cards',
    steps: [
      ['wrapped-gift', 'Everyone is dealt a full board. The adult announces 1 to 5 rounds of swapping.'],
      [
        'game-die',
        'Before each round, everyone rolls. The highest starts, and those who tie for it roll again.',
      ],
      [
        'counterclockwise-arrows-button',
        'On your turn, keep your cards, or swap one for the card of the same colour on another board. Nobody can refuse.',
      ],
      ['locked', 'You can never take back a card that was taken from you, wherever it is.'],
    ],
  },
  dealVariants: [
    'No swapping: the stories start at once. A lone board always plays this way.',
    'A common card: pick one card together. It goes on every board and can’t be swapped.',
  ],
  telling: {
    title: 'Telling',
    steps: [
      [
        'speech-balloon',
        'On your turn, tell a story with all your cards and plenty of detail. Time, place and character can come in any order. Tap a card once you have told it.',
      ],
      [
        'smiling-face-with-smiling-eyes',
        'To finish, say how your character feels: pick a picture, or think of another feeling.',
      ],
      [
        'sparkling-heart',
        'Nobody loses. If the adult suggests it, the table names a favourite story, by agreeing or by a vote. You can’t vote for your own, and a tie is shared.',
      ],
    ],
  },
  tellingVariants: [
    'Two solutions, in both games: your board has six slots. In your story the first solution fails and the second works. You choose their order.',
  ],
  adult: {
    title: 'For the adult',
    steps: [
      [
        'gear',
        'A long press on the cog opens your tools: undo the last move (its roll stands), enter a real die, choose who tells, set the prompts. Your device can play for any child.',
      ],
      [
        'mobile-phone',
        'One tablet is enough. To add more, have them scan the table’s code, then say who plays on each. A device sees nothing until you let it in.',
      ],
      [
        'card-file-box',
        'Before the game you can set cards aside. If too few are left, the game tells you how many it needs.',
      ],
    ],
  },
  teaching: {
    title: 'For the adult who teaches',
    steps: [
      [
        'world-map',
        'A lesson has up to six steps, in any order: meet the words, listen to a model story, put its pictures in order, answer by pointing, retell it, then invent one’s own.',
      ],
      [
        'bullseye',
        'You choose the number of parts: three (character, problem, solution), five, or up to nine with the reaction, the goal, the attempt and the outcome. Those four are pictograms, not cards to gather. With three parts, a 1 or a 2 on the die counts as a 6.',
      ],
      [
        'parrot',
        'To retell the model, a child has its pictures, its pictograms only, or nothing. Set this help for each child in your tools: it is kept with the story.',
      ],
      [
        'teacher',
        'When it is you who tell or type, tick “I am telling a model” in your tools. A model is never counted as a child’s, and their retellings are counted apart from their inventions.',
      ],
    ],
  },
};

export const t = localised({ fr, en });
