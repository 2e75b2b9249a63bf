import { localised } from '../i18n/locale.svelte';

const fr = {
  title: 'Un téléphone n’y arrive pas ?',
  onlyHere: 'Pour l’instant, seul cet ordinateur peut ouvrir la table.',
  getOnline:
    'Connectez-le au Wi-Fi, même sans internet : le code QR changera tout seul. Si Veillée a été lancée avec --listen, relancez-la sans cette option.',
  type: 'Tapez l’adresse en entier :',
  or: 'ou',
  thenCode: (code: string): string => `puis le code ${code}.`,
  another: 'Essayez une autre adresse.',
  anotherWhy: 'L’ordinateur est sur plusieurs réseaux.',
  nearby: {
    first: [
      'Le même Wi-Fi.',
      'Le téléphone doit être sur celui de l’ordinateur. Coupez ses données mobiles, et son VPN s’il en a un.',
    ],
    next: [
      [
        'Le pare-feu de l’ordinateur.',
        'Autorisez-y Veillée. Sous Windows, déclarez aussi ce Wi-Fi comme « réseau privé ».',
      ],
      [
        'Un Wi-Fi d’école, d’hôtel ou d’invités',
        'sépare souvent les appareils. Activez le partage de connexion d’un téléphone, et mettez-y tout le monde, ordinateur compris.',
      ],
    ],
  },
  afar: {
    first: ['La connexion.', 'Vérifiez que le téléphone ouvre d’autres sites.'],
    next: [['Un réseau d’école ou d’entreprise', 'peut bloquer le jeu. Essayez avec les données mobiles.']],
  },
};

const en: typeof fr = {
  title: 'A phone can’t connect?',
  onlyHere: 'For now, only this computer can open the table.',
  getOnline:
    'Connect it to the Wi-Fi, even one with no internet: the QR code will change by itself. If Veillée was started with --listen, start it again without that flag.',
  type: 'Type the whole address:',
  or: 'or',
  thenCode: (code) => `then the code ${code}.`,
  another: 'Try another address.',
  anotherWhy: 'The computer is on several networks.',
  nearby: {
    first: [
      'The same Wi-Fi.',
      'The phone must be on the computer’s. Turn off its mobile data, and its VPN if it has one.',
    ],
    next: [
      [
        'The computer’s firewall.',
        'Allow Veillée through it. On Windows, also mark this Wi-Fi as a private network.',
      ],
      [
        'A school, hotel or guest Wi-Fi',
        'often keeps devices apart. Turn on one phone’s hotspot, and have everyone join it, the computer too.',
      ],
    ],
  },
  afar: {
    first: ['The connection.', 'Check that the phone opens other sites.'],
    next: [['A school or office network', 'may block the game. Try mobile data.']],
  },
};

export const t = localised({ fr, en });
