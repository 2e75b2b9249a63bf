import { locale } from '../i18n/locale.svelte';
import type { Answer } from '../net/api';
import { localPaper } from '../shelf/paper';
import { save } from './api';
import { outbox } from './unsent/outbox.svelte';

/** Saves a file that is worded for this reader, once the host has all that they have marked. */
export async function saveWorded(
  path: string,
  wanted: Record<string, string>,
  name: string,
): Promise<Answer<null>> {
  const offset = String(-new Date().getTimezoneOffset());
  const query = new URLSearchParams({ ...wanted, lang: locale.lang, paper: localPaper(), offset });
  await outbox.send();
  return save(`${path}?${query}`, name);
}
