<!-- The adult's, and nobody else's. -->
<script lang="ts">
  import type { Seat } from '../../protocol';
  import Glyph from '../../ui/Glyph.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { usePlay } from '../play.svelte';
  import { t } from './messages';
  import { recorderOf } from './recorder.svelte';

  const { seat, compact = false }: { seat: Seat; compact?: boolean } = $props();

  const play = usePlay();
  const recorder = recorderOf(play);
  const label = $derived(recorder.live ? t.stop : t.record);
  let helping = $state(false);

  function tap(): void {
    if (recorder.live) recorder.stop();
    else if (!window.isSecureContext) helping = true;
    else {
      void recorder.start(seat);
      // The banner's button opens the page that the words come to.
      if (compact) play.writing = true;
    }
  }
</script>

{#if play.adult && play.session.welcome?.speech}
  <button
    class={['pill', { round: compact, live: recorder.live }]}
    aria-label={label}
    title={label}
    aria-busy={recorder.opening}
    onclick={tap}
  >
    {#if recorder.live}<span class="square"></span>{:else}<Glyph name="microphone" />{/if}
    {#if !compact}{label}{/if}
  </button>
{/if}
{#if helping}
  <Sheet title={t.record} onclose={() => (helping = false)}>
    <p>{t.insecure}</p>
    <Lazy load={() => import('../../shelf/SecureMicrophone.svelte')} props={{}} />
  </Sheet>
{/if}

<style>
  .pill {
    color: var(--problem);
  }
  .round {
    font-size: 1.25rem;
  }
  .live {
    --edge: #861b2c;

    color: #fff;
    background: var(--problem);
  }
  .square {
    width: 18px;
    height: 18px;
    border-radius: 4px;
    background: currentcolor;
  }
</style>
