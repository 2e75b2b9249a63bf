<!-- A child takes their own voice out. It asks first, in words that are said too. -->
<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { isTeam } from '../../builder-kit/teams';
  import { playback } from '../../listening/playback.svelte';
  import { voicesOf } from '../../listening/voices.svelte';
  import type { ListedMedium, StoryId } from '../../protocol';
  import { usePlay } from '../play.svelte';
  import { voice } from '../voice.svelte';
  import { t } from './messages';
  import { spoken } from './spoken';

  const { story, voices, name }: { story: StoryId; voices: ListedMedium[]; name: string } = $props();

  const all = voicesOf(usePlay().session);
  const question = $derived(spoken[isTeam(name) ? 'team' : 'child'].takeOut);
  let asking = $state(false);

  function ask(): void {
    asking = true;
    playback.stop();
    voice.announce(question);
  }

  async function erase(): Promise<void> {
    // The props go with the last voice.
    const [from, ids] = [story, voices.map(({ id }) => id)];
    asking = false;
    for (const id of ids) if (!(await all.remove(from, id))) return;
  }
</script>

{#if voices.some(({ removable }) => removable)}
  <button class="pill round" aria-label={t.takeOut(name)} onclick={ask}>
    <Picture name="wastebasket" />
  </button>
{/if}
{#if asking}
  <Sheet title={t.takeOut(name)} onclose={() => (asking = false)}>
    <p>{question}</p>
    <div class="row">
      <button class="pill green" onclick={() => (asking = false)}><Mark name="undo" />{t.keep}</button>
      <button class="pill" onclick={erase}><Picture name="wastebasket" />{t.erase}</button>
    </div>
  </Sheet>
{/if}
