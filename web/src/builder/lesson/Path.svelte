<!-- The lesson's steps, as stones on a path. The next one glows, and any can be taken. -->
<script lang="ts">
  import { lessonWords, STEP_LOOKS } from '../../builder-kit/lesson';
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import type { BuilderLesson, LessonPlace, LessonStep } from '../../protocol';
  import { FOLLOW } from '../../route.svelte';
  import Confetti from '../gallery/Confetti.svelte';
  import { t as game } from '../messages';
  import Banner from '../parts/Banner.svelte';
  import { usePlay } from '../play.svelte';
  import { asWritten } from '../spoken';
  import { t } from './messages';
  import Scene from './Scene.svelte';
  import { spoken } from './spoken';
  import Tiles from './Tiles.svelte';

  const { lesson }: { lesson: BuilderLesson } = $props();

  const play = usePlay();
  const { view, model, running } = $derived(lesson);
  const { steps, done } = $derived(view);
  const next = $derived(running ?? steps.find((step) => !done.includes(step)));
  const offered = (place: LessonPlace): boolean =>
    play.lessonOffers('go').some((offer) => offer.place === place);
  /** The step that the adult wants while another's game is under way. */
  let wanted: LessonStep | undefined = $state();

  function go(step: LessonStep): void {
    if (offered(step)) void play.learn({ type: 'go', place: step });
    else if (play.adult && running) wanted = step;
  }

  async function stopAndGo(place: LessonStep): Promise<void> {
    wanted = undefined;
    if (await play.send({ type: 'abandon' })) await play.learn({ type: 'go', place });
  }
</script>

<Banner
  aloud={play.leads}
  picture={next ? 'world-map' : 'party-popper'}
  {...asWritten(next ? (done.length ? spoken.goOn : spoken.begin) : spoken.over)}
/>
{#if !next}<Confetti />{/if}

<main class="lesson path">
  <section class="leaf cover" aria-label={t.lesson}>
    {#if model}<span class="picture"><Scene picture={model.cover} /></span>{/if}
    <h2 lang={model?.lang}>{model?.title ?? t.lesson}</h2>
    <ul class="row" aria-label={t.children}>
      {#each play.players as { seat, name, animal } (seat)}<li>
          <Picture name={animal} size="1.6em" />{name}
        </li>{/each}
    </ul>
  </section>
  <Tiles count={Math.max(steps.length, 4)} ratio={1.14} label={t.path}>
    {#each steps as step, index (step)}
      {const name = $derived(lessonWords.steps[step])}
      <li style:--colour={STEP_LOOKS[step].colour}>
        <button
          class={['stone', { next: step === next }]}
          style:animation-delay="{index * 60}ms"
          aria-label={done.includes(step) ? t.done(name) : name}
          aria-current={step === next ? 'step' : undefined}
          aria-disabled={!offered(step) && !(play.adult && running)}
          onclick={() => go(step)}
        >
          <span class="disc"><Picture name={STEP_LOOKS[step].icon} size="calc(var(--size) * 0.52)" /></span>
          <b>{name}</b>
          <span class={['number', { done: done.includes(step) }]}>
            {#if done.includes(step)}<Mark name="yes" size="62%" />{:else}{index + 1}{/if}
          </span>
          {#if step === running}<span class="running">{t.running}</span>{/if}
        </button>
      </li>
    {/each}
  </Tiles>
  <div class="row more" data-unscanned>
    {#if offered('lobby')}
      <button class="pill" onclick={() => play.learn({ type: 'go', place: 'lobby' })}>
        <Picture name="busts-in-silhouette" />{t.children}
      </button>
    {/if}
    {#if play.adult}<a class="pill" href={FOLLOW}><Picture name="chart-increasing" />{game.followUp}</a>{/if}
  </div>
</main>

{#if wanted && running}
  {const step = $derived(wanted)}
  <Sheet title={lessonWords.steps[step]} onclose={() => (wanted = undefined)}>
    <p>{t.stopFirst(lessonWords.steps[running])}</p>
    <div class="row">
      <button class="pill" onclick={() => (wanted = undefined)}>{game.cancel}</button>
      <button class="pill" onclick={() => stopAndGo(step)}>{t.stopIt}</button>
    </div>
  </Sheet>
{/if}

<style>
  .path {
    --rows: auto minmax(0, 1fr) auto;
  }
  .cover {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 16px;
    align-items: center;
  }
  .picture {
    grid-row: span 2;
    width: clamp(96px, 24vw, 220px);
  }
  h2 {
    font-size: clamp(1.4rem, 3.1vw, 3.6rem);
    line-height: 1.12;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  .cover ul {
    gap: 4px 14px;
    font-size: clamp(1rem, 1.6vw, 1.8rem);
  }
  .cover li {
    display: flex;
    gap: 0.25em;
    align-items: center;
  }
  .stone {
    display: grid;
    position: relative;
    gap: calc(var(--size) * 0.04);
    justify-items: center;
    width: 100%;
    padding: calc(var(--size) * 0.08) 0 calc(var(--size) * 0.06);
    border-radius: calc(var(--size) * 0.16);
    background: var(--page);
    box-shadow: var(--lift);
    animation: fabrique-pop 0.4s backwards;
  }
  .disc {
    padding: calc(var(--size) * 0.1);
    border: calc(var(--size) * 0.025) solid var(--colour);
    border-radius: 50%;
    background: #fff;
  }
  .next {
    background: var(--lit);
    box-shadow: var(--halo);
  }
  .next .disc {
    animation: fabrique-bob 1.4s ease-in-out infinite;
  }
  b {
    color: var(--pen);
    font-size: max(0.85rem, var(--size) * 0.125);
  }
  .number {
    display: grid;
    position: absolute;
    top: -6px;
    left: -6px;
    place-items: center;
    width: 26%;
    aspect-ratio: 1;
    border: 3px solid #fff;
    border-radius: 50%;
    color: #fff;
    font-size: calc(var(--size) * 0.135);
    font-weight: 700;
    line-height: 1;
    background: var(--colour);
  }
  .done {
    background: var(--place);
  }
  .running {
    position: absolute;
    top: -8px;
    right: -6px;
    padding: 2px 10px;
    border-radius: 1em;
    color: #fff;
    font-weight: 700;
    background: var(--pen);
  }
  .more {
    justify-content: center;
  }
  @media (min-width: 701px) and (min-height: 560px) and (orientation: landscape) {
    main.lesson.path {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 2.1fr);
      column-gap: clamp(20px, 3vw, 60px);
    }
    .cover {
      grid-template-columns: minmax(0, 1fr);
      gap: 1.6vh;
      align-self: center;
      justify-items: center;
      text-align: center;
      rotate: -1.5deg;
    }
    .picture {
      grid-row: auto;
      width: min(100%, 38vh);
    }
    .cover ul {
      justify-content: center;
    }
    .more {
      grid-column: 1 / -1;
    }
  }
</style>
