<!-- A class's tablets and groups. A child is dragged to another group or, by taps or keys, sent there. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { notices } from '../../ui/notices.svelte';
  import Careful from '../Careful.svelte';
  import Choices from '../Choices.svelte';
  import { MOST_BOARDS } from '../duration';
  import Sheet from '../Sheet.svelte';
  import { absentFrom, toggleAbsent } from './absences';
  import { t } from './messages';
  import { moved, type Pupil, type Seating, shuffled, withTablets } from './seating';
  import SeatingGroup from './SeatingGroup.svelte';

  interface Props {
    /** The class's or the group's, under which absences are remembered. */
    id: string;
    seating: Seating;
    pupil: (id: string) => Pupil;
    onchange: (seating: Seating) => unknown;
    onremove?: (pupil: string) => unknown;
  }
  const { id, seating, pupil, onchange, onremove }: Props = $props();

  const TABLETS = Array.from({ length: 10 }, (_, at): [number, string] => [at + 1, String(at + 1)]);
  const absent = $derived(absentFrom(id));
  /** The groups under the finger, until it lets go. */
  let dragged: Record<number, Pupil[]> = $state.raw({});
  const groups = $derived(seating.groups.map((group, at) => dragged[at] ?? group.map(pupil)));
  let chosen: Pupil | undefined = $state.raw();
  let board: HTMLElement | undefined = $state();

  /** The group that a child left and the one that they joined each tell of the drop. */
  async function drop(): Promise<void> {
    await tick();
    if (Object.keys(dragged).length === 0) return;
    onchange({ ...seating, groups: groups.map((group) => group.map(({ id }) => id)) });
    dragged = {};
  }

  async function move({ id, name }: Pupil, to: number): Promise<void> {
    onchange(moved(seating, id, to));
    chosen = undefined;
    notices.announce(t.movedTo(name, to + 1));
    await tick();
    board?.querySelector<HTMLElement>(`[data-pupil="${CSS.escape(id)}"]`)?.focus();
  }

  function closeAfter(change: () => unknown): void {
    change();
    chosen = undefined;
  }
</script>

<Choices
  legend={t.tablets}
  options={TABLETS}
  value={seating.tablets}
  onchange={(tablets) => onchange(withTablets(seating, tablets))}
/>
{#if groups.length > seating.tablets}<p>{t.takeTurns(groups.length, seating.tablets, MOST_BOARDS)}</p>{/if}
{#if seating.groups.some(({ length }) => length > 0)}
  <div class="row how">
    <p class="hint">{t.how}</p>
    <Careful
      label={t.shuffle}
      warning={t.shuffleSure}
      onconfirm={() => onchange(shuffled(seating, absent))}
    />
  </div>
  <div class="groups" bind:this={board}>
    {#each groups as pupils, at (at)}
      <SeatingGroup
        number={at + 1}
        {pupils}
        {absent}
        ondrag={(pupils) => (dragged = { ...dragged, [at]: pupils })}
        ondrop={drop}
        onchoose={(one) => (chosen = one)}
      />
    {/each}
  </div>
{/if}

{#if chosen}
  {const one = $derived(chosen)}
  <Sheet title={one.name} onclose={() => (chosen = undefined)}>
    <fieldset>
      <legend>{t.moveTo}</legend>
      <div class="row">
        {#each seating.groups as group, at (at)}
          <button class="pill" aria-pressed={group.includes(one.id)} onclick={() => move(one, at)}>
            {t.group(at + 1)}
          </button>
        {/each}
      </div>
    </fieldset>
    <div class="row">
      <button class="pill" onclick={() => closeAfter(() => toggleAbsent(id, one.id))}>
        {absent.includes(one.id) ? t.markHere : t.markAway}
      </button>
      {#if onremove}
        <button class="pill" onclick={() => closeAfter(() => onremove(one.id))}>{t.remove}</button>
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  .how p {
    flex: 1 1 16rem;
  }
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(46%, 180px), 1fr));
    gap: 10px;
  }
</style>
