<!-- One name or a whole class. Only the names and months that the preview shows are saved. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { locale } from '../../i18n/locale.svelte';
  import type { Answer } from '../../net/api';
  import type { FollowGroup, FollowView, NewChildren } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { follow } from '../api';
  import ListField from '../class-list/ListField.svelte';
  import { t as words } from '../class-list/messages';
  import { type Pupil, pupilsOf } from '../class-list/newcomers';
  import PupilRow from '../class-list/PupilRow.svelte';
  import { type Answers, readClassList } from '../class-list/read';
  import Reading from '../class-list/Reading.svelte';
  import { keepTraces, traces } from '../class-list/traces';
  import { useFollowUp } from '../follow-up.svelte';
  import { t } from '../messages';

  const { view, onclose }: { view: FollowView; onclose: () => void } = $props();

  const MOST_AT_ONCE = 64;
  /** Far more than a class, whatever columns come with it. */
  const LONGEST = { lines: 300, characters: 50_000 };
  const [followUp, task] = [useFollowUp(), new Task()];
  /** By pupil, so that they outlast a change to the text. */
  const corrections = new SvelteMap<string, { name?: string; isTaken?: boolean }>();
  let text = $state('');
  let answers: Answers = $state.raw({});
  /** A group's id, `new`, or nothing for no group. */
  let picked: string | undefined = $state();
  let title = $state('');

  const isTooLong = $derived(
    text.length > LONGEST.characters || text.split(/[\r\n]+/).length > LONGEST.lines,
  );
  const list = $derived(
    readClassList(isTooLong ? '' : text, answers, locale.lang === 'fr' ? 'day_first' : undefined),
  );
  const listed = $derived.by(() => {
    const kept = traces();
    const followed = view.children.map((child) => ({ ...child, trace: kept[child.id] }));
    const all = list.entries.length > LONGEST.lines ? [] : pupilsOf(list.entries, followed);
    const place = ({ leftOut, followed }: Pupil): number => (leftOut ? 2 : followed ? 1 : 0);
    return all.sort((a, b) => place(a) - place(b));
  });
  const pupils = $derived(
    listed.map((pupil) => ({ ...pupil, name: corrections.get(pupil.key)?.name ?? pupil.name })),
  );
  const isTaken = ({ key, leftOut, followed }: Pupil): boolean =>
    corrections.get(key)?.isTaken ?? !(leftOut || followed);
  const taken = $derived(pupils.filter(isTaken));
  const known = $derived(
    pupils.flatMap((pupil) => (pupil.followed && !isTaken(pupil) ? [pupil.followed.id] : [])),
  );
  const pictures = $derived.by(() => {
    const uses = (picture: string): number =>
      view.children.filter((child) => child.picture === picture).length;
    return [...view.pictures].sort((a, b) => uses(a) - uses(b));
  });
  const pictureOf = (rank: number): string => pictures[rank % pictures.length] ?? '';
  /** An updated list's new children join the group that has most of its others. */
  const group = $derived.by(() => {
    const hasMost = (ids: string[]): boolean =>
      known.filter((id) => ids.includes(id)).length * 2 > known.length;
    const theirs = known.length > 1 ? view.groups.find(({ value }) => hasMost(value.children)) : undefined;
    return picked ?? theirs?.id ?? (view.groups.length > 0 ? '' : 'new');
  });
  const guessed = $derived(list.questions.filter(({ isOpen }) => !isOpen));

  /** Answers hold while most of the text does: another list has its own. */
  function edit(edited: string): void {
    const lines = text.split('\n').filter(Boolean);
    if (lines.filter((line) => edited.includes(line)).length * 2 < lines.length) answers = {};
    text = edited;
  }

  const answer = (given: Answers): void => void (answers = { ...answers, ...given });

  async function add(): Promise<Answer<unknown>> {
    const [added, joined] = [taken, group];
    const children = added.map(({ name, born }, rank) => ({ name, born, picture: pictureOf(rank) }));
    picked = joined;
    if (joined === 'new') {
      const made: FollowGroup = { title: title.trim() || t.myGroup, children: [], lesson: null };
      const { value, trouble } = await follow<string>('POST', 'groups', made);
      if (trouble) return { trouble };
      // If the children are refused, the next try fills this group and makes no other.
      await followUp.load();
      picked = value;
    }
    const request: NewChildren = { children, group: picked || undefined };
    const answer = await followUp.change<string[]>('POST', 'children', request);
    if (answer.value) keepTraces(added.map((pupil, rank) => [answer.value[rank] ?? '', pupil]));
    return answer;
  }
</script>

<Sheet title={t.addChildren} {onclose}>
  <ListField bind:text={() => text, edit} />
  {#if list.strayQuote}<p class="alert" role="alert">{words.strayQuote(list.strayQuote)}</p>{/if}
  {#each list.questions.filter(({ isOpen }) => isOpen) as question (question.about)}
    <Reading {question} onanswer={answer} />
  {/each}
  {#if guessed.length > 0}
    <details>
      <summary>{words.readOtherwise}</summary>
      {#each guessed as question (question.about)}<Reading {question} onanswer={answer} />{/each}
    </details>
  {/if}
  {#if pupils.length > 0}
    <p role="status">
      <b>{words.summary(taken.length, known.length, pupils.length - taken.length - known.length)}</b>
    </p>
    <ul class="stack">
      {#each pupils as pupil (pupil.key)}
        {const rank = $derived(taken.indexOf(pupil))}
        <PupilRow
          {pupil}
          added={rank < 0 ? undefined : { picture: pictureOf(rank), rank: rank + 1 }}
          sharesLine={listed.some(({ line, key }) => line === pupil.line && key !== pupil.key)}
          onchange={(change) => corrections.set(pupil.key, { ...corrections.get(pupil.key), ...change })}
        />
      {/each}
    </ul>
  {/if}
  {#if isTooLong || list.entries.length > LONGEST.lines || taken.length > MOST_AT_ONCE}
    <p class="alert" role="alert">{words.tooMany(MOST_AT_ONCE)}</p>
  {:else if taken.length > 0}
    <label class="labelled">
      {t.inGroup}
      <select bind:value={() => group, (id) => (picked = id)}>
        <option value="">{t.noGroup}</option>
        {#each view.groups as { id, value } (id)}<option value={id}>{value.title}</option>{/each}
        <option value="new">{t.aNewGroup}</option>
      </select>
    </label>
    {#if group === 'new'}
      <label class="labelled">
        {t.groupName}<input type="text" bind:value={title} placeholder={t.myGroup} autocomplete="off" />
      </label>
    {/if}
    <footer class="stack">
      <Outcome {task} />
      <button class="pill go" aria-busy={task.busy} onclick={() => task.run(add, onclose)}>
        {t.addThem(taken.length)}
      </button>
    </footer>
  {/if}
</Sheet>

<style>
  ul {
    gap: 6px;
  }
  summary {
    padding-block: 10px;
    cursor: pointer;
  }
  .alert,
  footer {
    position: sticky;
    bottom: 0;
  }
  footer {
    margin-bottom: -12px;
    padding-block: 6px 12px;
    background: var(--page);
  }
  label input {
    flex: none;
  }
</style>
