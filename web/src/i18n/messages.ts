import type { Kind } from '../protocol';
import { localised } from './locale.svelte';

const fr = {
  tagline: 'Des histoires à inventer ensemble',
  close: 'Fermer',
  cancel: 'Annuler',
  home: 'Accueil',
  rules: 'Règles',
  credits: 'Crédits',
  loading: 'Un instant…',
  loadFailed: 'Cette page n’a pas pu se charger. Vérifiez le Wi-Fi.',
  retry: 'Réessayer',
  yourName: 'Votre prénom',
  interrupt: 'Interruption',
  kinds: {
    character: 'Personnage',
    item: 'Objet',
    place: 'Lieu',
    aspect: 'Aspect',
    event: 'Événement',
    ending: 'Dénouement',
    time: 'Temps',
    problem: 'Problème',
    solution: 'Solution',
    feeling: 'Émotion',
    word: 'Mot',
  } satisfies Record<Kind, string>,
};

const en: typeof fr = {
  tagline: 'Stories to make up together',
  close: 'Close',
  cancel: 'Cancel',
  home: 'Home',
  rules: 'Rules',
  credits: 'Credits',
  loading: 'One moment…',
  loadFailed: 'This page could not be loaded. Check the Wi-Fi.',
  retry: 'Try again',
  yourName: 'Your first name',
  interrupt: 'Interrupt',
  kinds: {
    character: 'Character',
    item: 'Item',
    place: 'Place',
    aspect: 'Aspect',
    event: 'Event',
    ending: 'Ending',
    time: 'Time',
    problem: 'Problem',
    solution: 'Solution',
    feeling: 'Feeling',
    word: 'Word',
  },
};

export const common = localised({ fr, en });
