<!-- A game's book, over its table. -->
<script lang="ts">
  import '../shelf/shelf.css';
  import { untrack } from 'svelte';
  import { common } from '../i18n/messages';
  import type { Session } from '../net/session.svelte';
  import { Opened } from '../shelf/opened.svelte';
  import Outcome from '../shelf/Outcome.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { notices } from '../ui/notices.svelte';
  import { t } from './messages';
  import Overlay from './Overlay.svelte';
  import Reader from './Reader.svelte';
  import ShowButton from './ShowButton.svelte';

  interface Props {
    session: Session;
    id: string;
    tableMovedOn: boolean;
    /** How many times the table has written in its stories since it was opened. */
    writings: number;
    onclose: () => void;
  }

  const { session, id, tableMovedOn, writings, onclose }: Props = $props();

  const opened = untrack(() => new Opened({ id }));

  // The header says it too, but may be scrolled out of sight.
  $effect(() => {
    if (tableMovedOn) untrack(() => notices.warn(t.tableMovedOn));
  });
</script>

<Overlay {onclose}>
  <div class="stack">
    <header class="row">
      <p class="soft">
        {t.kept}
        {#if tableMovedOn}<b>{t.tableMovedOn}</b>{/if}
      </p>
      <button class="button" onclick={onclose}><Glyph name="close" />{common.close}</button>
    </header>
    {#if opened.work?.kind === 'story'}
      <Reader {opened} book={opened.work} {writings} deleted={onclose}><ShowButton {session} {id} /></Reader>
    {:else}
      <Outcome task={{ trouble: opened.trouble, busy: true }} />
    {/if}
  </div>
</Overlay>

<style>
  .stack {
    gap: 0.5rem;
    max-width: 170vh;
    margin: auto;
    padding: 0.5rem 1rem 1rem;
  }

  header {
    justify-content: space-between;
  }

  header .button {
    flex: none;
  }
</style>
