<script lang="ts">
  import type { BuilderPrompts } from '../../protocol';
  import { t } from '../messages';
  import Choices from '../parts/Choices.svelte';
  import { usePlay } from '../play.svelte';

  const LEVELS: BuilderPrompts[] = ['none', 'questions', 'starters'];
  const play = usePlay();
</script>

<Choices
  legend={t.promptsTitle}
  options={LEVELS.map((level) => [level, t.promptLevels[level]])}
  value={play.settings.prompts}
  onchange={(prompts) => play.set({ prompts })}
/>
