// What a lesson's screens say, and to whom.

import { isTeam } from '../../builder-kit/teams';
import type { Speech } from '../../narrator/narrator.svelte';
import type { LessonExercise, LessonModel } from '../../protocol';
import type { Player } from '../play.svelte';
import { asWritten, calling, type Told } from '../spoken';
import { spoken } from './spoken';

/** Some of a model's words: the narrator has them for ours, and the device says an adult's own. */
export const quoted = ({ lang }: LessonModel, text: string): Speech => ({ script: 'models', text, lang });

export function asking(player: Player, what: keyof typeof spoken.child): Told {
  return calling(player, (name) => `${name}, ${spoken[isTeam(name) ? 'team' : 'child'][what]}`);
}

/** After a wrong choice. */
export function encouragement({ missed, shown }: LessonExercise): Told | undefined {
  return missed.length > 0 ? asWritten(shown === null ? spoken.notYet : spoken.hint) : undefined;
}
