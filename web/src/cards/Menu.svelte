<script lang="ts">
  import LanguageSwitch from '../i18n/LanguageSwitch.svelte';
  import { common } from '../i18n/messages';
  import { HOME } from '../route.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from './messages';
  import type { Phone } from './phone.svelte';

  const { phone, redeal, onclose }: { phone: Phone; redeal: () => void; onclose: () => void } = $props();
</script>

<Dialog title={t.title} {onclose}>
  {#if phone.kept?.codes.length}
    <button class="button" onclick={() => phone.show(0)}>{t.codesAgain}</button>
  {/if}
  <button class="button" onclick={redeal}>{t.newDeal}</button>
  <nav class="row">
    <a class="link" href={HOME}>{common.home}</a>
    <LanguageSwitch />
  </nav>
</Dialog>

<style>
  nav {
    gap: 1.6rem;
    justify-content: center;
  }
</style>
