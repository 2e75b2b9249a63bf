import { counted, localised } from '../i18n/locale.svelte';

type Section = [picture: string, title: string, ...paragraphs: string[]];

const moisOuAns = (months: number): string => (months % 12 ? `${months} mois` : counted(months / 12, 'an'));
const monthsOrYears = (months: number): string =>
  months % 12 ? counted(months, 'month') : counted(months / 12, 'year');

const fr = {
  sections: (host: string, days: number | undefined): Section[] => [
    [
      'card-file-box',
      'Ce qui est gardé',
      'Pour chaque enfant : un prénom ou un surnom, un animal, ses groupes et, si vous le donnez, son mois de naissance. Pour chaque histoire : sa date, ses cartes, son texte, vos observations et vos notes libres.',
      'Aucun nom de famille, aucune photo d’enfant et aucune adresse ne sont demandés. Le serveur ne garde jamais la voix : un enregistrement reste sur l’appareil qui l’a fait, jusqu’à ce que son texte soit corrigé.',
      'Une liste de classe collée reste dans la page ; un fichier passe par le serveur, qui n’en garde rien. Pour reconnaître un enfant dans une prochaine liste, cet appareil retient un code tiré de son nom.',
    ],
    [
      'house',
      'Où',
      `Sur l’ordinateur qui fait tourner cette Veillée, à l’adresse ${host}. Rien n’est envoyé ailleurs.`,
      `Chaque histoire n’y est gardée qu’une fois, dès son premier mot : le suivi et les livres montrent la même. Le prénom et les cartes sont aussi dans la partie, qui s’efface ${days === undefined ? 'd’elle-même quelque temps' : counted(days, 'jour')} après le dernier coup. L’histoire, elle, reste.`,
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
      'Sur la page d’un enfant, un bouton donne toutes ses données, et un autre les efface : du suivi, des parties, de tous les livres de ce serveur, du fichier de la base de données, et des brouillons de cet appareil. Sur un autre appareil, un texte en cours d’écriture s’efface dès que sa partie ou son livre y est rouvert.',
      'Restent hors de portée : ce qui a été téléchargé ou imprimé, les sauvegardes du serveur, les enregistrements qui attendent sur un autre appareil, les parties lancées sans passer par le suivi, et son prénom s’il est écrit dans un titre, ou dans l’histoire ou la note d’un autre enfant.',
    ],
  ],
  retention: 'Combien de temps',
  period: 'Durée de conservation',
  noLimit: 'Sans limite',
  months: moisOuAns,
  keptUntilDeleted: 'Tout est gardé jusqu’à ce que vous l’effaciez.',
  keptFor: (months: number) =>
    `Une histoire s’efface après ${moisOuAns(months)}, et un enfant après autant de temps sans jouer.`,
  apply: 'Appliquer cette durée',
  applySure: (months: number) =>
    `Les histoires qui ont plus de ${moisOuAns(months)} seront effacées tout de suite et pour de bon, comme les enfants qui n’ont pas joué depuis.`,
};

const en: typeof fr = {
  sections: (host, days) => [
    [
      'card-file-box',
      'What is kept',
      'For each child: a first name or a nickname, an animal, their groups and, if you give it, their month of birth. For each story: its date, its cards, its text, your marks and your written notes.',
      'No surname, no photo of a child and no address is asked for. The server never keeps a voice: a recording stays on the device that made it, until its text is corrected.',
      'A pasted class list stays in the page; a file goes through the server, which keeps none of it. To know a child again in a later list, this device keeps a code made from their name.',
    ],
    [
      'house',
      'Where',
      `On the computer that runs this Veillée, at ${host}. Nothing is sent anywhere else.`,
      `Each story is kept there only once, from its first word: the follow-up and the books show the same one. The name and the cards are also in the game, which is deleted ${days === undefined ? 'some time' : counted(days, 'day')} after its last move. The story stays.`,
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
      'On a child’s page, one button gives all their data, and another deletes it: from the follow-up, the games, every book on this server, the database’s file, and this device’s drafts. On another device, a text that was being written goes as soon as its game or its book is opened there again.',
      'Out of reach are: what was downloaded or printed, the server’s backups, recordings that wait on another device, games that were not started from the follow-up, and their name if it is written in a title, or in another child’s story or note.',
    ],
  ],
  retention: 'For how long',
  period: 'Retention period',
  noLimit: 'No limit',
  months: monthsOrYears,
  keptUntilDeleted: 'Everything is kept until you delete it.',
  keptFor: (months) =>
    `A story is deleted after ${monthsOrYears(months)}, and a child after as long without playing.`,
  apply: 'Apply this period',
  applySure: (months) =>
    `Stories older than ${monthsOrYears(months)} will be deleted at once and for good, with the children who have not played since.`,
};

export const privacy = localised({ fr, en });
