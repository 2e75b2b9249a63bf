<!-- Runs a table's recorder, and shows everyone that a voice is being kept. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Session } from '../net/session.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { notices } from '../ui/notices.svelte';
  import { t } from './messages';
  import { outbox } from './outbox.svelte';
  import { voicesOf } from './voices.svelte';

  interface Props {
    session: Session;
    /** For a game that shows the microphone's troubles beside its button. */
    quiet?: boolean;
    /** For one that needs the top of a phone, and says in its own words that it is recording. */
    aside?: boolean;
  }

  const { session, quiet = false, aside = false }: Props = $props();

  const voices = $derived(voicesOf(session));
  const refused = $derived(
    outbox.takes.some(({ id, table }) => table === session.code && outbox.refusals[id]),
  );

  $effect(() => {
    const worker = voices;
    return untrack(() => worker.work());
  });
  $effect(() => {
    const trouble = voices.trouble ? t.troubles[voices.trouble] : voices.unsaved && t.unsaved;
    if (trouble && !quiet) untrack(() => notices.warn(trouble));
  });
</script>

<svelte:window onbeforeunload={(event) => (voices.unsaved || outbox.unsaved) && event.preventDefault()} />

<div role="status">
  {#if voices.keeping || voices.recorders.length > 0}
    <div class={['live', { aside }]}><p><Glyph name="microphone" /><span>{t.recording}</span></p></div>
  {/if}
</div>
{#if refused}<Lazy load={() => import('./WaitingTakes.svelte')} props={{ code: session.code }} />{/if}

<style>
  /* A red frame, for those who cannot read yet. */
  .live {
    --red: #c4283f;

    position: fixed;
    inset: 0;
    z-index: 20;
    border: 4px solid var(--red);
    pointer-events: none;
  }
  p {
    display: flex;
    gap: 4px;
    align-items: center;
    width: fit-content;
    margin: -4px auto 0;
    padding: 0 14px 1px 10px;
    border-radius: 0 0 12px 12px;
    color: #fff;
    font-size: clamp(0.8rem, 1.2vw, 1.3rem);
    font-weight: 700;
    background: var(--red);
  }
  @media (width < 40rem) {
    .aside p {
      margin-inline-start: 2.6rem;
      padding-inline: 4px;
    }
    .aside span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
