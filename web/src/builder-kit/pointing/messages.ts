import { localised } from '../../i18n/locale.svelte';

const fr = {
  title: 'Raconter en montrant',
  how: 'Pour qui ne parle pas, ou peu : des images à aligner, que la voix lit.',
  oneSwitch: 'Avec un seul contacteur',
  oneSwitchHow:
    'Les rangées s’allument tour à tour, puis leurs images. Espace, Entrée ou un appui sous le bandeau choisit.',
  speed: 'Durée de chaque pas',
};

const en: typeof fr = {
  title: 'Telling by pointing',
  how: 'For a child who speaks little, or not at all: they lay pictures in a line, and the voice reads them.',
  oneSwitch: 'With one switch',
  oneSwitchHow: 'Rows light up in turn, then their pictures. Space, Enter or a tap below the banner chooses.',
  speed: 'Length of each step',
};

export const t = localised({ fr, en });
