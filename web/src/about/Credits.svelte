<script lang="ts">
  import credits from '../../../decks/credits.json';
  import { listed } from '../i18n/locale.svelte';
  import { HAS_SERVER } from '../net/host';
  import { t } from './messages';
  import SiteFile from './SiteFile.svelte';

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
{#if !HAS_SERVER}
  <SiteFile class="link" path="licences/packages.txt" type="text/plain">{t.packages}</SiteFile>
  <SiteFile class="link" path="licences/rust.html" type="text/html">{t.rust}</SiteFile>
{/if}

<style>
  h2 {
    font-size: 1.25rem;
  }
</style>
