<script lang="ts">
  import { THEMES } from '../../shelf/built-in';
  import { DeckChoice } from '../../shelf/deck-choice.svelte';
  import DeckChooser from '../../shelf/DeckChooser.svelte';
  import { t } from '../../shelf/messages';
  import Picture from '../../builder-kit/Picture.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const choice = new DeckChoice(
    'builder',
    () => play.settings,
    (decks) => play.set(decks),
  );
  let open = $state(false);
  const added = $derived(
    play.settings.own.length + play.settings.decks.filter((name) => THEMES.includes(name)).length,
  );
</script>

<button class="pill" onclick={() => (open = true)}>
  <Picture name="books" />{t.chooseDecks}{#if added > 0}&nbsp;(+{added}){/if}
</button>
{#if open}<Sheet title={t.chooseDecks} onclose={() => (open = false)}><DeckChooser {choice} /></Sheet>{/if}
