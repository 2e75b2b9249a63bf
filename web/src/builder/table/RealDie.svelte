<!-- Six faces, for the adult to enter what a real die shows. -->
<script lang="ts">
  import type { Seat } from '../../protocol';
  import { t } from '../messages';
  import Pips from '../parts/Pips.svelte';
  import { usePlay } from '../play.svelte';

  const { seat, wide = false, ondone }: { seat: Seat; wide?: boolean; ondone?: () => void } = $props();

  const play = usePlay();
</script>

<fieldset>
  <legend>{t.realDie(play.player(seat).name)}</legend>
  <div class={['row', { wide }]}>
    {#each play.offers('enter_roll').filter((offer) => offer.seat === seat) as offer (offer.face)}
      <button
        aria-label={String(offer.face)}
        aria-disabled={play.settling}
        onclick={() => play.act(offer) && ondone?.()}
      >
        <Pips face={offer.face} />
      </button>
    {/each}
  </div>
</fieldset>

<style>
  .row {
    justify-content: center;
    max-width: 260px;
  }
  .wide {
    max-width: none;
  }
  button {
    width: 72px;
    height: 72px;
    border-radius: 14px;
  }
</style>
