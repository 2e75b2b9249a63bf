<script lang="ts">
  import type { Session } from '../../net/session.svelte';
  import type { TaleSetupView } from '../../protocol';
  import { DeckChoice } from '../../shelf/deck-choice.svelte';
  import DeckChooser from '../../shelf/DeckChooser.svelte';
  import { t } from '../../shelf/messages';

  const { session, setup }: { session: Session; setup: TaleSetupView } = $props();

  const choice = new DeckChoice(
    'tale',
    () => setup,
    (decks) => session.ask({ tale: { type: 'choose_decks', ...decks } }),
  );
  const added = $derived([
    ...setup.decks.flatMap((name) => t.packs[name]?.name ?? []),
    ...setup.own.map(({ title }) => title),
  ]);
</script>

<details class="panel">
  <summary>
    {t.chooseDecks}{#if added.length > 0}<small>
        · {added.join(', ')}
      </small>{/if}
  </summary>
  <DeckChooser {choice} />
</details>

<style>
  details {
    padding-block: 0.2rem;
  }

  small {
    margin-left: 0.3em;
  }
</style>
