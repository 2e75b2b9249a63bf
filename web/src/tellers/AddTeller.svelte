<!-- The host of a typed table fills its seats with computers. -->
<script lang="ts">
  import type { Session } from '../net/session.svelte';
  import type { Strength } from '../protocol';
  import Glyph from '../ui/Glyph.svelte';
  import { t } from './messages';
  import StrengthChoice from './StrengthChoice.svelte';

  const { session }: { session: Session } = $props();

  let strength: Strength = $state('lively');
</script>

<section class="panel stack">
  <h2>{t.title}</h2>
  <p class="soft">{t.how}</p>
  <StrengthChoice chosen={strength} choose={(chosen) => (strength = chosen)} />
  <button class="button" onclick={() => session.ask({ tale: { type: 'add_teller', strength } })}>
    <Glyph name="plus" />{t.add}
  </button>
</section>

<style>
  h2 {
    font-size: 1.25rem;
  }
</style>
