<!-- Tells the adult that a device is waiting. In a game it only points to the tools, since a child
     may be holding the tablet. -->
<script lang="ts">
  import { t } from '../messages';
  import Picture from '../../builder-kit/Picture.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const waiting = $derived(play.knocking[0]);
</script>

<div role="status">
  {#if waiting}<p class="row"><Picture name="bell" size={22} />{t.knocks(play.badge(waiting.device))}</p>{/if}
</div>

<style>
  p {
    position: fixed;
    top: 0;
    right: 10px;
    z-index: 9;
    gap: 6px;
    padding: 0 10px 2px;
    border-radius: 0 0 12px 12px;
    font-size: 0.9rem;
    font-weight: 700;
    background: var(--sun);
    pointer-events: none;
  }
</style>
