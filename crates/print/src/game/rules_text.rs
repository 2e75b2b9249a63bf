//! The rules with real cards, where the players keep the time and settle their own disputes.

use decks::GameKind;
use language::Lang;

pub type Chapter = (&'static str, &'static [&'static str]);

pub fn chapters(game: GameKind, lang: Lang) -> &'static [Chapter] {
    match (game, lang) {
        (GameKind::Tale, Lang::Fr) => TALE_FR,
        (GameKind::Tale, Lang::En) => TALE_EN,
        (GameKind::Builder, Lang::Fr) => BUILDER_FR,
        (GameKind::Builder, Lang::En) => BUILDER_EN,
    }
}

#[rustfmt::skip]
const TALE_FR: &[Chapter] = &[
    ("Le but", &["De 2 à 12 personnes inventent un seul conte, et chacune tente de le mener vers son dénouement secret. Une belle histoire compte plus qu’une victoire."]),
    ("Pour commencer", &[
        "Remplissez les cartes vierges, ou écartez-les. Distribuez un dénouement par personne, et 10 cartes à deux, 8 à trois, 7 à quatre, 6 à cinq, 5 au-delà. Gardez votre main secrète.",
        "Qui commence ? La personne la plus âgée, la plus jeune, la plus barbue… ou celle qui tire la première carte dans l’ordre alphabétique.",
    ]),
    ("Raconter", &[
        "Dites ce que vous voulez. Quand vous nommez ce que montre une de vos cartes, posez-la. Une carte par phrase au plus, et elle doit compter dans l’histoire.",
        "À court d’idées ? Passez : piochez une carte, défaussez-en une si vous le voulez, et la parole va à gauche.",
    ]),
    ("Interrompre", &[
        "On mentionne ce que montre une de vos cartes ? Posez-la et poursuivez, même en pleine phrase. Un autre mot pour la même chose compte ; deviner la suite, non.",
        "Une carte Interruption, marquée d’une main, se pose aussi juste après une carte de sa famille jouée par la personne qui raconte.",
        "La personne interrompue pioche une carte. Si deux cartes tombent ensemble, la première l’emporte. Si les autres jugent l’interruption abusive, sa carte est défaussée et coûte deux cartes piochées.",
    ]),
    ("Perdre la parole", &["Après cinq secondes de silence, ou si la table juge que le récit se contredit ou perd le fil, piochez une carte : la parole va à gauche. Votez à main levée : il faut plus de la moitié des voix. À deux, si personne ne cède, rien ne change. Ces règles gardent le conte vivant, elles ne servent pas à piéger les plus jeunes."]),
    ("Conclure", &[
        "Vous avez la parole et plus de cartes ? Amenez votre dénouement en une ou deux phrases, sans rien de nouveau, puis posez-le : vous avez gagné.",
        "S’il n’a aucun sens, la table le refuse. Piochez un autre dénouement et une carte, et la parole va à gauche.",
        "À la fin, retournez tous les dénouements. Qui n’a pas gagné dit en une phrase comment son conte aurait fini.",
    ]),
    ("En famille", &[
        "Qui mène la partie peut annuler le dernier coup (une carte piochée retourne dans la pioche, que l’on mélange), et faire attendre la table pour qui a crié « Stop ! » et cherche sa carte.",
        "Un jeune enfant reçoit de 3 à 5 cartes et un dénouement, qui se reconnaissent à l’image. Une erreur ne lui coûte qu’une carte, il faut l’unanimité contre lui, et il ne vote pas. Quelqu’un peut voir sa main pour l’aider.",
    ]),
    ("Variantes", &[
        "Jouer ensemble : personne ne gagne. Les mains et un seul dénouement sont visibles, et interrompre ne coûte rien. Après chaque carte, donnez la parole à qui vous voulez. Quand toutes les mains sont vides, n’importe qui conclut.",
        "Deux dénouements : recevez-en deux, et jouez celui qui vous plaît.",
        "Changer de dénouement : en passant, échangez le vôtre. Piochez alors deux cartes, sans défausser.",
        "À la partie suivante, qui avait gardé le plus de cartes commence.",
    ]),
];

#[rustfmt::skip]
const TALE_EN: &[Chapter] = &[
    ("The aim", &["Between 2 and 12 people make up one tale, and each tries to steer it to a secret ending. A good story matters more than winning."]),
    ("Setting up", &[
        "Fill in the blank cards, or leave them out. Deal one ending each, and story cards: 10 each for two players, 8 for three, 7 for four, 6 for five, 5 for more. Keep your hand secret.",
        "Who starts? The oldest, the youngest, the longest beard… or whoever turns up the card that comes first in the alphabet.",
    ]),
    ("Telling", &[
        "Say whatever you like. When you mention what one of your cards shows, lay it down. One card to a sentence at most, and it has to matter to the story.",
        "Out of ideas? Pass: draw a card, discard one if you wish, and the tale moves left.",
    ]),
    ("Interrupting", &[
        "Has the teller mentioned what one of your cards shows? Lay it down and carry on, even in mid-sentence. Another word for the same thing counts; guessing what comes next does not.",
        "An Interrupt card, marked with a hand, may also be played just after the teller plays a card of its family.",
        "The interrupted teller draws a card. If two cards land together, the first wins. If the others find an interrupt far-fetched, its card is discarded and its player draws two.",
    ]),
    ("Losing the turn", &["After five seconds of silence, or if the table finds that you contradict the tale or have lost the thread, draw a card: the tale moves left. Vote by a show of hands: it takes more than half. With two players, if neither gives way, nothing changes. These rules keep the tale alive; they are not for catching out the young."]),
    ("Ending", &[
        "The tale is yours and your hand is empty? Lead up to your ending in a sentence or two, with nothing new in them, then lay it down: you have won.",
        "If it makes no sense at all, the table refuses it. Draw another ending and a card, and the tale moves left.",
        "At the end, turn up every ending. Whoever did not win tells in a sentence how their tale would have ended.",
    ]),
    ("As a family", &[
        "Whoever runs the game may take back the last move (a card that was drawn goes back, and the pile is shuffled), and have the table wait for someone who called “Stop!” and is finding their card.",
        "A young child gets 3 to 5 cards and one ending, all easy to name from the picture. A mistake costs them one card only, a vote against them must be unanimous, and they do not vote. A partner may see their hand.",
    ]),
    ("Variants", &[
        "All together: nobody wins. Hands and one shared ending are face up, and interrupts cost nothing. After each card, hand the tale to anyone. When every hand is empty, anyone tells the ending.",
        "Two endings: hold two, and play either.",
        "Trading the ending: when you pass, swap yours. You then draw two cards and discard none.",
        "The next game starts with whoever was left with the most cards.",
    ]),
];

#[rustfmt::skip]
const BUILDER_FR: &[Chapter] = &[
    ("Le but", &["De 1 à 8 enfants ou équipes, avec un adulte. Remplis ton plateau avec une carte de chaque catégorie, puis raconte ton histoire !"]),
    ("Jeu 1 : carte après carte", &[
        "Faites cinq piles, face cachée, et retournez quatre cartes sous chacune. Une carte prise est aussitôt remplacée. L’enfant le plus jeune commence, puis on tourne vers la gauche.",
        "Lance le dé : il donne la catégorie. Avec un 6, tu la choisis.",
        "Ta case est vide ? Prends une carte retournée de cette catégorie, ou celle d’un autre plateau.",
        "Ta case est pleine ? Garde ta carte, ou échange-la contre une carte retournée ou celle d’un autre plateau. On ne peut pas te dire non.",
        "Dès qu’un plateau est plein, les autres se complètent avec le dessus des piles.",
    ]),
    ("Jeu 2 : cartes surprises", &[
        "Chaque enfant reçoit une carte de chaque catégorie. L’adulte annonce de 1 à 5 tours d’échange. Avant chaque tour, le plus grand dé commence.",
        "Garde tes cartes, ou échanges-en une contre celle de la même catégorie sur un autre plateau. Tu ne peux jamais reprendre une carte qu’on t’a prise.",
    ]),
    ("Raconter", &[
        "À tour de rôle, raconte ton histoire avec toutes tes cartes, et le plus de détails possible. Pour finir, dis ce que ressent ton personnage : les cartes Émotion sont là pour t’aider.",
        "Vous pouvez élire la meilleure histoire, sans voter pour la vôtre, ou les applaudir toutes.",
    ]),
    ("Variantes", &[
        "Deux solutions : retourne ton plateau. La première solution rate, la seconde réussit.",
        "Jusqu’au dernier plateau (jeu 1) : on joue jusqu’à remplir tous les plateaux. On ne touche plus à un plateau plein.",
        "Dans l’ordre (jeu 1) : de 1 à 5, chaque enfant prend une carte retournée, sans vol ni échange. Le plus grand dé commence.",
        "Sans échange (jeu 2) : on raconte tout de suite.",
        "Carte commune (jeu 2) : choisissez ensemble une carte qui sera dans toutes les histoires.",
    ]),
];

#[rustfmt::skip]
const BUILDER_EN: &[Chapter] = &[
    ("The aim", &["For 1 to 8 children or teams, with an adult. Fill your board with one card of each category, then tell your story!"]),
    ("Game 1: card by card", &[
        "Make five piles, face down, and turn up four cards below each. A card that is taken is replaced at once. The youngest starts, and play goes clockwise.",
        "Roll the die: it gives the category. With a 6, you choose.",
        "Is that slot empty? Take a face-up card of the category, or the one on another board.",
        "Is it filled? Keep your card, or trade it for a face-up card or the one on another board. Nobody may say no.",
        "As soon as one board is full, the others are filled from the tops of the piles.",
    ]),
    ("Game 2: surprise cards", &[
        "Each child is dealt one card of each category. The adult announces 1 to 5 rounds of trading. Before each round, the highest roll starts.",
        "Keep your cards, or trade one for the card of the same category on another board. You can never take back a card that was taken from you.",
    ]),
    ("Telling", &[
        "In turn, tell your story with all your cards, in as much detail as you can. To finish, say how your character feels: the Feeling cards are there to help.",
        "You may vote for the best story (not your own), or applaud them all.",
    ]),
    ("Variants", &[
        "Two solutions: turn your board over. The first solution fails, and the second works.",
        "To the last board (game 1): play until every board is full. A full board is left alone.",
        "In order (game 1): from 1 to 5, each child takes a face-up card, with no stealing or trading. The highest roll starts.",
        "No swapping (game 2): tell the stories at once.",
        "A common card (game 2): pick one card together that will be in every story.",
    ]),
];
