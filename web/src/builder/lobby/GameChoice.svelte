<script lang="ts">
  import type { BuilderLobby } from '../../protocol';
  import { t } from '../messages';
  import { usePlay } from '../play.svelte';
  import PromptChoice from '../../builder-kit/PromptChoice.svelte';
  import RulesChoice from '../../builder-kit/RulesChoice.svelte';

  const { lobby }: { lobby: BuilderLobby } = $props();

  const play = usePlay();
</script>

<section class="leaf stack" aria-labelledby="which-game">
  <h2 id="which-game">{t.whichGame}</h2>
  <RulesChoice
    rules={play.settings.rules}
    combinations={lobby.combinations}
    onchange={(rules) => play.set({ rules })}
  />
  <PromptChoice value={play.settings.prompts} onchange={(prompts) => play.set({ prompts })} />
</section>
