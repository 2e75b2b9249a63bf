<!-- The way to Le Conte with phones for cardboard, and back to a hand in play. -->
<script lang="ts">
  import { CARDS } from '../route.svelte';
  import { t } from './messages';
</script>

<a class="panel" href={CARDS}>
  <b>{t.cards}</b>
  <span class="soft">{t.cardsPitch}</span>
</a>

<style>
  a {
    display: grid;
    gap: 0.1rem;
    padding-block: 0.7rem;
    text-decoration: none;
  }

  b {
    font-size: 1.15rem;
    text-decoration: underline;
  }
</style>
