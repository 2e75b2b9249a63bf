<script lang="ts">
  import type { CardId } from '../../protocol';
  import type { Game } from '../game';
  import { t } from '../messages';
  import Question from './Question.svelte';

  const { game, card }: { game: Game; card: CardId } = $props();

  const { teller, applause, together } = $derived(game.view);
</script>

<Question
  {game}
  {card}
  title={t.concludes(game.name(teller))}
  clock={game.clock('ending')}
  button={({ type }) =>
    type === 'applaud' ? { label: t.applaud, tone: 'primary' } : type === 'object' && { label: t.refuse }}
>
  <p>
    {game.isOnly(teller) && !game.typed && !game.isChilds
      ? t.readAloud
      : together
        ? t.listenToEnd
        : t.endingQuestion}
  </p>
  {#if applause.length > 0}<p class="soft">
      {t.applause(game.session.names(applause))}
    </p>{/if}
</Question>
