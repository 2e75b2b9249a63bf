import { de, localised } from '../i18n/locale.svelte';
import type { ListeningFault } from '../protocol';
import type { MicrophoneTrouble } from './capture';

export type ListeningTrouble = ListeningFault | MicrophoneTrouble;
export type RecordingTrouble = ListeningTrouble | 'interrupted' | 'long_silence' | 'silent';

const fr = {
  troubles: {
    refused:
      'Le navigateur refuse l’accès au micro. Autorisez-le dans les réglages de ce site, puis réessayez.',
    absent: 'Cet appareil n’a pas de micro. Branchez-en un, puis réessayez.',
    in_use: 'Le micro ne répond pas : une autre application s’en sert peut-être.',
    unplugged: 'Le micro s’est débranché. Rebranchez-le, puis rouvrez-le.',
    unsupported: 'Ce navigateur n’a pas pu ouvrir le micro. Rechargez la page, ou essayez-en un autre.',
    switched_off: 'L’écoute est désactivée sur ce serveur.',
    not_listening: 'L’hôte a arrêté l’écoute : le micro est coupé.',
    not_allowed: 'L’hôte doit d’abord accepter cet appareil.',
    busy: 'Le serveur écoute déjà trop de tables. Réessayez dans un moment.',
    model_missing: 'Le modèle de reconnaissance vocale n’est pas installé, ou pas en entier.',
    model_damaged: 'Le modèle de reconnaissance vocale est abîmé : il faut le réinstaller.',
    download_failed:
      'Le téléchargement s’est interrompu. Vérifiez que le serveur a accès à Internet ; ce qui est déjà arrivé est gardé.',
    cannot_save_model: 'Le serveur n’a pas pu enregistrer le modèle. Son disque est peut-être plein.',
    recording_too_long:
      'Un enregistrement dure 15 minutes au plus : celui-ci s’est arrêté là, et il est gardé.',
    too_far_ahead: 'Le serveur a reçu trop de son à la fois. Réessayez.',
    interrupted:
      'Le micro est en pause : un appel ou une autre application l’a pris. Ce qui est enregistré est gardé, et la suite viendra avec le micro.',
    long_silence:
      'Cinq minutes sans un bruit : l’enregistrement s’est arrêté tout seul. Ce qui a été dit avant est gardé.',
    silent: 'Le micro n’a rien entendu. Vérifiez qu’il n’est pas coupé, puis recommencez de plus près.',
  } satisfies Record<RecordingTrouble, string>,
  recording: 'On enregistre',
  unsaved:
    'Ce navigateur refuse de garder le son : il est peut-être plein. Ne fermez pas cette page avant qu’il soit envoyé.',
  waiting: (name: string): string => `La voix ${de(name)} attend sur cet appareil`,
  full: 'L’étagère est pleine. Supprimez-y un livre ou un paquet pour faire de la place.',
  again: 'Réessayer',
  models: {
    tiny: { name: 'Léger', how: 'Pour un ordinateur lent. Se trompe souvent.' },
    base: { name: 'Moyen', how: 'Rapide. Écorche des mots.' },
    small: { name: 'Précis', how: 'Le plus fidèle, pour un ordinateur rapide.' },
  } as Record<string, { name: string; how: string } | undefined>,
  choose: 'Modèle de reconnaissance vocale',
  once: 'L’ordinateur qui héberge la partie le télécharge une seule fois, depuis huggingface.co. Ensuite, plus besoin d’Internet.',
  recommended: 'conseillé ici',
  installed: 'déjà là',
  megabytes: (count: number): string => `${count}\u00a0Mo`,
  download: (size: string): string => `Télécharger (${size})`,
  use: 'Utiliser ce modèle',
  resume: 'Reprendre le téléchargement',
  pause: 'Suspendre',
  progress: (done: string, total: string): string => `Téléchargement : ${done} sur ${total}`,
  ready: 'La reconnaissance vocale est prête.',
  change: 'Changer de modèle',
  askOperator:
    'Le modèle s’installe une fois pour toutes, depuis l’ordinateur qui fait tourner Veillée : ouvrez-y une table, sur la page que Veillée affiche à son lancement, et activez l’écoute.',
};

const en: typeof fr = {
  troubles: {
    refused:
      'The browser refuses access to the microphone. Allow it in this site’s settings, then try again.',
    absent: 'This device has no microphone. Plug one in, then try again.',
    in_use: 'The microphone does not answer: another app may be using it.',
    unplugged: 'The microphone was unplugged. Plug it back in, then open it again.',
    unsupported: 'This browser could not open the microphone. Reload the page, or try another browser.',
    switched_off: 'Listening is switched off on this server.',
    not_listening: 'The host has stopped listening: the microphone is off.',
    not_allowed: 'The host has to allow this device first.',
    busy: 'The server is already listening to too many tables. Try again in a while.',
    model_missing: 'The speech model is not installed, or not all of it.',
    model_damaged: 'The speech model is damaged, and must be installed again.',
    download_failed:
      'The download broke off. Check that the server can reach the internet; what has come is kept.',
    cannot_save_model: 'The server could not save the model. Its disk may be full.',
    recording_too_long: 'A recording lasts 15 minutes at most: this one stopped there, and is kept.',
    too_far_ahead: 'The server got too much sound at once. Try again.',
    interrupted:
      'The microphone is paused: a call or another app has taken it. What was recorded is kept, and it goes on when the microphone is back.',
    long_silence:
      'Five minutes without a sound: the recording has stopped by itself. What was said before is kept.',
    silent: 'The microphone heard nothing. Check that it is not muted, then try again from closer.',
  },
  recording: 'Recording',
  unsaved:
    'This browser refuses to store the sound: it may be full. Do not close this page until it has been sent.',
  waiting: (name) => `${name}’s voice is waiting on this device`,
  full: 'The shelf is full. Delete a book or a deck there to make room.',
  again: 'Try again',
  models: {
    tiny: { name: 'Light', how: 'For a slow computer. Often wrong.' },
    base: { name: 'Medium', how: 'Quick. Mangles some words.' },
    small: { name: 'Accurate', how: 'The most faithful, for a fast computer.' },
  },
  choose: 'Speech model',
  once: 'The computer that hosts the game downloads it once, from huggingface.co. After that, no internet is needed.',
  recommended: 'best here',
  installed: 'already here',
  megabytes: (count) => `${count}\u00a0MB`,
  download: (size) => `Download (${size})`,
  use: 'Use this model',
  resume: 'Resume the download',
  pause: 'Pause',
  progress: (done, total) => `Downloading: ${done} of ${total}`,
  ready: 'Speech recognition is ready.',
  change: 'Change the model',
  askOperator:
    'The model is installed once, from the computer that runs Veillée: open a table there, on the page that Veillée shows when it starts, and switch listening on.',
};

export const t = localised({ fr, en });
