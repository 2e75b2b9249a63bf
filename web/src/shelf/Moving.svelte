<!-- The whole shelf, out to a file and back. -->
<script lang="ts">
  import type { ShelfImport, ShelfView } from '../protocol';
  import { download, upload } from './api';
  import FileButton from './FileButton.svelte';
  import { t } from './messages';
  import Outcome from './Outcome.svelte';
  import { megabytes } from './problems';
  import { Task } from './task.svelte';

  const { shelf, changed }: { shelf: ShelfView | undefined; changed: () => void } = $props();

  const task = new Task();
  let imported: ShelfImport | undefined = $state.raw();

  function take(file: File): void {
    imported = undefined;
    void task.run(
      () => upload<ShelfImport>('shelf/archive', file),
      (counts) => {
        imported = counts;
        changed();
      },
    );
  }
</script>

<section class="panel stack">
  <h2>{t.moving}</h2>
  <p class="soft">{t.movingHow}</p>
  <div class="wrapping">
    {#if shelf}
      <button
        class="button"
        onclick={() => task.run(() => download('shelf/archive', `${t.archiveName}.zip`))}
      >
        {t.exportAll}
      </button>
    {/if}
    <FileButton accept=".zip" {take}>{t.importAll}</FileButton>
    {#if shelf}<small>{t.used(megabytes(shelf.bytes), megabytes(shelf.max_bytes))}</small>{/if}
  </div>
  <Outcome {task} />
  {#if imported}<p role="status">{t.imported(imported.added, imported.skipped)}</p>{/if}
</section>

<style>
  h2 {
    font-size: 1.2rem;
  }
</style>
