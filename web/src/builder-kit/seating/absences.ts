import { DraftStore } from '../../drafts/store.svelte';
import { toggled } from '../../lists';

/** Under `follow.`, so that no cookie carries them. */
const marks = new DraftStore<{ day: string; pupils: string[]; about?: string[] }>('follow.absent.');
const today = (): string => new Date().toDateString();

for (const [name, { day }] of marks.entries()) if (day !== today()) marks.set(name, undefined);

/** Who is not there in a class or a group. This browser remembers it for the day. */
export function absentFrom(group: string): string[] {
  const marked = marks.get(group);
  return marked?.day === today() ? marked.pupils : [];
}

export function toggleAbsent(group: string, pupil: string): void {
  const pupils = toggled(absentFrom(group), pupil);
  marks.set(group, pupils.length > 0 ? { day: today(), pupils } : undefined);
}
