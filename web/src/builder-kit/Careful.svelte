<!-- A button that asks before it does something that cannot be undone. -->
<script lang="ts">
  import { t } from './messages';
  import Sheet from './Sheet.svelte';

  const { label, warning, onconfirm }: { label: string; warning: string; onconfirm: () => void } = $props();

  let asking = $state(false);

  function confirm(): void {
    onconfirm();
    asking = false;
  }
</script>

<button class="pill" onclick={() => (asking = true)}>{label}</button>

{#if asking}
  <Sheet title={label} onclose={() => (asking = false)}>
    <p>{warning}</p>
    <div class="row">
      <button class="pill" onclick={() => (asking = false)}>{t.cancel}</button>
      <button class="pill" onclick={confirm}>{t.confirm}</button>
    </div>
  </Sheet>
{/if}
