<!-- Meeting the words: each picture says its own. -->
<script lang="ts">
  import { lessonWords, STEP_LOOKS } from '../../builder-kit/lesson';
  import type { LessonModel, LessonView } from '../../protocol';
  import Banner from '../parts/Banner.svelte';
  import { usePlay } from '../play.svelte';
  import { narrator } from '../voice.svelte';
  import { spoken } from './spoken';
  import { quoted } from './telling';
  import Tile from './Tile.svelte';
  import Tiles from './Tiles.svelte';
  import Ways from './Ways.svelte';

  const { view, model }: { view: LessonView; model: LessonModel } = $props();

  const play = usePlay();
  const { met } = $derived(view.exercise);
  const next = $derived(model.words.findIndex((_, word) => !met.includes(word)));
  const text = $derived(next < 0 ? spoken.wordsMet : spoken.words);
  /** The last word that was touched here, which the banner must not cut short when it changes. */
  let heard: string | undefined = $state();

  function meet(word: number, label: string): void {
    heard = label;
    void narrator.say(quoted(model, label));
    const offer = play.lessonOffers('meet').find((offer) => offer.word === word);
    if (offer) void play.learn(offer);
  }
</script>

<Banner
  aloud={play.leads}
  picture={STEP_LOOKS.words.icon}
  {text}
  speech={text}
  aside={{ text: lessonWords.steps.words, speech: heard ? quoted(model, heard) : '' }}
>
  <Ways />
</Banner>

<main class="lesson">
  <Tiles count={model.words.length} ratio={1.26} label={lessonWords.steps.words}>
    {#each model.words as { label, picture }, word (word)}
      <li>
        <Tile
          {picture}
          {label}
          look={met.includes(word) ? 'right' : word === next ? 'glowing' : 'plain'}
          onclick={() => meet(word, label)}
        />
      </li>
    {/each}
  </Tiles>
</main>
