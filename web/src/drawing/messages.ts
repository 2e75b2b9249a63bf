import { localised } from '../i18n/locale.svelte';

const fr = {
  draw: 'Dessiner',
  drawPage: 'Dessiner cette page',
  goOn: 'Finir le dessin',
  sheet: 'Feuille de dessin',
  toolbox: 'Outils',
  tools: {
    crayon: 'Crayon',
    brush: 'Gros pinceau',
    rainbow: 'Arc-en-ciel',
    eraser: 'Gomme',
    stickers: 'Gommettes',
    backdrops: 'Décors',
  },
  undo: 'Annuler',
  photo: 'Photo d’un dessin',
  smaller: 'Plus petit',
  larger: 'Plus grand',
  done: 'C’est fini',
  later: 'Garder pour plus tard',
  whitePaper: 'Feuille blanche',
  unreadable: 'Ce navigateur ne sait pas ouvrir ce fichier. Choisissez une photo en JPEG ou en PNG.',
  unsent: 'Un dessin n’est que sur cet appareil.',
  full: 'L’étagère est pleine. Supprimez-y un livre ou un paquet, puis réessayez.',
  download: 'Télécharger le dessin',
  fileName: 'dessin.jpg',
};

const en: typeof fr = {
  draw: 'Draw',
  drawPage: 'Draw this page',
  goOn: 'Finish the drawing',
  sheet: 'Drawing sheet',
  toolbox: 'Tools',
  tools: {
    crayon: 'Crayon',
    brush: 'Big brush',
    rainbow: 'Rainbow',
    eraser: 'Eraser',
    stickers: 'Stickers',
    backdrops: 'Backdrops',
  },
  undo: 'Undo',
  photo: 'Photo of a drawing',
  smaller: 'Smaller',
  larger: 'Larger',
  done: 'Done',
  later: 'Keep for later',
  whitePaper: 'White paper',
  unreadable: 'This browser cannot open that file. Choose a photo in JPEG or PNG.',
  unsent: 'A drawing is only on this device.',
  full: 'The shelf is full. Delete a book or a deck there, then try again.',
  download: 'Download the drawing',
  fileName: 'drawing.jpg',
};

export const t = localised({ fr, en });
