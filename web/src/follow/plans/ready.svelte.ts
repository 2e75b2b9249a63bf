import { locale } from '../../i18n/locale.svelte';
import type { Trouble } from '../../i18n/problems';
import { type Answer, request } from '../../net/api';
import { keepToken, newToken } from '../../net/identity';
import type { Code, ReadyChild, ReadyGame, ReadyLesson, ReadyPlan } from '../../protocol';
import { go, tablePath } from '../../route.svelte';
import { init } from '../../shelf/api';
import { recall } from '../../storage';

/** The themes' plans. They are the same on every shelf, and need none. */
class Ready {
  plans: ReadyPlan[] = $state.raw([]);
  trouble: Trouble | undefined = $state.raw();
  readonly lessons: ReadyLesson[] = $derived(this.plans.flatMap(({ lessons }) => lessons));

  async load(): Promise<void> {
    const { lang } = locale;
    const { value, trouble } = await request<ReadyPlan[]>(`api/plans?lang=${lang}`, init('GET', ''));
    if (lang === locale.lang) [this.plans, this.trouble] = [value ?? this.plans, trouble];
  }
}

export const ready = new Ready();

/** Goes to the lobby of a ready-made lesson, with the children of this device's last game. */
export async function startUnfollowed(lesson: string): Promise<Answer<Code>> {
  const children = recall<{ children: ReadyChild[] } | null>('builder.setup', null)?.children ?? [];
  const game: ReadyGame = { lang: locale.lang, token: newToken(), children };
  const answer = await request<Code>(`api/plans/${lesson}/table`, init('POST', '', game));
  if (answer.value) {
    keepToken(answer.value, game.token);
    go(tablePath(answer.value));
  }
  return answer;
}
