<!-- The table screen's few controls. -->
<script lang="ts">
  import LanguageSwitch from '../../i18n/LanguageSwitch.svelte';
  import type { Code } from '../../protocol';
  import { tablePath } from '../../route.svelte';
  import MuteButton from '../../table/MuteButton.svelte';
  import { sound } from '../../ui/sound.svelte';
  import { t } from '../messages';
  import { t as screen } from './messages';

  const { code }: { code: Code } = $props();
</script>

<nav class="row">
  <!-- A browser allows no sound before a touch, which a television may never get. Any touch will do. -->
  {#if sound.muted || sound.output}<MuteButton />{:else}<button class="link">{screen.allowSound}</button>{/if}
  <LanguageSwitch />
  <a class="link" href={tablePath(code)}>{t.takeSeat}</a>
</nav>

<style>
  nav {
    --target: 44px;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    justify-content: center;
    font-size: max(0.6rem, 15px);
  }
</style>
