<script lang="ts">
  import { locale } from './locale.svelte';

  const other = $derived(locale.lang === 'fr' ? 'en' : 'fr');
</script>

<button class="link" lang={other} onclick={() => locale.choose(other)}>
  {other === 'fr' ? 'Français' : 'English'}
</button>
