import { localised } from '../../i18n/locale.svelte';
import type { SAMPLES } from '../../ui/samples';

interface Chapter {
  title: string;
  text: string[];
  cards?: (keyof typeof SAMPLES)[];
  example?: string;
  needsServer?: true;
}

const fr = {
  title: 'Le Conte',
  chapters: [
    {
      title: 'Un seul conte pour toute la table',
      text: [
        'Vous inventez ensemble un conte de fées, à voix haute, et chaque personne tente de le mener vers son dénouement secret. On gagne en jouant toutes ses cartes, puis son dénouement. Mais une belle histoire compte plus qu’une victoire.',
        'Il y a cinq familles de cartes : personnage, objet, lieu, aspect et événement. Vous en recevez 10 à deux, 8 à trois, 7 à quatre, 6 à cinq et 5 au-delà. L’hôte dit qui commence, ou laisse faire le hasard : chaque personne tire une carte, et la première dans l’ordre alphabétique commence.',
      ],
      cards: ['princess', 'key', 'forest', 'lost', 'journey'],
    },
    {
      title: 'Raconter',
      text: [
        'Dites tout ce que vous voulez. Quand vous nommez ce que montre une de vos cartes, faites-la glisser vers le haut pour la jouer. Une carte par phrase au plus, et elle doit compter dans l’histoire.',
        'À court d’idées ? Passez : vous piochez une carte, vous pouvez en défausser une, et la parole va à gauche.',
      ],
      cards: ['princess', 'boat'],
      example:
        '« Il était une fois une princesse qui s’ennuyait. » Elle est jouée. « Une nuit, elle vola un bateau. » Lui aussi. Tout dire en une seule phrase n’aurait permis qu’une carte.',
    },
    {
      title: 'Interrompre',
      text: [
        'Écoutez bien ! Si l’on mentionne ce que montre une de vos cartes, jouez-la : vous prenez la parole, même en pleine phrase, et la personne interrompue pioche une carte. Un autre mot pour la même chose compte, et ce qui va de soi aussi. Deviner la suite ne compte pas.',
        'Si deux cartes partent ensemble, la première l’emporte, et l’autre reste dans sa main sans avoir été vue.',
      ],
      cards: ['storm'],
      example:
        '« Le vent se déchaîna et la foudre fendit le mât… » C’est bien une tempête : à vous ! « Un nuage passa » n’aurait pas suffi.',
    },
    {
      title: 'Les cartes Interruption',
      text: [
        'Marquées d’une main, elles se jouent comme les autres et ont un pouvoir en plus : juste après une carte de leur famille jouée par la personne qui raconte, elles prennent la parole sans discussion. Une carte qui a elle-même servi à interrompre ne s’y prête pas.',
      ],
      cards: ['key', 'fire'],
      example:
        'La clé, un objet, vient d’être jouée. Le feu est un objet et une carte Interruption : il prend la parole, même si personne n’a parlé de flammes.',
    },
    {
      title: 'Contester',
      text: [
        'Une interruption vous semble tirée par les cheveux ? Vous avez quelques secondes pour la contester. Les autres votent, sauf les deux personnes concernées. Si elle est rejetée, qui l’a tentée défausse sa carte et en pioche deux.',
        'Une fois par tour, vous pouvez aussi contester le récit : non-sens, contradiction, fil perdu, long silence ou carte sans importance. Si la table vous donne raison, la personne qui raconte pioche une carte (et reprend la carte sans importance), puis la parole va à gauche.',
        'Il faut plus de la moitié des voix : à égalité, rien ne change. Ces règles gardent le conte vivant, elles ne servent pas à piéger les plus jeunes. Contre une place « en douceur », il faut l’unanimité.',
        'À deux, c’est parole contre parole : le jeu s’arrête le temps d’en discuter, et chaque personne peut céder. Si personne ne cède, ce qui était contesté tient. Un conteur de l’ordinateur cède, sauf s’il est sûr de son coup.',
      ],
    },
    {
      title: 'Conclure',
      text: [
        'Votre main est vide et vous avez la parole ? Amenez votre dénouement en une ou deux phrases, sans rien ajouter de nouveau, puis jouez-le. Jusque-là, on peut encore vous interrompre.',
        'La table ne le refuse que s’il n’a aucun sens. Vous piochez alors un autre dénouement et une carte, et la parole va à gauche.',
        'Le rideau tombe, et tous les dénouements sont retournés. Qui n’a pas gagné peut dire en une phrase comment son conte aurait fini.',
      ],
      cards: ['ending'],
    },
    {
      title: 'En famille',
      text: [
        'Aucun chrono ne s’affiche, et l’on vote à main levée : une contestation arrête le jeu, la table en parle, et l’hôte note la réponse sur son appareil.',
        'Une carte partie trop vite, une réponse mal notée ? Dans son menu, l’hôte annule le dernier coup, au vu de tout le monde. Une carte piochée retourne alors dans la pioche, qui est mélangée.',
        'Quelqu’un crie « Stop ! » sans trouver sa carte ? L’hôte, dans le même menu, fait attendre la table. On joue alors sa carte, ou l’on renonce sans rien perdre.',
      ],
    },
    {
      title: 'Avec un jeune enfant',
      text: [
        'Avant de distribuer, l’hôte coche « Jeune enfant » dans les options de sa place. L’enfant reçoit de trois à cinq cartes et un seul dénouement, et ne tire que des cartes qui se reconnaissent à l’image. Il suffit de toucher une carte, puis le bouton vert.',
        'Sa place est « en douceur ». Une erreur ne lui fait jamais piocher plus d’une carte, et ce sont les autres qui contestent et qui votent. Une personne choisie par l’hôte peut voir sa main pour l’aider.',
      ],
    },
    {
      title: 'Jouer ensemble',
      text: [
        'Dans cette variante, personne ne gagne. Les mains sont visibles, tout comme le dénouement, qui est le même pour toute la table. Une interruption ne coûte de carte à personne.',
        'Après chaque carte, vous pouvez donner la parole à qui vous voulez. Quand toutes les mains sont vides, n’importe qui raconte le dénouement.',
      ],
    },
    {
      title: 'Jouer avec un micro',
      needsServer: true,
      text: [
        'Si l’hôte coche « Écouter le conte », vous pouvez ouvrir votre micro pour votre tour, ou en poser un au milieu de la table. Le livre garde alors vos voix, si vous le voulez, et le conte peut s’écrire tout seul, en sous-titres. Les sous-titres se trompent parfois : ils ne décident jamais de rien.',
        'Avec le chrono du silence, cinq secondes sans parler font perdre la parole, mais seulement si un micro vous entend.',
      ],
    },
    {
      title: 'Jouer par écrit',
      text: [
        'À distance, ou sans s’entendre, choisissez « Par écrit » avant de distribuer. Toute la table voit le conte s’écrire, lettre à lettre. Pour jouer une carte, nommez-la, touchez-la, puis confirmez. Le jeu veille à ce qu’une phrase n’en porte qu’une ; la touche Entrée finit une phrase. Une carte dont la phrase n’est que son nom retourne dans votre main.',
        'Pour interrompre, touchez si vous voulez les mots auxquels vous répondez, puis votre carte. Le texte est coupé net, même au milieu d’un mot, et vous le poursuivez. Si la table rejette l’interruption, ce que vous avez écrit depuis s’efface.',
        'On peut corriger la phrase en cours, mais pas se dédire : un mot effacé il y a un instant permet encore d’interrompre, et il revient sur la page. Avec le chrono du silence, vingt secondes sans écrire font perdre la parole.',
        'Pendant un vote, un arbitre dit si, à son avis, la carte a été mentionnée. Il peut se tromper, et ne décide jamais. L’hôte peut aussi lui faire signaler à qui débute ses cartes mentionnées, sans que les autres le sachent.',
      ],
    },
    {
      title: 'Cartes en main',
      text: [
        'Avec « Jouer cartes en main », sur l’accueil, les téléphones remplacent seulement le carton. Une personne distribue et montre à chacune des autres un code à scanner : il contient sa main, son dénouement et sa part de la pioche.',
        'Il n’y a ni chrono ni vote à l’écran : vous appliquez les règles vous-mêmes, et chaque personne joue, pioche et défausse sur son téléphone. Quand votre pioche est vide, refaites-la avec vos cartes jouées et défaussées.',
      ],
    },
    {
      title: 'Variantes',
      text: [
        'Deux dénouements : tout le monde, ou seulement qui débute, en reçoit deux et joue celui qui lui plaît.',
        'Changer de dénouement : en passant, vous pouvez échanger le vôtre. Vous piochez alors deux cartes, sans défausser.',
        'La plus grosse main commence : à la partie suivante, la parole va à qui avait gardé le plus de cartes.',
      ],
    },
    {
      title: 'Arriver et partir',
      needsServer: true,
      text: [
        'Un téléphone en veille garde sa place et ses cartes ; s’il avait la parole, elle passe à gauche au bout d’un moment, sans pénalité. L’hôte peut faire une pause, donner des cartes à qui arrive en retard et confier une place à un autre appareil.',
      ],
    },
  ] as Chapter[],
};

