import { locale } from '../../i18n/locale.svelte';
import type { Answer } from '../../net/api';
import { download } from '../../shelf/api';
import { localPaper } from '../../shelf/paper';
import { save } from '../api';
import { ready } from './ready.svelte';

/** A lesson on one sheet of paper. */
export function saveSheet(lesson: string, title: string): Promise<Answer<null>> {
  const sheet = `${lesson}/sheet?${new URLSearchParams({ lang: locale.lang, paper: localPaper() })}`;
  const isReady = ready.lessons.some(({ id }) => id === lesson);
  return isReady ? download(`plans/${sheet}`, `${title}.pdf`) : save(`lessons/${sheet}`, `${title}.pdf`);
}
