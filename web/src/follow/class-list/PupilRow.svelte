<!-- What became of one line of a list. It stays in its place when it is taken or left. -->
<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import { t as game } from '../../builder-kit/messages';
  import Picture from '../../builder-kit/Picture.svelte';
  import { monthAndYear } from '../dates';
  import { t } from './messages';
  import type { Pupil } from './newcomers';

  interface Props {
    pupil: Pupil;
    /** Its animal and its rank, if it is to be added. */
    added: { picture: string; rank: number } | undefined;
    /** Whether its line has other children. */
    sharesLine: boolean;
    onchange: (correction: { name: string } | { isTaken: boolean }) => void;
  }
  const { pupil, added, sharesLine, onchange }: Props = $props();

  const { name, source, born, followed, leftOut } = $derived(pupil);
</script>

<li class={{ out: !added }}>
  {#if added}<Picture name={added.picture} size={40} />{/if}
  <div>
    {#if added}
      <input
        type="text"
        bind:value={() => name, (name) => onchange({ name })}
        aria-label={t.pseudonymOf(added.rank)}
        autocomplete="off"
      />
      {#if born}<span class="hint">{monthAndYear(born)}</span>{/if}
    {:else}
      <b>{followed ? t.followed(followed.name) : t.leftOut[leftOut ?? 'removed']}</b>
    {/if}
    {#if !added || (!sharesLine && source !== pupil.given)}<small class="hint" dir="auto">
        {sharesLine ? pupil.given : source}
      </small>{/if}
  </div>
  <button
    class="pill round"
    aria-label={added ? game.remove(name) : t.addAnyway(name || source)}
    onclick={() => onchange({ isTaken: !added })}
  >
    <Mark name={added ? 'no' : 'add'} size={18} />
  </button>
</li>

<style>
  li,
  div {
    display: flex;
    gap: 0 10px;
    align-items: center;
  }
  div {
    flex: 1;
    flex-wrap: wrap;
    min-width: 0;
  }
  .out div {
    padding: 4px 10px;
    border: 2px dashed var(--edge);
    border-radius: 12px;
    font-size: 0.9rem;
  }
  input {
    flex: 1 1 8rem;
  }
  small {
    width: 100%;
    overflow: hidden;
    font-size: 0.85rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
