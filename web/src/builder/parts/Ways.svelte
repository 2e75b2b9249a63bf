<!-- The ways out of a game: home, the rules, and the other language. -->
<script lang="ts">
  import LanguageSwitch from '../../i18n/LanguageSwitch.svelte';
  import { common } from '../../i18n/messages';
  import { HOME } from '../../route.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';

  let reading = $state(false);
</script>

<a class="link" href={HOME}>{common.home}</a>
<button class="link" onclick={() => (reading = true)}>{common.rules}</button>
<LanguageSwitch />

{#if reading}
  <Sheet title={common.rules} wide onclose={() => (reading = false)}>
    <Lazy load={() => import('../rulebook/Rulebook.svelte')} props={{}} />
  </Sheet>
{/if}
