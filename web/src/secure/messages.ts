import { localised } from '../i18n/locale.svelte';

const fr = {
  enable: 'Utiliser le micro de cet appareil',
  microphone: {
    title: 'Activer le micro',
    why: 'Le micro n’est prêté qu’à une page chiffrée.',
    kept: 'Vous retrouverez votre place et vos histoires. Faites-le quand ce n’est pas à vous de raconter.',
    notKept:
      'Veillée en a une, à une autre adresse. Vous y reprendrez votre place avec « J’avais déjà une place », et votre étagère avec sa phrase secrète.',
    easier: 'Plus simple : le micro de l’ordinateur qui héberge la partie marche sans rien de tout cela.',
    meanwhile: 'En attendant, on joue très bien sans micro.',
  },
  shelf: {
    title: 'Passer sur la page chiffrée',
    why: 'Une phrase secrète et le suivi des enfants ne traversent le Wi-Fi que chiffrés.',
    kept: 'Vos histoires et vos cartes vous suivent.',
    notKept:
      'Veillée a une page chiffrée, à une autre adresse. Pour y emporter ce qui est sur cet appareil, exportez d’abord votre étagère.',
    easier:
      'Sur l’ordinateur qui fait tourner Veillée, à l’adresse localhost, rien de tout cela n’est nécessaire.',
    meanwhile:
      'En attendant, cela reste possible sur l’ordinateur qui fait tourner Veillée, à l’adresse localhost.',
  },
  warning:
    'Le navigateur va d’abord vous mettre en garde, parce qu’il ne connaît pas l’ordinateur qui fait tourner Veillée. C’est normal ici :',
  // Each step is some words, then what the warning page says.
  steps: {
    safari: [
      ['Touchez', 'Afficher les détails'],
      ['Puis, tout en bas,', 'consulter ce site web'],
      ['Confirmez avec', 'Consulter ce site web'],
    ],
    chrome: [
      ['En bas de la page, choisissez', 'Paramètres avancés'],
      ['Puis, tout en bas,', 'Continuer vers le site…'],
    ],
    firefox: [
      ['Choisissez', 'Avancé'],
      ['Puis, tout en bas,', 'Continuer vers…'],
    ],
  },
  go: 'J’ai compris, on y va',
  onlyHere: 'Les mots varient un peu selon le navigateur. Sur un autre site, ne passez jamais outre.',
  obstacles: {
    proxy:
      'Ce serveur est derrière un proxy qui n’en propose pas. La personne qui s’en occupe peut y activer HTTPS, puis donner l’adresse à Veillée (--public-url).',
    off: 'Ce serveur a été lancé sans HTTPS (--no-https). La personne qui s’en occupe peut le relancer sans cette option.',
  },
};

const en: typeof fr = {
  enable: 'Use this device’s microphone',
  microphone: {
    title: 'Turn on the microphone',
    why: 'The microphone is lent only to an encrypted page.',
    kept: 'Your seat and your stories will be waiting. Do it while someone else is telling.',
    notKept:
      'Veillée has one, at another address. There, take your seat back with “I had a seat already”, and your shelf with its passphrase.',
    easier: 'Easier: the microphone of the computer that hosts the game needs none of this.',
    meanwhile: 'Meanwhile, the game plays very well with no microphone.',
  },
  shelf: {
    title: 'Go to the encrypted page',
    why: 'A passphrase and the children’s follow-up cross the Wi-Fi only if they are encrypted.',
    kept: 'Your stories and your cards come along.',
    notKept:
      'Veillée has an encrypted page, at another address. To take along what is on this device, export your shelf first.',
    easier: 'On the computer that runs Veillée, at the address localhost, none of this is needed.',
    meanwhile: 'Meanwhile, it can be done on the computer that runs Veillée, at the address localhost.',
  },
  warning:
    'The browser will warn you first, because it does not know the computer that runs Veillée. Here, that is expected:',
  steps: {
    safari: [
      ['Tap', 'Show Details'],
      ['Then, at the very bottom,', 'visit this website'],
      ['Confirm with', 'Visit Website'],
    ],
    chrome: [
      ['Low on the page, choose', 'Advanced'],
      ['Then, at the very bottom,', 'Proceed to…'],
    ],
    firefox: [
      ['Choose', 'Advanced'],
      ['Then, at the very bottom,', 'Proceed to…'],
    ],
  },
  go: 'Got it, let’s go',
  onlyHere: 'The words vary a little between browsers. On any other site, never go past such a warning.',
  obstacles: {
    proxy:
      'This server is behind a proxy that offers none. Whoever runs it can turn on HTTPS there, then give Veillée the address (--public-url).',
    off: 'This server was started without HTTPS (--no-https). Whoever runs it can start it again without that flag.',
  },
};

export const t = localised({ fr, en });
