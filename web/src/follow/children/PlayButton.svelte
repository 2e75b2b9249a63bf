<!-- A lesson, and the one tap that starts it. -->
<script lang="ts">
  import { t as game } from '../../builder-kit/messages';
  import Picture from '../../builder-kit/Picture.svelte';
  import type { FollowView } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { t } from '../messages';
  import { ready } from '../plans/ready.svelte';
  import { startGame } from '../start';

  interface Props {
    players: string[];
    lessons: FollowView['lessons'];
    lesson: string | null;
    onchoose?: (lesson: string | null) => void;
    /** In place of starting at once. */
    onplay?: (lesson: string | null) => void;
  }
  const { players, lessons, lesson, onchoose, onplay }: Props = $props();

  const task = new Task();
  let picked: string | null | undefined = $state();
  const chosen = $derived(
    [...lessons, ...ready.lessons].find(({ id }) => id === (picked === undefined ? lesson : picked))?.id ??
      null,
  );
</script>

<div class="row">
  {#if lessons.length > 0 || ready.lessons.length > 0}
    <label class="labelled">
      {t.lesson}
      <select bind:value={() => chosen, (id) => ((picked = id), onchoose?.(id))}>
        <option value={null}>{t.freePlay}</option>
        {#each lessons as { id, value } (id)}<option value={id}>{value.title}</option>{/each}
        {#each ready.plans as plan (plan.theme)}
          <optgroup label={plan.title}>
            {#each plan.lessons as { id, value }, index (id)}<option value={id}>
                {index + 1}. {value.title}
              </option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
  {/if}
  <button
    class="pill go"
    disabled={players.length === 0}
    aria-busy={task.busy}
    onclick={() => (onplay ? onplay(chosen) : task.run(() => startGame(players, chosen)))}
  >
    <Picture name="game-die" />{game.start}
  </button>
</div>
{#if task.trouble?.code === 'builder_setup'}
  <p class="alert" role="alert">{game.obstacle(task.trouble.error)}</p>
{:else}
  <Outcome {task} />
{/if}

<style>
  .row {
    align-items: end;
    justify-content: end;
    margin-top: auto;
  }
  label {
    flex: 1 1 9rem;
    min-width: 0;
  }
</style>
