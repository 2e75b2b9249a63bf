<!-- The game that all of a class's tables play. -->
<script lang="ts">
  import { combinationsOf } from '../../builder-kit/duration';
  import Picture from '../../builder-kit/Picture.svelte';
  import PromptChoice from '../../builder-kit/PromptChoice.svelte';
  import RulesChoice from '../../builder-kit/RulesChoice.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import Switch from '../../builder-kit/Switch.svelte';
  import type { BuilderSettings } from '../../protocol';
  import { DeckChoice } from '../../shelf/deck-choice.svelte';
  import DeckChooser from '../../shelf/DeckChooser.svelte';
  import { t as shelf } from '../../shelf/messages';
  import { t } from '../messages';
  import { t as studio } from '../studio/messages';

  interface Props {
    settings: BuilderSettings;
    boards: number;
    onchange: (settings: BuilderSettings) => Promise<boolean>;
  }
  const { settings, boards, onchange }: Props = $props();

  const set = (changes: Partial<BuilderSettings>): Promise<boolean> => onchange({ ...settings, ...changes });
  // Other cards have other numbers.
  const choice = new DeckChoice(
    'builder',
    () => settings,
    (decks) => set({ ...decks, set_aside: [] }),
  );
  let choosing = $state(false);
</script>

<section class="leaf stack" aria-labelledby="which-game">
  <h2 id="which-game">{t.whichGame}</h2>
  <RulesChoice
    rules={settings.rules}
    combinations={combinationsOf(settings.rules.mode)}
    {boards}
    onchange={(rules) => set({ rules })}
  />
  <PromptChoice value={settings.prompts} onchange={(prompts) => set({ prompts })} />
  <Switch
    label={studio.allow}
    hint={studio.allowHint}
    checked={settings.recording}
    onchange={(recording) => set({ recording })}
  />
  <div class="row">
    <button class="pill" onclick={() => (choosing = true)}>
      <Picture name="books" />{shelf.chooseDecks}
    </button>
    {#if settings.set_aside.length > 0}
      <p>{t.setAside(settings.set_aside.length)}</p>
      <button class="pill" onclick={() => set({ set_aside: [] })}>{t.putAllBack}</button>
    {/if}
  </div>
</section>
{#if choosing}
  <Sheet title={shelf.chooseDecks} onclose={() => (choosing = false)}><DeckChooser {choice} /></Sheet>
{/if}
