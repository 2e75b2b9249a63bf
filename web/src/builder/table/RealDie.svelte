<!-- Six faces, for the adult to enter what a real die shows. -->
<script lang="ts">
  import type { Seat } from '../../protocol';
  import { t } from '../messages';
  import Pips from '../parts/Pips.svelte';
  import { usePlay } from '../play.svelte';

  const { seat, ondone }: { seat: Seat; ondone?: () => void } = $props();

  const play = usePlay();
</script>

<fieldset>
  <legend>{t.realDie(play.player(seat).name)}</legend>
  <div class="row">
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
    max-width: var(--faces, 260px);
  }
  button {
    width: 72px;
    height: 72px;
    border-radius: 14px;
  }
</style>
