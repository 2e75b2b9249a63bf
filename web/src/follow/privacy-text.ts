import { counted, localised } from '../i18n/locale.svelte';

type Section = [picture: string, title: string, ...paragraphs: string[]];

const moisOuAns = (months: number): string => (months % 12 ? `${months} mois` : counted(months / 12, 'an'));
const monthsOrYears = (months: number): string =>
  months % 12 ? counted(months, 'month') : counted(months / 12, 'year');

const KEPT = {
  fr: 'Pour chaque enfant : un prénom ou un surnom, un animal, ses groupes, ses objectifs et, si vous les donnez, son mois de naissance et ses réglages pour raconter en montrant. Pour chaque histoire : sa date, ses cartes, son texte, vos observations et vos notes libres.',
  en: 'For each child: a first name or a nickname, an animal, their groups, their goals and, if you give them, their month of birth and their settings for telling by pointing. For each story: its date, its cards, its text, your marks and your written notes.',
};
const keptOnce = {
  fr: (days: number | undefined): string =>
    `Chaque histoire n’y est gardée qu’une fois, dès son premier mot : le suivi et les livres montrent la même. Le prénom et les cartes sont aussi dans la partie, qui passe à la corbeille ${days === undefined ? 'quelque temps' : counted(days, 'jour')} après le dernier coup. L’histoire, elle, reste.`,
  en: (days: number | undefined): string =>
    `Each story is kept there only once, from its first word: the follow-up and the books show the same one. The name and the cards are also in the game, which goes to the bin ${days === undefined ? 'some time' : counted(days, 'day')} after its last move. The story stays.`,
};

const fr = {
  sections: (host: string, days: number | undefined): Section[] => [
    [
      'card-file-box',
      'Ce qui est gardé',
      KEPT.fr,
      'Aucun nom de famille, aucune photo d’enfant et aucune adresse ne sont demandés. Une voix n’est gardée que si vous l’avez permis et que quelqu’un appuie sur le bouton. Elle reste avec son histoire, comme les dessins, et l’enfant peut l’effacer.',
      'Une liste de classe collée reste dans la page ; un fichier passe par le serveur, qui n’en garde rien. Pour reconnaître un enfant dans une prochaine liste, cet appareil retient un code tiré de son nom.',
    ],
    [
      'house',
      'Où',
      `Sur l’ordinateur qui fait tourner cette Veillée, à l’adresse ${host}, et dans ses sauvegardes automatiques. Rien n’est envoyé ailleurs, et le suivi ne traverse le réseau que chiffré. Ce qui n’a pas encore pu être enregistré attend dans le navigateur de l’appareil.`,
      keptOnce.fr(days),
    ],
    [
      'locked',
      'Qui peut le voir',
      'Le suivi s’ouvre sur les appareils où votre étagère est ouverte, tant qu’il n’y est pas verrouillé. Les appareils des enfants et le tableau ne reçoivent ni vos observations, ni vos notes libres, ni les mesures.',
      'Les appareils admis à une partie voient ses prénoms et ses histoires, et ceux qui y jouent peuvent en ouvrir le livre, qui reste alors sur leur étagère. La personne qui s’occupe du serveur peut lire ses fichiers, qui ne sont pas chiffrés : un surnom est plus prudent qu’un prénom rare.',
    ],
    [
      'wastebasket',
      'Emporter ou effacer',
      'Sur la page d’un enfant, un bouton donne toutes ses données, et un autre les efface tout de suite et pour de bon : du suivi, des parties, des livres, de la corbeille et des sauvegardes automatiques. Ses brouillons et ses enregistrements s’effacent de chaque appareil dès que Veillée y est rouverte. Tout ce que vous supprimez d’autre attend 30 jours dans la corbeille.',
      'Restent hors de portée : ce qui a été téléchargé, imprimé ou copié ailleurs, un appareil qui ne se reconnecte jamais, et son prénom là où rien ne le rattache à sa page : dans un titre, dans l’histoire d’un autre enfant, dans une partie lancée sans le suivi.',
    ],
  ],
  retention: 'Combien de temps',
  period: 'Durée de conservation',
  noLimit: 'Sans limite',
  months: moisOuAns,
  keptUntilDeleted: 'Tout est gardé jusqu’à ce que vous l’effaciez.',
  keptFor: (months: number) =>
    `Une histoire passe à la corbeille après ${moisOuAns(months)}, et un enfant après autant de temps sans jouer.`,
  apply: 'Appliquer cette durée',
  applySure: (months: number) =>
    `Les histoires qui ont plus de ${moisOuAns(months)} vont passer à la corbeille, comme les enfants qui n’ont pas joué depuis. Trente jours plus tard, elles seront effacées pour de bon.`,
};

