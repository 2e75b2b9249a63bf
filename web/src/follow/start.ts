import { CLASS_PATH, rememberClass } from '../builder-kit/class-tables';
import { locale } from '../i18n/locale.svelte';
import type { Answer } from '../net/api';
import { keepToken, newToken } from '../net/identity';
import type { Code, FollowGame } from '../protocol';
import { go, tablePath } from '../route.svelte';
import { follow, lockIfShared } from './api';

/** Opens a table for these children, or several for a class, and goes there. */
export async function startGame(
  children: string[],
  lesson: string | null,
  name?: string,
): Promise<Answer<Code[]>> {
  const game: FollowGame = { children, lesson, lang: locale.lang, token: newToken() };
  const answer = await follow<Code[]>('POST', 'tables', game);
  const [first, second] = answer.value ?? [];
  if (!answer.value || !first) return answer;
  for (const code of answer.value) keepToken(code, game.token);
  if (second) rememberClass({ codes: answer.value, name });
  await lockIfShared();
  go(second ? CLASS_PATH : tablePath(first));
  return answer;
}