const en: typeof fr = {
  title: 'Le Conte',
  chapters: [
    {
      title: 'One tale for the whole table',
      text: [
        'You make up a fairy tale together, aloud, and each of you tries to steer it to a secret ending. You win by playing all your cards and then your ending. But a good story matters more than winning.',
        'Cards come in five families: character, item, place, aspect and event. Two players get 10 each, three get 8, four get 7, five get 6, and more get 5. The host says who starts, or leaves it to chance: everyone draws a card, and the first in alphabetical order starts.',
      ],
      cards: ['princess', 'key', 'forest', 'lost', 'journey'],
    },
    {
      title: 'Telling',
      text: [
        'Say whatever you like. When you mention what one of your cards shows, slide it up to play it. One card to a sentence at most, and it has to matter to the story.',
        'Out of ideas? Pass: you draw a card, you may discard one, and the tale moves left.',
      ],
      cards: ['princess', 'boat'],
      example:
        '“There was once a princess who was bored.” Down she goes. “One night she stole a boat.” So does the boat. All that in one sentence would have been worth a single card.',
    },
    {
      title: 'Interrupting',
      text: [
        'Listen closely! If the teller mentions what one of your cards shows, play it: the tale is yours, even in mid-sentence, and they draw a card. Another word for the same thing counts, and so does what plainly follows. Guessing what comes next does not.',
        'If two cards fly at once, the first wins and the other stays in its hand, unseen.',
      ],
      cards: ['storm'],
      example:
        '“The wind howled and lightning split the mast…” That is a storm: over to you! “A cloud went by” would not have been enough.',
    },
    {
      title: 'Interrupt cards',
      text: [
        'Marked with a hand, they play like any other card and have one more power: just after the teller plays a card of their family, they take the tale with no argument. This does not work on a card that was itself played to interrupt.',
      ],
      cards: ['key', 'fire'],
      example:
        'The key, an item, has just been played. The fire is an item and an Interrupt card: it takes the tale, though nobody said a word about flames.',
    },
    {
      title: 'Objecting and challenging',
      text: [
        'Was that interrupt far-fetched? You have a few seconds to object. Everyone votes except the two people concerned. If it is thrown out, its card is discarded and its player draws two.',
        'Once a turn you may also challenge the teller: for nonsense, a contradiction, a lost thread, a long silence or a card that did not matter. If the table agrees, the teller draws a card (and takes back the one that did not matter), and the tale moves left.',
        'It takes more than half of the votes: a tie changes nothing. These rules keep the tale alive; they are not for catching out the young. Against a gentle seat, the vote must be unanimous.',
        'With two players it is one against one: play stops while you talk it over, and either may give way. If neither does, the thing stands. A computer teller gives way unless it is sure of its move.',
      ],
    },
    {
      title: 'Ending',
      text: [
        'Your hand is empty and the tale is yours? Lead up to your ending in a sentence or two, with nothing new in them, then play it. Until you do, you can still be interrupted.',
        'The table refuses it only if it makes no sense at all. You then draw another ending and a card, and the tale moves left.',
        'The curtain falls, and every ending is turned up. Whoever did not win may tell in a sentence how their tale would have ended.',
      ],
      cards: ['ending'],
    },
    {
      title: 'As a family',
      text: [
        'No clock is shown, and you vote by a show of hands: an objection stops play, the table talks it over, and the host records the answer on their device.',
        'A card played too soon, or an answer wrongly recorded? From their menu, the host takes back the last move, in everyone’s sight. A card that was drawn goes back, and the pile is shuffled.',
        'Has someone called “Stop!” and not found their card? From the same menu, the host has the table wait. That player then plays the card, or gives up at no cost.',
      ],
    },
    {
      title: 'With a young child',
      text: [
        'Before the deal, the host ticks “Young child” in the options of their seat. The child gets three to five cards and a single ending, and only ever draws cards that can be named from the picture. All it takes is a tap on a card, then on the green button.',
        'Their seat is a gentle one. A mistake never makes them draw more than one card, and objecting and voting are left to the others. The host can choose a partner, who sees their hand to help.',
      ],
    },
    {
      title: 'All together',
      text: [
        'In this variant nobody wins. Hands are face up, and so is the one ending that the whole table shares. An interrupt costs nobody a card.',
        'After each card you may hand the tale to anyone. When every hand is empty, anyone tells the ending.',
      ],
    },
    {
      title: 'Playing with a microphone',
      needsServer: true,
      text: [
        'If the host ticks “Listen to the tale”, you can open your microphone for your turn, or put one in the middle of the table. The book then keeps your voices, if you wish, and the tale can write itself down as captions. Captions are sometimes wrong, so they never decide anything.',
        'With the silence clock on, five seconds without speaking loses the turn, but only if a microphone can hear you.',
      ],
    },
    {
      title: 'Playing in writing',
      text: [
        'Apart, or unable to hear each other? Choose “In writing” before the deal. Everyone watches the tale being typed, letter by letter. To play a card, mention it, tap it, then confirm. The game sees to it that a sentence carries only one; the Enter key ends a sentence. A card whose sentence is nothing but its name goes back to your hand.',
        'To interrupt, tap the words that you are answering if you like, then your card. The text is cut short, even in mid-word, and you carry it on. If the table rejects the interrupt, what you have written since is erased.',
        'You may mend the current sentence, but not unsay it: a word erased a moment ago can still be interrupted, and it comes back on the page. With the silence clock on, twenty seconds without a key loses the turn.',
        'During a vote, a referee says whether it thinks the card was mentioned. It can be wrong, and never decides. The host can also have it light up a beginner’s cards when they are mentioned, without anyone else knowing.',
      ],
    },
    {
      title: 'Cards only',
      text: [
        'With “Play with cards only”, on the home page, phones just stand in for the cardboard. One person deals, and shows each of the others a code to scan: it holds their hand, their ending and their share of the pile.',
        'There is no clock or vote on screen: you keep the rules yourselves, and each of you plays, draws and discards on your own phone. When your pile is empty, remake it from the cards that you have played and discarded.',
      ],
    },
    {
      title: 'Variants',
      text: [
        'Two endings: everyone, or only the beginners, holds two and plays either.',
        'Trading the ending: when you pass, you may swap yours. You then draw two cards and discard none.',
        'The biggest hand starts: the next game begins with whoever was left with the most cards.',
      ],
    },
    {
      title: 'Coming and going',
      needsServer: true,
      text: [
        'A sleeping phone keeps its seat and its cards; if it was telling, the tale moves left after a while, with no penalty. The host can pause, deal in a latecomer, and move a seat to another device.',
      ],
    },
  ],
};

export const taleRules = localised({ fr, en });