const en: typeof fr = {
  sections: (host, days) => [
    [
      'card-file-box',
      'What is kept',
      KEPT.en,
      'No surname, no photo of a child and no address is asked for. A voice is kept only if you have allowed it and someone presses the button. It stays with its story, as drawings do, and the child can erase it.',
      'A pasted class list stays in the page; a file goes through the server, which keeps none of it. To know a child again in a later list, this device keeps a code made from their name.',
    ],
    [
      'house',
      'Where',
      `On the computer that runs this Veillée, at ${host}, and in its automatic backups. Nothing is sent anywhere else, and the follow-up crosses the network only encrypted. What could not be stored yet waits in the device’s browser.`,
      keptOnce.en(days),
    ],
    [
      'locked',
      'Who can see it',
      'The follow-up opens on the devices where your shelf is open, unless it is locked there. Children’s devices and the whiteboard get none of your marks, notes or measures.',
      'The devices let into a game see its names and stories, and those that play can open its book, which then stays on their shelf. Whoever looks after the server can read its files, which are not encrypted: a nickname is safer than a rare first name.',
    ],
    [
      'wastebasket',
      'Taking it away, or deleting it',
      'On a child’s page, one button gives all their data, and another deletes it at once and for good: from the follow-up, the games, the books, the bin and the automatic backups. Their drafts and recordings go from each device as soon as Veillée is opened there again. Anything else that you delete waits in the bin for 30 days.',
      'Out of reach are: what was downloaded, printed or copied elsewhere, a device that never connects again, and their name where nothing ties it to their page: in a title, in another child’s story, in a game that was started without the follow-up.',
    ],
  ],
  retention: 'For how long',
  period: 'Retention period',
  noLimit: 'No limit',
  months: monthsOrYears,
  keptUntilDeleted: 'Everything is kept until you delete it.',
  keptFor: (months) =>
    `A story goes to the bin after ${monthsOrYears(months)}, and a child after as long without playing.`,
  apply: 'Apply this period',
  applySure: (months) =>
    `Stories older than ${monthsOrYears(months)} will go to the bin, with the children who have not played since. Thirty days later they will be deleted for good.`,
};

export const privacy = localised(
  { fr, en },
  {
    fr: {
      sections: (_, days) => [
        [
          'card-file-box',
          'Ce qui est gardé',
          KEPT.fr,
          'Aucun nom de famille, aucune photo d’enfant, aucune adresse ne sont demandés. Une voix n’est gardée que si vous l’avez permis et que quelqu’un appuie sur le bouton. Elle reste avec son histoire, comme les dessins, et l’enfant peut l’effacer.',
          'Une liste de classe est lue sur cet appareil, et n’est pas gardée. Pour reconnaître un enfant dans une prochaine liste, il retient un code tiré de son nom.',
        ],
        [
          'house',
          'Où',
          'Dans ce navigateur, sur cet appareil, et dans les copies que vous en faites, chiffrées par votre phrase secrète. Rien n’est envoyé ailleurs, pas même au site d’où vient cette page. Effacer les données du navigateur efface aussi le suivi.',
          keptOnce.fr(days),
        ],
        [
          'locked',
          'Qui peut le voir',
          'Le suivi s’ouvre ici tant que votre étagère est ouverte et qu’il n’est pas verrouillé. Les livres de l’étagère, avec leurs prénoms, restent lisibles pendant ce verrouillage.',
          'Le verrou arrête un enfant, pas une personne qui sait lire les fichiers du navigateur : ils ne sont pas chiffrés. Protégez l’appareil par un code, et préférez un surnom à un prénom rare.',
        ],
        [
          'wastebasket',
          'Emporter ou effacer',
          'Sur la page d’un enfant, un bouton donne toutes ses données, et un autre les efface tout de suite et pour de bon : du suivi, des parties, des livres, des brouillons et de la corbeille. Si Veillée tient une copie à jour, elle la récrit aussitôt, ou réclame votre phrase secrète jusqu’à ce que ce soit fait. Tout ce que vous supprimez d’autre attend 30 jours dans la corbeille.',
          'Restent hors de portée : ce qui a été téléchargé, imprimé ou copié ailleurs, et son prénom là où rien ne le rattache à sa page : dans un titre, dans l’histoire d’un autre enfant, dans une partie lancée sans le suivi.',
        ],
      ],
    },
    en: {
      sections: (_, days) => [
        [
          'card-file-box',
          'What is kept',
          KEPT.en,
          'No surname, no photo of a child and no address is asked for. A voice is kept only if you have allowed it and someone presses the button. It stays with its story, as drawings do, and the child can erase it.',
          'A class list is read on this device, and is not kept. To know a child again in a later list, the device keeps a code made from their name.',
        ],
        [
          'house',
          'Where',
          'In this browser, on this device, and in the copies that you make, encrypted with your passphrase. Nothing is sent anywhere else, not even to the site that this page comes from. Clearing the browser’s data also deletes the follow-up.',
          keptOnce.en(days),
        ],
        [
          'locked',
          'Who can see it',
          'The follow-up opens here while your shelf is open, unless it is locked. The shelf’s books, with their names, can still be read while it is locked.',
          'The lock stops a child, not someone who knows how to read the browser’s files: they are not encrypted. Give the device a passcode, and prefer a nickname to a rare first name.',
        ],
        [
          'wastebasket',
          'Taking it away, or deleting it',
          'On a child’s page, one button gives all their data, and another deletes it at once and for good: from the follow-up, the games, the books, the drafts and the bin. If Veillée keeps a copy up to date, it rewrites it at once, or asks for your passphrase until that is done. Anything else that you delete waits in the bin for 30 days.',
          'Out of reach are: what was downloaded, printed or copied elsewhere, and their name where nothing ties it to their page: in a title, in another child’s story, in a game that was started without the follow-up.',
        ],
      ],
    },
  },
);
