import { localised } from '../i18n/locale.svelte';

const fr = {
  enable: 'Utiliser le micro de cet appareil',
  title: 'Activer le micro',
  why: 'Le navigateur ne prête son micro qu’à une page chiffrée.',
  warning:
    'Il va d’abord vous mettre en garde, parce qu’il ne connaît pas l’ordinateur qui héberge la partie. C’est normal ici :',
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
  kept: 'Vous retrouverez votre place et vos histoires. Faites-le quand ce n’est pas à vous de raconter.',
  notKept:
    'Veillée en a une, à une autre adresse. Vous y reprendrez votre place avec « J’avais déjà une place », et votre étagère avec sa phrase secrète.',
  go: 'J’ai compris, on y va',
  onlyHere: 'Les mots varient un peu selon le navigateur. Sur un autre site, ne passez jamais outre.',
  easier: 'Plus simple : le micro de l’ordinateur qui héberge la partie marche sans rien de tout cela.',
  obstacles: {
    proxy:
      'Ce serveur est derrière un proxy qui n’en propose pas. La personne qui s’en occupe peut y activer HTTPS, puis donner l’adresse à Veillée (--public-url).',
    off: 'Ce serveur a été lancé sans HTTPS (--no-https). La personne qui s’en occupe peut le relancer sans cette option.',
  },
  playOn: 'En attendant, on joue très bien sans micro.',
};

const en: typeof fr = {
  enable: 'Use this device’s microphone',
  title: 'Turn on the microphone',
  why: 'A browser lends its microphone only to an encrypted page.',
  warning:
    'It will warn you first, because it does not know the computer that hosts the game. Here, that is expected:',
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
  kept: 'Your seat and your stories will be waiting. Do it while someone else is telling.',
  notKept:
    'Veillée has one, at another address. There, take your seat back with “I had a seat already”, and your shelf with its passphrase.',
  go: 'Got it, let’s go',
  onlyHere: 'The words vary a little between browsers. On any other site, never go past such a warning.',
  easier: 'Easier: the microphone of the computer that hosts the game needs none of this.',
  obstacles: {
    proxy:
      'This server is behind a proxy that offers none. Whoever runs it can turn on HTTPS there, then give Veillée the address (--public-url).',
    off: 'This server was started without HTTPS (--no-https). Whoever runs it can start it again without that flag.',
  },
  playOn: 'Meanwhile, the game plays very well with no microphone.',
};

export const t = localised({ fr, en });
