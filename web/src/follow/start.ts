import { locale } from '../i18n/locale.svelte';
import type { Answer } from '../net/api';
import { keepToken, newToken } from '../net/identity';
import type { Code, FollowClass, FollowGame } from '../protocol';
import { classPath, go, tablePath } from '../route.svelte';
import { follow, lockIfShared } from './api';

/** Opens a table for these children, or several for a class, and goes there. */
export async function startGame(
  children: string[],
  lesson: string | null,
  inGroups?: FollowClass,
): Promise<Answer<Code[]>> {
  const game: FollowGame = { children, lesson, lang: locale.lang, token: newToken(), class: inGroups };
  const answer = await follow<Code[]>('POST', 'tables', game);
  const [first, second] = answer.value ?? [];
  if (!answer.value || !first) return answer;
  for (const code of answer.value) keepToken(code, game.token);
  await lockIfShared();
  go(second ? classPath(first) : tablePath(first));
  return answer;
}
