<!-- For whoever looks after the server: backups, and finding what a device has lost. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { OperatorView } from '../protocol';
  import { OPERATOR, RUNNING } from '../route.svelte';
  import { t as bin } from '../shelf/bin-messages';
  import BinList from '../shelf/BinList.svelte';
  import { t as shelf } from '../shelf/messages';
  import Outcome from '../shelf/Outcome.svelte';
  import Page from '../shelf/Page.svelte';
  import { SHELF } from '../shelf/paths';
  import { Task } from '../shelf/task.svelte';
  import { operate, showPass } from './api';
  import Backups from './Backups.svelte';
  import { t } from './messages';
  import Shelves from './Shelves.svelte';
  import Tables from './Tables.svelte';

  /** A link from the server's window has a `pass`. The one that a double click opens then says that it is `running`. */
  const { pass, running }: { pass: string; running: boolean } = $props();

  const task = new Task();
  let view: OperatorView | undefined = $state.raw();
  /** Each list is read again when what it shows may have changed. */
  let changes = $state({ lists: 0, bin: 0 });

  async function load(): Promise<void> {
    await task.run(
      () => operate<OperatorView>('GET', ''),
      (found) => (view = found),
    );
  }

  onMount(async () => {
    if (!pass) return load();
    await showPass(pass);
    location.replace(running ? RUNNING : OPERATOR);
  });
</script>

{#if !pass}
  <Page back={shelf.shelf} href={SHELF}>
    <h1>{t.title}</h1>
    {#if task.trouble}<Outcome {task} />{/if}
    {#if view}
      <Backups {view} changed={load} restored={() => (changes.lists++, changes.bin++)} />
      {#key changes.lists}
        <div class="columns">
          <Shelves {view} changed={() => changes.bin++} />
          <Tables {view} />
        </div>
      {/key}
      <section class="panel stack" aria-labelledby="bin">
        <h2 id="bin">{bin.bin}</h2>
        {#key changes.bin}
          <BinList ask={(method, path) => operate(method, `/bin${path}`)} changed={() => changes.lists++} />
        {/key}
      </section>
    {/if}
  </Page>
{/if}

<style>
  h1 {
    color: var(--accent);
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 0.7rem;
    align-items: start;
  }
</style>
