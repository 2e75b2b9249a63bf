<!-- The table screen's few controls. -->
<script lang="ts">
  import LanguageSwitch from '../../i18n/LanguageSwitch.svelte';
  import type { Code } from '../../protocol';
  import { tablePath } from '../../route.svelte';
  import MuteButton from '../../table/MuteButton.svelte';
  import { t } from '../messages';

  const { code }: { code: Code } = $props();
</script>

<nav class="row">
  <MuteButton />
  <LanguageSwitch />
  <a class="link" href={tablePath(code)}>{t.takeSeat}</a>
</nav>

<style>
  nav {
    --target: 44px;
    justify-content: center;
    font-size: max(0.6rem, 15px);
  }
</style>
