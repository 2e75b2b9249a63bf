<script lang="ts">
  import type { BuilderPrompts } from '../protocol';
  import { t } from './messages';
  import Choices from './Choices.svelte';

  const { value, onchange }: { value: BuilderPrompts; onchange: (prompts: BuilderPrompts) => void } =
    $props();

  const LEVELS: BuilderPrompts[] = ['none', 'questions', 'starters'];
</script>

<Choices
  legend={t.promptsTitle}
  options={LEVELS.map((level) => [level, t.promptLevels[level]])}
  {value}
  {onchange}
/>
