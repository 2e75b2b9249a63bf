import { kit } from '../../builder-kit/messages';
import { localised } from '../../i18n/locale.svelte';
import { lobby, lobbyWithoutServer } from './lobby';
import { problems } from './problems';
import { table } from './table';
import { telling } from './telling';

export const t = localised(
  {
    fr: { ...kit.fr, ...table.fr, ...telling.fr, ...lobby.fr, ...problems.fr },
    en: { ...kit.en, ...table.en, ...telling.en, ...lobby.en, ...problems.en },
  },
  lobbyWithoutServer,
);
