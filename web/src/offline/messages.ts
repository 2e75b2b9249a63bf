import { localised } from '../i18n/locale.svelte';

const fr = {
  fetching: 'Préparation pour jouer sans réseau…',
  ready: 'Veillée est prête, même sans réseau',
  interrupted: 'Il faut encore du réseau',
  impossible: 'Ici, Veillée a besoin du réseau',
  oneFile: 'Ce fichier se passe de réseau',
};

const en: typeof fr = {
  fetching: 'Getting ready to play offline…',
  ready: 'Veillée is ready, even offline',
  interrupted: 'The network is still needed',
  impossible: 'Here, Veillée needs the network',
  oneFile: 'This file needs no network',
};

export const t = localised({ fr, en });
