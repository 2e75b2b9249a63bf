import { localised } from '../../i18n/locale.svelte';

/** Why a file gives no voice note. */
export type NoteFault = 'empty' | 'not_sound' | 'unreadable' | 'too_long' | 'too_large';

const fr = {
  attach: 'Joindre une note vocale',
  attached: 'La note vocale est jointe.',
  faults: {
    empty: 'Ce fichier est vide : il ne contient aucun son.',
    not_sound: 'Ce fichier n’est pas un enregistrement. Il faut un Opus, Ogg, WebM, M4A, MP3 ou WAV.',
    unreadable:
      'Cet enregistrement est abîmé, ou ce navigateur ne sait pas le lire. Exportez-le de nouveau, en MP3 ou en WAV.',
    too_long: 'Cet enregistrement dure plus de 15 minutes. Coupez-le, et joignez chaque morceau.',
    too_large: 'Ce fichier pèse plus de 300 Mo. N’en exportez que le son, en MP3 par exemple.',
  } satisfies Record<NoteFault, string>,
};

const en: typeof fr = {
  attach: 'Attach a voice note',
  attached: 'The voice note is attached.',
  faults: {
    empty: 'That file is empty: it holds no sound.',
    not_sound: 'That file is not a recording. It must be Opus, Ogg, WebM, M4A, MP3 or WAV.',
    unreadable: 'That recording is damaged, or this browser cannot read it. Export it again, as MP3 or WAV.',
    too_long: 'That recording is longer than 15 minutes. Cut it up, and attach each part.',
    too_large: 'That file is larger than 300 MB. Export only its sound, as MP3 for instance.',
  },
};

export const t = localised({ fr, en });
