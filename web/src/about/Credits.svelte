<script lang="ts">
  import credits from '../../../decks/credits.json';
  import { listed } from '../i18n/locale.svelte';
  import { t } from './messages';

  const kinds: Record<string, string> = $derived(t.kinds);
</script>

<p>{t.ours}</p>
{#each credits as { name, kind, authors, licence, url } (name)}
  <section class="panel stack">
    <h2><a href={url} rel="noreferrer">{name}</a></h2>
    <p class="soft">{kinds[kind]} · {licence}</p>
    <p>{listed(authors)}</p>
  </section>
{/each}

<style>
  h2 {
    font-size: 1.25rem;
  }
</style>
