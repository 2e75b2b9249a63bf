<!-- The model's pictures, out of order. The children take turns to point at the one that comes next. -->
<script lang="ts">
  import { crossfade } from 'svelte/transition';
  import { STEP_LOOKS } from '../../builder-kit/lesson';
  import PartPictogram from '../../builder-kit/parts/PartPictogram.svelte';
  import { LOOKS, parts } from '../../builder-kit/parts/parts';
  import type { LessonModel, LessonView } from '../../protocol';
  import { moving } from '../../ui/motion';
  import Confetti from '../gallery/Confetti.svelte';
  import Banner from '../parts/Banner.svelte';
  import { usePlay } from '../play.svelte';
  import { asWritten } from '../spoken';
  import { narrator } from '../voice.svelte';
  import { t } from './messages';
  import Scene from './Scene.svelte';
  import { spoken } from './spoken';
  import { asking, encouragement, quoted } from './telling';
  import Tile from './Tile.svelte';
  import Tiles from './Tiles.svelte';
  import Ways from './Ways.svelte';

  const { view, model }: { view: LessonView; model: LessonModel } = $props();

  const play = usePlay();
  const { pictures, laid, turn, missed, shown } = $derived(view.exercise);
  const player = $derived(turn === null ? undefined : play.player(turn));
  const last = $derived(model.pages[laid - 1]);
  const [send, receive] = crossfade({ duration: () => moving(600) });
</script>

<Banner
  aloud={turn === null ? play.leads : play.plays(turn)}
  picture={player?.animal ?? STEP_LOOKS.order.icon}
  {...player ? asking(player, laid ? 'next' : 'first') : asWritten(spoken.ordered)}
  aside={encouragement(view.exercise) ?? (last && { text: last.text, speech: quoted(model, last.text) })}
>
  <Ways />
</Banner>

{#if player}
  <main class="lesson" style:--rows="auto minmax(0, 1fr)">
    <ol class="leaf" aria-label={t.line} style:--count={model.pages.length}>
      {#each model.pages as { part, picture, text }, index (index)}
        <li class={{ wanted: index === laid }} style:--part={LOOKS[part].colour}>
          <span class="place">
            <PartPictogram {part} size="60cqw" />
            {#if index < laid}
              <span class="laid" role="img" aria-label={text} in:receive={{ key: index }}>
                <Scene {picture} {part} />
              </span>
            {/if}
          </span>
          <b>{parts[part].name}</b>
        </li>
      {/each}
    </ol>
    <Tiles count={pictures.length} ratio={1} label={t.pictures}>
      {#each pictures as index, choice (index)}
        {const page = $derived(model.pages[index])}
        {const offer = $derived(play.lessonOffers('pick').find((offer) => offer.choice === choice))}
        <!-- A picture that has gone leaves its place empty, so that no other slides under the finger. -->
        <li class="loose">
          {#if page && index >= laid}
            <div out:send={{ key: index }}>
              <Tile
                picture={page.picture}
                label={page.text}
                captioned={page.picture === null}
                look={missed.includes(choice) ? 'missed' : shown === choice ? 'glowing' : 'plain'}
                onclick={offer && (() => play.learn(offer))}
              />
            </div>
          {/if}
        </li>
      {/each}
    </Tiles>
  </main>
{:else}
  <Confetti />
  <main class="lesson">
    <Tiles count={model.pages.length} ratio={1.26} label={t.line}>
      {#each model.pages as { part, picture, text }, index (index)}
        <li>
          <Tile {picture} {part} label={parts[part].name} onclick={() => narrator.say(quoted(model, text))} />
        </li>
      {/each}
    </Tiles>
  </main>
{/if}

<style>
  ol.leaf {
    display: flex;
    gap: clamp(6px, 1vw, 16px);
    justify-content: center;
    justify-self: center;
    width: min(100%, var(--count) * 21vh + 32px);
    padding: clamp(8px, 1.4vw, 18px) clamp(8px, 1.4vw, 18px) 6px;
  }
  ol li {
    flex: 1;
    min-width: 0;
    text-align: center;
    container-type: inline-size;
  }
  .place {
    display: grid;
    position: relative;
    place-content: center;
    aspect-ratio: 1;
    border: 3px dashed var(--part);
    border-radius: 10%;
    background: #fff;
  }
  .wanted .place {
    border-style: solid;
    background: var(--lit);
  }
  .laid {
    position: absolute;
    inset: -3px;
    z-index: 2;
  }
  b {
    display: block;
    color: var(--part);
    font-size: max(0.72rem, 14cqw);
  }
  .loose {
    min-height: var(--size);
  }
  @media (max-width: 700px) {
    ol.leaf {
      flex-wrap: wrap;
    }
    ol li {
      flex: 0 0 max(17.5%, 100% / var(--count) - 8px);
    }
    b {
      font-size: 17cqw;
    }
  }
</style>
