<script lang="ts">
  import type { BuilderLobby } from '../../protocol';
  import Lazy from '../../ui/Lazy.svelte';
  import { t } from '../messages';
  import { usePlay } from '../play.svelte';
  import PromptChoice from '../../builder-kit/PromptChoice.svelte';
  import RulesChoice from '../../builder-kit/RulesChoice.svelte';

  const { lobby }: { lobby: BuilderLobby } = $props();

  const play = usePlay();
</script>

{#snippet game()}
  <RulesChoice
    rules={play.settings.rules}
    combinations={lobby.combinations}
    boards={play.players.length}
    onchange={(rules) => play.set({ rules })}
  />
  <PromptChoice value={play.settings.prompts} onchange={(prompts) => play.set({ prompts })} />
{/snippet}

<section class="leaf stack" aria-labelledby="which-game">
  {#if play.lesson}
    <Lazy load={() => import('../lesson/Setup.svelte')} props={{ lesson: play.lesson }} />
    <details>
      <summary>{t.whichGame}</summary>
      <div class="stack">{@render game()}</div>
    </details>
  {:else}
    <h2 id="which-game">{t.whichGame}</h2>
    {@render game()}
  {/if}
</section>
