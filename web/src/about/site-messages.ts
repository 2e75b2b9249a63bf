import { localised } from '../i18n/locale.svelte';

const fr = {
  print: 'Imprimer les jeux',
  printHow: 'Pour jouer sans écran. Imprimez sur du papier A4, à 100 %, en recto verso, puis découpez.',
  holds: {
    tale: 'Les règles, les cartes et les dénouements.',
    builder: 'Les règles, les cartes, les plateaux et un dé à plier.',
  },
  pdfIn: { fr: 'PDF en français', en: 'PDF en anglais' },
  otherPaper: 'Papier Letter, ou moins d’encre',
  device: 'Sur cet appareil',
  readiness: {
    fetching: 'Les cartes et les images arrivent pendant que vous jouez. Gardez le réseau encore un moment.',
    ready: 'Tout est sur cet appareil. Rouvrez la même adresse, avec ou sans réseau.',
    interrupted: 'Tout n’a pas pu être gardé : le réseau a été coupé, ou l’appareil manque de place.',
    impossible:
      'Ce navigateur ne garde pas la page : il lui faut une adresse en https, hors navigation privée.',
  },
  newVersion:
    'Une nouvelle version attend. Elle s’ouvrira à l’accueil, une fois les autres onglets de Veillée fermés.',
  install: 'Une icône sur l’écran d’accueil',
  installHow: 'Dans le menu du navigateur, choisissez « Installer » ou « Ajouter à l’écran d’accueil ».',
  installApple:
    'Sur iPad et iPhone, c’est dans « Partager », puis « Sur l’écran d’accueil ». Faites-le avant de jouer : l’icône ne voit pas ce que Safari a gardé, et Safari efface tout après sept jours sans visite.',
  data: 'Vos histoires restent ici',
  dataHow:
    'Rien ne quitte ce navigateur. S’il efface ses données, seule une copie de votre étagère les rend : Veillée vous en propose une quand il y a du nouveau.',
  toShelf: 'Voir mon étagère',
  stick: 'Sur une clé USB',
  stickHow:
    'Veillée tient aussi en un seul fichier, qui s’ouvre d’un double clic sur un ordinateur. Il faut du réseau pour le télécharger.',
  getOneFile: 'Télécharger veillee.html',
  oneFileHow: 'Les deux jeux, l’étagère et le suivi sont dans ce fichier.',
  oneFileData:
    'Vos histoires ne vont pas dans ce fichier, ni sur sa clé USB : pour les emporter, mettez-y une copie. Faites-en une aussi avant de le déplacer ou de le renommer, car Firefox repart alors de zéro.',
  oneFileMissing:
    'Ce fichier ne s’installe pas, ne se met pas à jour tout seul, et ne distribue pas de cartes aux téléphones : il faut pour cela la page web.',
  missing: 'Ce qui demande un serveur',
  missingHow:
    'Plusieurs appareils à la même table, la table sur une télévision, les liens partagés et les sous-titres demandent le programme Veillée, lancé sur un ordinateur. Votre étagère peut y déménager.',
  restore: 'Reprendre une copie',
  restoreHow:
    'Cherchez un fichier dont le nom commence par « etagere-veillee », souvent dans les téléchargements. Il n’est pas modifié.',
};

const en: typeof fr = {
  print: 'Print the games',
  printHow: 'To play with no screen. Print on A4 paper, at 100%, on both sides, then cut.',
  holds: {
    tale: 'The rules, the cards and the endings.',
    builder: 'The rules, the cards, the boards and a die to fold.',
  },
  pdfIn: { fr: 'PDF in French', en: 'PDF in English' },
  otherPaper: 'Letter paper, or less ink',
  device: 'On this device',
  readiness: {
    fetching: 'The cards and pictures are coming while you play. Stay connected a little longer.',
    ready: 'Everything is on this device. Open the same address again, with or without a network.',
    interrupted: 'Not everything could be kept: the network was cut, or the device is short of room.',
    impossible: 'This browser does not keep the page: it needs an https address, outside private browsing.',
  },
  newVersion:
    'A new version is waiting. It will open on the home page, once Veillée’s other tabs are closed.',
  install: 'An icon on the home screen',
  installHow: 'In the browser’s menu, choose “Install” or “Add to Home screen”.',
  installApple:
    'On an iPad or iPhone it is under “Share”, then “Add to Home Screen”. Do it before you play: the icon does not see what Safari has kept, and Safari clears everything after seven days without a visit.',
  data: 'Your stories stay here',
  dataHow:
    'Nothing leaves this browser. If it clears its data, only a copy of your shelf brings it back: Veillée offers to make one when there is new work.',
  toShelf: 'See my shelf',
  stick: 'On a USB stick',
  stickHow:
    'Veillée also fits in one file, which opens by a double click on a computer. Downloading it needs the network.',
  getOneFile: 'Download veillee.html',
  oneFileHow: 'Both games, the shelf and the follow-up are in this file.',
  oneFileData:
    'Your stories do not go into this file, or onto its USB stick: to take them along, put a copy there. Make one too before you move or rename it, since Firefox then starts afresh.',
  oneFileMissing:
    'This file does not install, does not update itself, and does not deal cards to phones: those need the web page.',
  missing: 'What needs a server',
  missingHow:
    'Several devices at one table, the table on a television, shared links and captions need the Veillée program, running on a computer. Your shelf can move there.',
  restore: 'Take a copy back',
  restoreHow:
    'Look for a file whose name starts with “veillee-shelf”, often among the downloads. It is not changed.',
};

export const t = localised({ fr, en });
