<script lang="ts">
  import type { Fading } from '../protocol';
  import Choices from './Choices.svelte';
  import { FADINGS, lessonWords as t } from './lesson';

  const { value, legend, onchange }: { value: Fading; legend?: string; onchange: (fading: Fading) => void } =
    $props();
</script>

<Choices
  legend={legend ?? t.fadingTitle}
  options={FADINGS.map((fading) => [fading, t.fadings[fading]])}
  {value}
  {onchange}
/>
