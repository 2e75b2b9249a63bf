<!-- Telling by pointing: the child lays their cards and our words in a line, which the narrator reads. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import PointedLine from '../../builder-kit/pointing/PointedLine.svelte';
  import type { BuilderBoard, BuilderPicture, BuilderView, CardId } from '../../protocol';
  import { unframedUrl } from '../../ui/art';
  import { t as game } from '../messages';
  import Banner from '../parts/Banner.svelte';
  import { usePlay } from '../play.svelte';
  import { called, calling, spoken as said } from '../spoken';
  import { fadingOf } from '../telling/stops';
  import { narrator, voice } from '../voice.svelte';
  import Choice from './Choice.svelte';
  import { faceOf, speechOf } from './line';
  import { t } from './messages';
  import { spoken } from './spoken';
  import Tile from './Tile.svelte';
  import { ALL_WORDS, wordFace } from './words';
  import YesNo from './YesNo.svelte';

  const { view, board }: { view: BuilderView; board: BuilderBoard } = $props();

  const play = usePlay();
  const player = $derived(play.player(board.seat));
  const mine = $derived(play.plays(board.seat));
  const { question } = $derived(game.prompts(false).feeling);
  /** A faded retelling still needs its pictures, but their order is the child's to find. */
  const cards = $derived.by(() => {
    const all = board.slots.filter((card) => card !== null);
    const mixed = [...all.filter((_, at) => at % 2 === 0).reverse(), ...all.filter((_, at) => at % 2 === 1)];
    return fadingOf(board) === 'pictures' ? all : mixed;
  });
  /** Laid here and not yet stored, each with the place that it will have. */
  let waiting: { at: number; picture: BuilderPicture }[] = $state.raw([]);
  const pictures = $derived([
    ...board.line,
    ...waiting.filter(({ at }) => at >= board.line.length).map(({ picture }) => picture),
  ]);
  const line = $derived(pictures.map((picture) => faceOf(play, picture)));
  /** The picture that is being read. */
  let reading: number | undefined = $state();
  /** Whether the hero's feeling is being chosen, or the line read for the last time. */
  let closing: 'feeling' | 'reading' | undefined = $state();
  let readings = 0;

  function stop(): void {
    readings += 1;
    [reading, closing] = [undefined, undefined];
  }
  onDestroy(() => (readings += 1));

  async function lay(picture: BuilderPicture): Promise<void> {
    if (play.settling) return;
    stop();
    const laid = { at: line.length, picture };
    waiting = [...waiting, laid];
    void narrator.say(speechOf(play, picture));
    await play.send({ type: 'act', game: play.number, step: view.step, action: { type: 'point', picture } });
    waiting = waiting.filter((other) => other !== laid);
  }

  function erase(): void {
    stop();
    if (line.length > 0 && play.act({ type: 'take_back' })) waiting = waiting.slice(0, -1);
  }

  /** Resolves to whether it got to the end. Whatever else is said, such as « Non », stops it. */
  async function read(...after: string[]): Promise<boolean> {
    const mine = (readings += 1);
    for (const [at, text] of [...pictures.map((picture) => speechOf(play, picture)), ...after].entries()) {
      reading = at;
      await narrator.say(text);
      if (mine !== readings) return false;
      if (narrator.speaking) return (stop(), false);
    }
    reading = undefined;
    return true;
  }

  function askFeeling(): void {
    // A second press does not wait for the reading.
    if (closing === 'reading') return play.actAtOnce({ type: 'end_story' });
    if (play.settling) return;
    stop();
    closing = 'feeling';
    voice.announce(question);
  }

  async function finish(card: CardId): Promise<void> {
    play.actAtOnce({ type: 'pick_feeling', card });
    closing = 'reading';
    if (await read(play.label(card))) play.actAtOnce({ type: 'end_story' });
  }
</script>

<Banner
  aloud={mine}
  answers={!mine}
  picture={player.animal}
  {...mine
    ? calling(player, (name) => `${name}, ${spoken.yourStory}`)
    : { text: game.listenTo(player.name), speech: [said.listenTo, called(player)] }}
/>

<main class={{ mine }}>
  <div class="pinned">
    <section class="leaf" aria-label={mine ? t.line : game.story(player.name)} aria-busy={waiting.length > 0}>
      {#if line.length > 0}
        <PointedLine cards={line} lit={reading} stored={board.line.length} scrolls={mine} />
      {:else if mine}<p class="hint">{t.empty}</p>{/if}
    </section>
    {#if mine}
      <div class="controls">
        <YesNo />
        <button class="pill" onclick={() => (stop(), void read())}>
          <Picture name="speaker-high-volume" size="1.7em" />{t.read}
        </button>
        <button class="pill" onclick={closing === 'feeling' ? stop : erase}>
          <Mark name="undo" size="1.7em" />{closing === 'feeling' ? t.back : t.erase}
        </button>
        <button
          class="pill green"
          aria-disabled={closing === 'feeling' || play.settling}
          onclick={askFeeling}
        >
          <Picture name="clapping-hands" size="1.7em" />{t.done}
        </button>
      </div>
    {/if}
  </div>
  {#if mine && closing === 'feeling'}
    <h2 id="feeling">{question}</h2>
    <div class="tiles" role="group" aria-labelledby="feeling">
      {#each view.feelings as card (card)}<Tile face={play.card(card)} onclick={() => finish(card)} />{/each}
    </div>
  {:else if mine}
    <Choice {cards} onchoose={lay} />
  {/if}
</main>
<!-- Fetched ahead, so that a lost connection leaves no picture blank. -->
{#if mine}
  <div hidden>
    {#each [...ALL_WORDS.map(wordFace), ...view.feelings.map((card) => play.card(card))] as face, at (at)}
      <img src={unframedUrl(face)} alt="" />
    {/each}
  </div>
{/if}

<style>
  main {
    --picture: min(17vw, 68px);
    --laid: 46px;

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    align-content: start;
    padding: 0 8px 12px;
  }
  .pinned {
    display: grid;
    position: sticky;
    top: 88px;
    z-index: 3;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 8px 0 6px;
    background: #d3eefa;
  }
  section {
    display: grid;
    align-items: center;
    min-height: calc(var(--laid) + 2.2em);
    padding: 2px 10px;
    font-size: max(0.75rem, var(--laid) * 0.17);
  }
  h2,
  .hint {
    text-align: center;
  }
  .controls {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 6px;
    font-size: 0.85rem;
  }
  .controls :global(.pill) {
    flex-direction: column;
    gap: 0;
    padding: 2px 0;
    border-radius: 16px;
  }
  main :global(.tiles) {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
  }
  @media (min-width: 640px) {
    main {
      --picture: clamp(56px, min(10vw, 20dvh - 56px), 190px);
      --laid: calc(var(--picture) * 0.85);

      padding-inline: 14px;
    }
    .pinned {
      position: static;
      background: none;
    }
    .controls {
      gap: 10px;
      font-size: clamp(1rem, 2.2vh, 1.6rem);
    }
    .controls :global(.pill) {
      flex-direction: row;
      gap: 10px;
    }
    main :global(.tiles) {
      grid-template-columns: repeat(8, minmax(0, 1fr));
      gap: 10px;
    }
  }
  @media (min-width: 640px) and (orientation: portrait) {
    main {
      --picture: clamp(56px, min(15vw, 16.6dvh - 86px), 190px);
    }
    main :global(.tiles) {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
  main:not(.mine) {
    --laid: clamp(72px, 11vw, 200px);
  }
</style>
