<!-- Tells a young teller what to do, each time that it changes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Speech } from '../../narrator/narrator.svelte';
  import type { Hand } from '../../protocol';
  import type { Game } from '../game';
  import type { Prompt } from './messages';
  import { youngPrompt } from './prompt';
  import { announce, promptSpeech, reminder } from './speech';
  import { spoken } from './spoken';

  const { game, hand }: { game: Game; hand: Hand } = $props();

  const cue = $derived.by(() => {
    const { phase } = game.view;
    if (phase.type === 'told' || (phase.type === 'won' && phase.seat === hand.seat)) return phase.type;
    return youngPrompt(game, hand);
  });
  const explained: Prompt[] = [];

  function speechFor(prompt: Prompt): Speech {
    const short = explained.includes(prompt) ? reminder(prompt) : undefined;
    explained.push(prompt);
    return short ?? promptSpeech(game, hand, prompt);
  }

  $effect(() => {
    if (cue === undefined) return;
    return untrack(() => {
      const shared = game.hands.length > 1;
      // On a shared phone, it would cut short what is said to the child whose turn it is.
      if (shared && cue === 'listen') return;
      const speech = cue === 'won' || cue === 'told' ? spoken[cue] : speechFor(cue);
      return speech === '' ? undefined : announce([shared ? game.name(hand.seat) : '', speech]);
    });
  });
</script>
