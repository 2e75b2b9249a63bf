<!-- One tap to a game against computers. -->
<script lang="ts">
  import { explain } from '../i18n/problems';
  import { hostTable } from '../net/api';
  import { go, tablePath } from '../route.svelte';
  import { Task } from '../shelf/task.svelte';
  import { recall } from '../storage';
  import { expectSolo } from '../table/arrival';
  import { t } from './messages';

  let tellers = $state(2);
  const task = new Task();

  function play(): void {
    void task.run(
      () => hostTable('tale'),
      ({ code }) => {
        expectSolo(code, { name: recall('name', '').trim() || t.penName, tellers });
        go(tablePath(code));
      },
    );
  }
</script>

<div class="row">
  <select class="field" aria-label={t.company} bind:value={tellers}>
    {#each [1, 2, 3] as count (count)}<option value={count}>{t.tellers(count)}</option>{/each}
  </select>
  <button class="button" title={t.soloPitch} onclick={play}>{t.playSolo}</button>
</div>
{#if task.trouble}<p class="trouble" role="alert">{explain(task.trouble)}</p>{/if}
