<script lang="ts">
  import Choices from './Choices.svelte';
  import { lessonWords as t } from './lesson';

  const { value = 5, onchange }: { value: number | undefined; onchange: (parts: number) => void } = $props();
</script>

<div class="stack">
  <Choices
    legend={t.partsTitle}
    options={Object.keys(t.parts).map((n) => [Number(n), n])}
    {value}
    {onchange}
  />
  <p class="hint">{t.parts[value]}</p>
</div>
