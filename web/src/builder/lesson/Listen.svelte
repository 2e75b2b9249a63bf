<!-- The model as a picture book, a page for each part. The narrator reads it, unless the adult does. -->
<script lang="ts">
  import { STEP_LOOKS } from '../../builder-kit/lesson';
  import Mark from '../../builder-kit/Mark.svelte';
  import Gesture from '../../builder-kit/parts/Gesture.svelte';
  import PartPictogram from '../../builder-kit/parts/PartPictogram.svelte';
  import { LOOKS, parts } from '../../builder-kit/parts/parts';
  import type { LessonAction, LessonModel, LessonView } from '../../protocol';
  import Banner from '../parts/Banner.svelte';
  import Space from '../parts/Space.svelte';
  import { usePlay } from '../play.svelte';
  import { narrator } from '../voice.svelte';
  import { t } from './messages';
  import Scene from './Scene.svelte';
  import { spoken } from './spoken';
  import { quoted } from './telling';
  import Ways from './Ways.svelte';

  const { view, model }: { view: LessonView; model: LessonModel } = $props();

  const play = usePlay();
  const { at } = $derived(view.exercise);
  const page = $derived(model.pages[at]);
  const speech = $derived(quoted(model, page?.text ?? ''));
  const turn = (to: number): LessonAction | undefined =>
    play.lessonOffers('turn_to').find(({ page }) => page === to);
  const [back, forth] = $derived([turn(at - 1), turn(at + 1)]);
</script>

<Banner
  aloud={play.leads && view.narrated}
  picture={STEP_LOOKS.listen.icon}
  text={model.title}
  {speech}
  aside={{
    text: t.page(at + 1, model.pages.length),
    speech: at === 0 ? [spoken.listen, quoted(model, model.title)] : '',
  }}
>
  {#if back}
    <button class="pill round back" aria-label={t.lastPage} onclick={() => play.learn(back)}>
      <Mark name="next" />
    </button>
  {/if}
  <Ways />
  {#if forth}
    <button
      class={['pill go', { ready: !narrator.speaking }]}
      aria-label={t.nextPage}
      onclick={() => play.learn(forth)}
    >
      <Mark name="next" size={40} />
    </button>
  {/if}
</Banner>

<main class="lesson" style:--rows="minmax(0, 1fr) auto">
  <Space>
    {#snippet children({ width, height })}
      {const wide = $derived(width > height * 1.15)}
      {const size = $derived(
        wide
          ? Math.min(height, width * 0.54)
          : Math.min(width, height === Infinity ? innerHeight * 0.42 : height * 0.66),
      )}
      {#if page}
        {#key at}
          <article
            class={{ wide }}
            style:--size="{size}px"
            style:--width="{Math.min(width, size * 1.3)}px"
            style:--part={LOOKS[page.part].colour}
          >
            <div class="picture"><Scene picture={page.picture} part={page.part} /></div>
            <div class="words">
              <h2><PartPictogram part={page.part} size="1.9em" />{parts[page.part].name}</h2>
              <p
                lang={model.lang}
                style:--scale={Math.min(1, Math.sqrt(70 / page.text.length))}
                aria-live="polite"
              >
                {page.text}
              </p>
              <span class="gesture"><Gesture part={page.part} size="3.4em" />{parts[page.part].gesture}</span>
            </div>
          </article>
        {/key}
      {/if}
    {/snippet}
  </Space>
  <footer class="row">
    <ol aria-hidden="true">
      {#each model.pages as { part }, index (index)}
        <li class={{ now: index === at, later: index > at }}><PartPictogram {part} size="var(--bead)" /></li>
      {/each}
    </ol>
    {#each play.lessonOffers('narrate') as offer (offer.type)}
      <button
        class="pill"
        aria-pressed={!view.narrated}
        data-unscanned
        onclick={() => (narrator.hush(), play.learn(offer))}
      >
        {t.readMyself}
      </button>
    {/each}
    {#if play.leads && view.narrated && !narrator.speaks(speech)}<p class="alert">{t.noVoice}</p>{/if}
  </footer>
</main>

<style>
  article {
    display: grid;
    grid-template-columns: var(--width);
    border-radius: calc(var(--size) * 0.07);
    background: var(--page);
    box-shadow: var(--lift);
    animation: turn 0.45s ease-out;
  }
  .wide {
    grid-template-columns: var(--size) calc(var(--size) * 0.84);
  }
  .picture {
    justify-self: center;
    width: var(--size);
    padding: calc(var(--size) * 0.03);
  }
  .words {
    display: grid;
    gap: 6px;
    align-content: space-between;
    padding: calc(var(--size) * 0.035);
    font-size: max(0.95rem, var(--size) * 0.036);
  }
  article:not(.wide) .words {
    padding-top: 0;
  }
  h2,
  .gesture {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }
  h2 {
    color: var(--part);
    font-size: 1.15em;
  }
  article p {
    font-size: max(1.15rem, var(--size) * 0.066 * var(--scale));
    line-height: 1.3;
    text-wrap: pretty;
    overflow-wrap: anywhere;
  }
  .wide p {
    font-size: calc(var(--size) * 0.082 * var(--scale));
  }
  .gesture {
    color: var(--soft-pen);
  }
  footer {
    gap: 10px 28px;
    justify-content: center;
  }
  ol {
    --bead: clamp(30px, min(6.5vh, 5vw), 76px);

    display: flex;
    gap: calc(var(--bead) * 0.2);
  }
  li {
    border-radius: 50%;
    transition: scale 0.3s;
  }
  .now {
    scale: 1.2;
    box-shadow: 0 0 0 3px var(--sun);
  }
  .later {
    opacity: 0.45;
  }
  .back :global(svg) {
    rotate: 180deg;
  }
  .go {
    min-width: 130px;
  }
  .ready {
    box-shadow: var(--halo);
  }
  @keyframes turn {
    from {
      opacity: 0;
      translate: 6% 0;
      rotate: 1.5deg;
    }
  }
</style>
