<script lang="ts">
  import type { Lang } from '../protocol';
  import { locale } from './locale.svelte';

  const { onchoose }: { onchoose?: (lang: Lang) => void } = $props();

  const other = $derived(locale.lang === 'fr' ? 'en' : 'fr');

  function choose(): void {
    locale.choose(other);
    onchoose?.(locale.lang);
  }
</script>

<button class="link" lang={other} onclick={choose}>
  {other === 'fr' ? 'Français' : 'English'}
</button>
