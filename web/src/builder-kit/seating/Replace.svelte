<!-- The question that comes before a class's tables are replaced. -->
<script lang="ts">
  import Sheet from '../Sheet.svelte';
  import { t } from './messages';

  const { onreplace, onkeep, onclose }: Record<'onreplace' | 'onkeep' | 'onclose', () => unknown> = $props();
</script>

<Sheet title={t.replace} {onclose}>
  <p>{t.replaceSure}</p>
  <div class="row">
    <button class="pill" onclick={onkeep}>{t.replaceNo}</button>
    <button class="pill green" onclick={onreplace}>{t.replaceYes}</button>
  </div>
</Sheet>
