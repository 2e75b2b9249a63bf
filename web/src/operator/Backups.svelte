<script lang="ts">
  import { dayAndTime } from '../i18n/dates';
  import type { Backup, OperatorView } from '../protocol';
  import Outcome from '../shelf/Outcome.svelte';
  import PassphraseDialog from '../shelf/PassphraseDialog.svelte';
  import { explainShelf, megabytes } from '../shelf/problems';
  import { Task } from '../shelf/task.svelte';
  import type { Answer } from '../net/api';
  import { operate } from './api';
  import Line from './Line.svelte';
  import { t } from './messages';

  const { view, changed, restored }: { view: OperatorView; changed: () => void; restored: () => void } =
    $props();

  const task = new Task();
  let chosen: Backup | undefined = $state.raw();
  let done: string | undefined = $state();

  async function restore({ number, at }: Backup): Promise<Answer<unknown>> {
    const answer = await operate('POST', `/backups/${number}/restore`);
    done = answer.trouble ? undefined : t.restored(dayAndTime(at));
    changed();
    restored();
    return answer;
  }
</script>

<section class="panel stack" aria-labelledby="backups">
  <h2 id="backups">{t.backups}</h2>
  {#if view.damaged}<p class="trouble" role="alert">{t.damaged}</p>{/if}
  {#if view.backup_trouble && !task.trouble}
    <p class="trouble" role="alert">{t.notBackedUp} {explainShelf(view.backup_trouble)}</p>
  {/if}
  <p class="soft">{t.backupsHow} <code>{view.backups_place}</code></p>
  {#if done}<p role="status">{done}</p>{/if}
  <ul class="bare stack">
    {#each view.backups as backup (backup.number)}
      <Line
        title={dayAndTime(backup.at)}
        details={[
          `${t.numbered(backup.number)} · ${t.occasions[backup.occasion]} · ${megabytes(backup.bytes)}`,
        ]}
      >
        <button class="button" onclick={() => (chosen = backup)}>{t.restore}</button>
      </Line>
    {:else}
      <li>{t.noBackup}</li>
    {/each}
  </ul>
  <div class="wrapping">
    <button
      class="button"
      aria-busy={task.busy}
      onclick={() => task.run(() => operate('POST', '/backups'), changed)}
    >
      {t.backUpNow}
    </button>
  </div>
  <Outcome {task} />
</section>

{#if chosen}
  {const backup = $derived(chosen)}
  <PassphraseDialog
    title={t.restore}
    how={t.restoreHow(dayAndTime(backup.at))}
    button={t.restoreYes}
    asks={false}
    submit={() => restore(backup)}
    onclose={() => (chosen = undefined)}
  />
{/if}

<style>
  code {
    overflow-wrap: anywhere;
  }
</style>
