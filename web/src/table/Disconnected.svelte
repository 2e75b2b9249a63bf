<!-- Says that the table cannot be reached, and why if that is known. -->
<script lang="ts">
  import type { Status } from '../net/connection';
  import { plainSide } from '../net/page';
  import { t } from './messages';

  const { status }: { status: Status } = $props();

  // Safari may accept our own certificate for a page, and not for its socket.
  const plain = plainSide();
</script>

<div role="status">
  {#if status === 'lost' || status === 'unreachable' || status === 'blocked'}
    <p class="banner">
      {plain && status === 'blocked' ? t.uncertified : t[status]}
      {#if plain && status !== 'lost'}<a href={plain + location.hash}>{t.backToPlain}</a>{/if}
    </p>
  {/if}
</div>

<style>
  .banner {
    position: fixed;
    z-index: 40;
    inset: 0 0 auto;
    padding: 0.5rem 1rem;
    background: var(--alarm);
    color: #fff;
    font-weight: 700;
    text-align: center;
  }

  a {
    display: block;
    padding: 0.6rem;
    color: inherit;
  }
</style>
