<!-- The sentence that a vote is about, and what the referee makes of it. -->
<script lang="ts">
  import type { Dispute } from '../../protocol';
  import type { Game } from '../game';
  import { t as listening } from '../listening/messages';
  import { t } from './messages';
  import { shortened } from './quote';

  const { game, dispute }: { game: Game; dispute: Dispute } = $props();

  const { sentence, words, advice } = $derived(dispute);
  const { start, end } = $derived(words ?? { start: sentence.end, end: sentence.end });
  const text = $derived(game.transcript.text);
  const whole: [string, string, string] = $derived([
    text.slice(sentence.start, start),
    text.slice(start, end),
    text.slice(end, sentence.end),
  ]);
  const [before, named, after] = $derived(game.typed ? whole : shortened(whole));
</script>

{#if (before + named + after).trim()}
  <blockquote lang={game.state.room.lang}>
    {before}{#if named}<mark>{named}</mark>{/if}{after}
  </blockquote>
{/if}
{#if advice}<p>
    {game.typed ? t.advice(advice.mentioned, advice.sure) : listening.advice(advice.mentioned)}
  </p>{/if}

<style>
  blockquote {
    margin: 0;
    padding: 0.3em 0.5em;
    border-radius: 0.35em;
    background: var(--parchment);
    color: var(--ink);
  }

  mark {
    background: #ffdf80;
    color: inherit;
    font-weight: 700;
  }

  p {
    color: var(--accent);
    font-size: 0.9em;
  }
</style>
