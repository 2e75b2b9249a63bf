<script lang="ts">
  import type { GameKind } from '../protocol';
  import { go } from '../route.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { copyBuiltIn, createDeck } from './built-in';
  import Choice from './Choice.svelte';
  import { GAMES, t } from './messages';
  import Outcome from './Outcome.svelte';
  import { itemPath } from './paths';
  import { Task } from './task.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const task = new Task();
  let title = $state('');
  let game: GameKind = $state('tale');
  let start: 'empty' | 'copy' = $state('empty');

  function create(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(
      () => (start === 'copy' ? copyBuiltIn(game, title) : createDeck({ title, game, cards: [] })),
      ({ id }) => go(itemPath(id)),
    );
  }
</script>

<Dialog title={t.newDeck} {onclose}>
  <form class="stack" onsubmit={create}>
    <label class="labelled">
      {t.deckTitle}<input class="field" bind:value={title} data-start autocomplete="off" />
    </label>
    <Choice
      legend={t.game}
      options={[
        ['tale', GAMES.tale],
        ['builder', GAMES.builder],
      ]}
      bind:value={game}
    />
    <Choice
      legend={t.startWith}
      options={[
        ['empty', t.empty],
        ['copy', t.copyOfGame],
      ]}
      bind:value={start}
    />
    <Outcome {task} />
    <button class="button primary" aria-busy={task.busy}>{t.create}</button>
  </form>
</Dialog>
